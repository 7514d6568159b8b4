"""Drawing, settings and the verdict, through the real screens."""

import asyncio
from dataclasses import replace

import pytest

from rodents_tui.art.scene import Scene
from rodents_tui.core import Level, Position
from rodents_tui.editor import verdict
from rodents_tui.editor.fields import FIELDS
from rodents_tui.formats import decode_share
from rodents_tui.formats.pack.table import SETTINGS
from rodents_tui.ui.editor.canvas import IDLE
from tests.ui.driving import click_text, play, press, see
from tests.ui.editor.driving import answer, drag, editing, editing_copy, level_in

OPEN = ("....",) * 3
ALL_PAGES = ["?", "e", "g", "m", "i", "v"]


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("B space right tab enter", ("....", ".Br.", "....")),
        ("2 space right up space left", ("..#.", ".##.", "....")),
        ("3 space end down c space", ("....", ".ccc", ".ccc")),
        ("4 home up space end pagedown space", ("####", "#..#", "####")),
        ("3 space end space space left delete", ("....", ".#..", "....")),
        ("K space 5 space right up space", ("..K.", "....", "....")),
        ("space right space u u y", ("....", ".#..", "....")),
        ("space delete 3 space right escape", OPEN),
        ("g enter down enter escape", (".....",) * 4),
    ],
)
async def test_every_tool_works_by_keyboard(keys, rows):
    async with editing_copy(*OPEN).run_test() as pilot:
        await press(pilot, *keys.split())
        assert level_in(pilot.app).rows == rows


async def test_every_tool_works_by_mouse():
    async with editing_copy(*OPEN).run_test() as pilot:
        await click_text(pilot, "frame")
        await drag(pilot, (0, 0), (1, 1), (3, 2))
        await click_text(pilot, "pen")
        await click_text(pilot, "coin")
        await drag(pilot, (0, 1), (2, 1))
        await drag(pilot, (0, 0), (1, 0), button=3)
        await click_text(pilot, "5 move")
        await drag(pilot, (2, 1), (0, 0))
        assert level_in(pilot.app).rows == ("c.##", "cc.#", "####")
        await click_text(pilot, "undo")
        assert level_in(pilot.app).rows == ("..##", "ccc#", "####")
        await click_text(pilot, "size")
        await click_text(pilot, "Cut a row at the top")
        assert level_in(pilot.app).rows == ("ccc#", "####")


async def test_a_large_map_scrolls_for_the_keys_but_holds_still_under_a_drag():
    async with editing_copy(*["." * 200] * 200).run_test() as pilot:
        await drag(pilot, (20, 14), (21, 14), (22, 14))
        await press(pilot, "end", *["pagedown"] * 20)
        await drag(pilot, (199, 199))
        rows = level_in(pilot.app).rows
        assert (rows[14].index("###"), rows[199][199], "".join(rows).count("#")) == (20, "#", 4)


async def test_the_board_after_changes_looks_as_it_would_if_drawn_afresh():
    async with editing_copy("F#.T", "...T", "..P.", start_cooldowns=(2, 7)).run_test() as pilot:
        await press(pilot, "space", "down", "H", "space", "u", "y")
        board = pilot.app.screen.board
        drawn = [board.render_line(y) for y in range(board.size.height)]
        fresh = Scene.of_level(level_in(pilot.app))
        fresh.cells[Position(1, 2)] = board.scene.cells[Position(1, 2)]  # the cursor
        board.show(fresh)
        assert drawn == [board.render_line(y) for y in range(board.size.height)]


async def test_every_setting_can_be_changed():
    on_other_rows = {"more_hints", "lesson", "about", "scenery", "nature", "par"}
    assert {field.key for field in FIELDS} | on_other_rows == set(SETTINGS)
    typed = ["Crush", "Ann", "[/] go", "", "unlimited", "4", "-2", "1", "7", "r", "lrr"]
    async with editing_copy("TcPF").run_test() as pilot:
        await press(pilot, "e")
        for text in typed:
            await press(pilot, "enter")
            await answer(pilot, text)
            await press(pilot, "down")
        await press(pilot, "enter", "down", "right", "end", "up", "enter")
        await answer(pilot, "My pack")
        wanted = Level(("TcPF",), "Crush", "Ann", "[/] go", None, 4, (-2,), 1, 7, "r", "lrr")
        assert level_in(pilot.app) == replace(wanted, lesson=True, about=("bait",))
        assert pilot.app.screen.document.header.title == "My pack"


