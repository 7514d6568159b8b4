"""A signal can end the app at any moment, even while a screen is being built."""

import asyncio

import pytest

from rodents_tui.ui.app import RodentsApp
from tests.ui.driving import app_playing, level, press

TURNS = [0, 1, 2]
"""How many turns of the event loop the new screen gets before the app ends."""


async def end_after(app, turns):
    for _ in range(turns):
        await asyncio.sleep(0)
    app.exit()


@pytest.mark.parametrize("turns", TURNS)
@pytest.mark.parametrize("row", [1, 2], ids=["the building", "a list"])
async def test_the_app_ends_cleanly_while_a_menu_opens(row, turns):
    async with RodentsApp().run_test() as pilot:
        await press(pilot, *["down"] * row)
        pilot.app.screen.choices.choose()
        await end_after(pilot.app, turns)
    assert pilot.app.return_code == 0


@pytest.mark.parametrize("turns", TURNS)
async def test_the_app_ends_cleanly_while_the_help_opens(turns):
    async with app_playing(level("P.F")).run_test() as pilot:
        await press(pilot)
        await pilot.app.screen.run_command("help")
        await end_after(pilot.app, turns)
    assert pilot.app.return_code == 0
