import re

import pytest

from rodents_tui.core import Level
from rodents_tui.ui.screens.ending import EndingScreen
from rodents_tui.ui.widgets.legend import Legend
from tests.ui.browser.paging import PHONE, SIDEWAYS, visiting

ROOM = Level(("###########", "#P.......F#", "#.B.K.D.c.#", "###########"), pellets=1)
KEY_NAMES = re.compile(
    r"\b(ctrl|esc|tab|shift|click|wheel|terminal|Type \d)\b|[Pp]ress (\w\b|enter|space)"
)


async def test_a_tap_near_a_cell_s_edge_lands_on_that_cell():
    async with visiting(ROOM) as tab:
        await tab.see("Moves 0")
        for x, near_edge in (4, 0.97), (6, 0.03):
            tab.tap(tab.board.camera.corner_of(x + near_edge, 1 + near_edge))
            await tab.until(lambda x=x: tab.app.screen.game.player.position == (x, 1))


async def test_a_held_swipe_walks_on_and_stops_before_a_fatal_step():
    async with visiting(Level(("P.......H", "F########"))) as tab:
        tab.put_fingers((100, 300))
        tab.put_fingers((160, 305))
        await tab.see("Stopped short")
        game = tab.app.screen.game
        assert (game.moves, game.outcome) == (3, None)


async def test_a_pinch_zooms_and_plays_no_move():
    async with visiting(ROOM) as tab:
        side = tab.board.camera.side
        tab.put_fingers((150, 300))
        tab.put_fingers((150, 300), (200, 300))
        tab.put_fingers((125, 300), (225, 300))
        tab.put_fingers((125, 300))
        tab.put_fingers((25, 300))
        tab.put_fingers()
        tab.send("save")
        await tab.until(lambda: tab.all("saved"))
        assert (tab.board.camera.side, tab.app.screen.game.moves) == (2 * side, 0)


async def test_the_help_tells_of_touch_and_follows_the_finger():
    async with visiting(ROOM) as tab:
        tab.send("command", "help")
        await tab.see("Pinch to zoom")
        legend = tab.app.screen.query_one(Legend)
        await tab.until(lambda: legend.allow_vertical_scroll)
        tab.put_fingers((100, 400))
        tab.put_fingers((100, 400 - 5 * 22))
        await tab.until(lambda: legend.scroll_y == 5)


async def test_a_drag_paints_in_the_editor_and_a_tap_picks_a_piece():
    async with visiting(ROOM) as tab:
        tab.send("command", "edit")
        await tab.see("Painting")
        await tab.until(lambda: tab.board.camera.box.width)
        editor, corner_of = tab.app.screen, tab.board.camera.corner_of
        for x in (3.5, 4.5, 5.5):
            tab.put_fingers(corner_of(x, 1.5))
        tab.put_fingers()
        await tab.until(lambda: editor.document.level.rows[1] == "#P.###...F#")
        box = tab.app.page.grid.box_of(editor.palette.region)
        tab.tap((box.left + 20, box.top + 20))
        await tab.until(lambda: editor.tools.piece == ".")


async def test_a_panel_s_answers_become_buttons_and_restart_is_away_from_the_thumb():
    async with visiting(Level(("PF",), pellets=1)) as tab:
        await tab.until(lambda: tab.last("buttons") and "Pellet" in tab.buttons("thumb"))
        assert "Restart" in tab.buttons("bar")
        assert "Redo" in tab.buttons("more")
        tab.send("command", "right")
        await tab.until(lambda: tab.last("buttons")["is_asking"])
        assert tab.last("buttons")["thumb"][0]["command"] == "confirm"


async def test_no_menu_and_nothing_that_it_opens_names_a_key():
    async with visiting() as tab:
        title = tab.app.screen
        for index in range(title.choices.count):
            tab.app.call_later(title.choices.go_to, index)
            await tab.until(
                lambda index=index: (
                    tab.last("mirror")
                    and title.choices.current.label in tab.last("mirror")
                    and title.choices.cursor == index
                )
            )
            words = " ".join(tab.last("mirror"))
            tab.send("command", "confirm")
            await tab.until(lambda: tab.last("depth") == 1)
            assert KEY_NAMES.findall(f"{words} {tab.text}") == [], tab.text
            tab.send("back")
            await tab.until(lambda: tab.last("depth") == 0)


@pytest.mark.parametrize("phone", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("is_finale", [False, True])
async def test_an_ending_is_told_to_its_last_line(phone, is_finale):
    async with visiting(phone=phone) as tab:
        tab.app.call_later(lambda: tab.app.push_screen(EndingScreen(is_finale=is_finale)))
        await tab.see("Thank you for playing.")


async def test_the_help_of_a_replay_says_what_the_arrows_do_there():
    async with visiting(Level(("PF",))) as tab:
        tab.send("command", "right")
        await tab.see("You win")
        tab.send("command", "watch")
        await tab.see("/1")
        tab.send("command", "help")
        await tab.see("↑ faster")
        assert "Swipe" not in tab.text