async def test_levels_are_managed_by_keys_and_by_mouse():
    async with editing_copy("PF", title="First").run_test() as pilot:
        await press(pilot, "m", "c", "n", "<", "<")
        await click_text(pilot, "2 First")
        await pilot.hover(offset=(5, 4))
        screen = await click_text(pilot, "del delete")
        assert "1 Untitled" in screen
        assert "2 First (copy)" in screen
        assert "Level 2/3  First" in await press(pilot, "u", "enter")


async def test_the_verdict_follows_the_drawing_and_marks_idle_pieces():
    async with editing_copy("....F", "...#.").run_test() as pilot:
        await see(pilot, "not playable · no player")
        await press(pilot, "P", "space")
        await see(pilot, "winnable, par 4")
        await press(pilot, "left", "B", "space")
        await see(pilot, "1 idle piece")
        assert pilot.app.screen.board.scene.cells[Position(0, 1)].badges == IDLE.badges
        assert "box at 0,1 into floor changes nothing" in await press(pilot, "i")
        await press(pilot, "escape", "up", "end", "left", "#", "space")
        await see(pilot, "cannot be won")
        assert "winnable, par 4" in await press(pilot, "u")
        assert "left to chance" in await press(pilot, "R", "space")


async def test_keys_are_taken_while_it_is_still_searching(monkeypatch):
    asked = asyncio.Event()

    async def never(*args, **keywords):
        asked.set()
        await asyncio.Event().wait()

    async with editing_copy("P.F", "...").run_test() as pilot:
        monkeypatch.setattr(pilot.app.solver, "call", never)
        await press(pilot, "space")
        await asyncio.wait_for(asked.wait(), 60)
        screen = await press(pilot, "right")
        assert "still searching" in screen
        assert "floor at 2,1" in screen


async def test_giving_up_is_not_a_no_and_a_win_in_the_trial_settles_it(monkeypatch):
    monkeypatch.setattr(verdict, "MAX_STATES", 1)
    async with editing_copy("P.K.D.F").run_test() as pilot:
        assert "cannot be won" not in await see(pilot, "the search gave up")
        assert "Moves 0" in await press(pilot, "t")
        assert "You win" in await play(pilot, "rrrrrr")
        await press(pilot, "enter")
        await see(pilot, "winnable, par 6")
        assert level_in(pilot.app).solution == "rrrrrr"
        assert pilot.app.store.results.all() == {}


async def test_a_level_is_tried_and_shared_only_once_it_can_be_played():
    async with editing().run_test() as pilot:
        assert "cannot be tried yet: no player" in await press(pilot, "t")
        assert "cannot be shared yet: no player" in await press(pilot, "x")
        await press(pilot, "P", "space", "t", "right", "escape", "x", "escape")
        assert decode_share(pilot.app.clipboard) == level_in(pilot.app)
        assert level_in(pilot.app).rows[1] == "#P......#"


async def test_the_key_bar_shows_the_arrows_and_not_their_letters():
    async with editing().run_test() as pilot:
        assert "←↑↓→ move" in await see(pilot, "space paint")


async def test_a_remapped_key_keeps_its_use_in_the_editor(home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nright = "c"', encoding="utf-8")
    async with editing().run_test() as pilot:
        assert "floor at 2,1" in await press(pilot, "c")


@pytest.mark.parametrize("size", [(1, 1), (12, 5), (3, 50), (200, 60)])
async def test_every_screen_opens_at_any_size(size):
    async with editing_copy("P?", "\x1b[/]", title="[/]").run_test(size=size) as pilot:
        for key in ALL_PAGES:
            await press(pilot, key, "down")
            await press(pilot, "escape")
        await press(pilot, "space", "escape", "escape")
        assert level_in(pilot.app).rows[1] == "\x1b#/]"


async def test_a_block_is_selected_moved_and_copied_with_the_keys():
    async with editing_copy("P.....", ".KD...", "......").run_test() as pilot:
        await press(pilot, "7", "space", "right", "space", "down", "down", "right", "space")
        assert level_in(pilot.app).rows == ("P.....", "......", "..KD..")
        await press(pilot, "u", "up", "left", "left", "space", "right", "space")
        await press(pilot, "up", "C", "right", "right", "C", "down", "escape")
        assert level_in(pilot.app).rows == ("PKDKD.", ".KD...", "......")
        await press(pilot, "u")
        assert level_in(pilot.app).rows == ("PKD...", ".KD...", "......")


async def test_a_block_is_selected_and_dragged_with_the_mouse():
    async with editing_copy("P.....", ".KD...", "......").run_test() as pilot:
        await press(pilot, "7")
        await drag(pilot, (1, 1), (2, 1))
        await drag(pilot, (1, 1), (3, 2))
        assert level_in(pilot.app).rows == ("P.....", "......", "...KD.")
        await click_text(pilot, "copy here")
        assert level_in(pilot.app).rows == ("P.....", ".KD...", "...KD.")
