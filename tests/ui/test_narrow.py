"""The layout for phones and narrow terminals."""

import pytest

from rodents_tui.play.text.spans import Span, labelled
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.daily import DailyScreen
from rodents_tui.ui.widgets.painted import wrap
from tests.ui.driving import app_on, app_playing, click_text, level, press, screen_text, see
from tests.ui.editor.driving import editing
from tests.ui.test_snapshots import CHASE, EVERY_PIECE, SCREENS

PHONE, LEAST = (55, 48), (40, 24)
EVERY_SCREEN = SCREENS | {
    "every-counter": (lambda: app_playing(EVERY_PIECE), ["p"]),
    "hint": (lambda: app_playing(level("P.F", hint="Go on, a step at a time. " * 2)), ["t"]),
    "editor": (editing, []),
}


def rows_of(spans, width):
    return ["".join(span.text for span in row) for row in wrap(spans, width)]


def test_wrapping_keeps_a_number_with_its_label_and_splits_only_a_word_that_cannot_fit():
    assert rows_of(labelled([("Moves", 12), ("Coins", 3)]), 17) == [" Moves 12 ", " Coins 3 "]
    assert rows_of([Span(" in /a/long/path")], 8) == [" in", " /a/long", "/path"]
    assert rows_of([Span("鼠鼠鼠")], 5) == ["鼠鼠", "鼠"]


@pytest.mark.parametrize("name", EVERY_SCREEN)
async def test_no_word_of_a_bar_or_a_panel_is_cut_off(name, home, monkeypatch):
    home.mkdir()
    monkeypatch.chdir(home)
    monkeypatch.setenv("RODENTS_TUI_HOME", ".")  # The settings screen shows this path.
    make_app, keys = EVERY_SCREEN[name]
    async with make_app().run_test(size=LEAST) as pilot:
        await press(pilot, *keys)
        shown, page = (await press(pilot)).replace("│", " ").split(), pilot.app.screen
        texts = [line.text for line in (page.heading, page.message) if line.is_mounted]
        if notice := hasattr(page, "overlay") and page.overlay.notice:
            texts += [*notice.lines, *(label for _, label in notice.key_hints)]
        assert [word for text in texts for word in text.split() if word not in shown] == []


@pytest.mark.parametrize("size", [PHONE, (46, 40)], ids=str)
async def test_the_editor_shows_its_whole_board_and_every_word(size):
    async with editing().run_test(size=size) as pilot:
        await see(pilot, "pen")
        board = pilot.app.screen.board
        assert board.size.height
        assert not board.is_cut_off
        await press(pilot, "W")
        await see(pilot, "MELT")


async def test_the_calendar_keeps_its_last_column():
    async with app_on(DailyScreen).run_test(size=LEAST) as pilot:
        assert "…" not in await press(pilot)


async def test_a_message_that_wraps_does_not_move_the_board():
    async with app_playing(CHASE).run_test(size=PHONE) as pilot:
        page = pilot.app.screen
        page.message.say("")
        await press(pilot)
        before = page.board.region
        page.message.say("word " * 25 + "end")
        assert "end" in await press(pilot)
        assert page.board.region == before


async def test_a_menu_row_is_tall_enough_for_a_thumb():
    async with RodentsApp().run_test(size=PHONE) as pilot:
        lines = (await press(pilot)).splitlines()
        y = next(y for y, line in enumerate(lines) if "Revenge" in line)
        await pilot.click(offset=(40, y + 1))
        assert "Rodents' Revenge" in (await press(pilot)).splitlines()[0]


async def test_the_second_row_of_the_key_bar_can_be_clicked():
    async with app_playing(CHASE).run_test(size=LEAST) as pilot:
        assert "? help" in (await press(pilot)).splitlines()[-1]
        assert "drop a pellet" in await click_text(pilot, "? help")


async def test_a_menu_is_first_drawn_where_it_stays():
    """Otherwise a quick tap would land on another row."""
    app, places = app_playing(CHASE), set()

    def note_place():
        lines = screen_text(app).splitlines()
        places.update(y for y, line in enumerate(lines) if "Campaign" in line)

    app.post_display_hook = note_place
    async with app.run_test(size=PHONE) as pilot:
        await press(pilot, "escape")
        await see(pilot, "Campaign")
        await press(pilot)
    assert len(places) == 1
