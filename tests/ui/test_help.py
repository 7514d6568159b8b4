"""The help of a game: this room first, and the rest a page further."""

from rodents_tui.formats import load
from tests.ui.driving import app_playing, click_text, level, press, see


async def test_it_starts_with_this_room_and_a_few_keys_and_the_rest_is_a_page_further():
    async with app_playing(level("PB.oH")).run_test() as pilot:
        await press(pilot, "?")
        first = await see(pilot, "Goal: Evict the rodents, cover the pads.")
        assert "undo" in first and "copy a share code" not in first
        await press(pilot, "?")
        assert "Marks and tips" in await see(pilot, "copy a share code")
        await press(pilot, "left")
        await see(pilot, "This room")
        await click_text(pilot, "all keys")
        await see(pilot, "copy a share code")
        assert "Moves 0" in await press(pilot, "?")


async def test_the_compactor_is_said_to_crush_what_this_room_has():
    async with app_playing(load("campaign").levels[51]).run_test() as pilot:
        await press(pilot, "?")
        await see(pilot, "A compactor crushes a vole,")


async def test_a_room_with_no_marks_promises_none():
    async with app_playing(level("PB.F")).run_test() as pilot:
        await press(pilot, "?")
        assert "the marks" not in await see(pilot, "all keys")
        await press(pilot, "?")
        assert "Marks and tips" not in await see(pilot, "All keys")
