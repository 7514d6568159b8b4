"""Endless: making puzzles, going from one to the next, and coming back to them."""

import asyncio
import os
import signal

import pytest

from rodents_tui.generator import Headway, generate
from rodents_tui.play.endless import EndlessRequest, Run
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.endless import SAMPLES, EndlessScreen
from tests.ui.driving import app_on, click_text, play, press, see, until
from tests.ui.made import SIZES, app_opening, app_with, corridor

FIRST, SECOND, THIRD = (EndlessRequest("easy", number) for number in (1, 2, 3))


async def kill_at_its_start(process):
    """End a process as soon as it exists, before it can have made anything."""
    async with asyncio.timeout(120):
        while not process.pid:
            await asyncio.sleep(0)
    os.kill(process.pid, signal.SIGTERM)


async def test_a_puzzle_is_made_and_the_next_while_it_is_played():
    app = RodentsApp()
    Run(seed=5).save(app.store, "easy")
    async with app.run_test() as pilot:
        await click_text(pilot, "Endless")
        await press(pilot, "enter")
        await see(pilot, "Moves 0")
        await until(lambda: SECOND.made(app.store))
        assert app.generator.process.pid not in (None, app.solver.pid)
        assert "Cleared on easy: 1." in await play(pilot, generate(5, "easy").solution)
        assert "Moves 0" in await press(pilot, "enter")
        assert app.screen.stage.level == generate(6, "easy")
    assert app.generator.process.pid is None


async def test_making_can_be_cancelled_and_survives_the_death_of_its_process():
    app = app_on(EndlessScreen)
    Run(seed=5).save(app.store, "easy")
    async with app.run_test() as pilot:
        assert "> Hard" in await press(pilot, "up", "enter", "escape")
        await app.generator.process.call(os.getpid)
        assert not EndlessRequest("hard", 1).made(app.store)
        await app.generator.process.aclose()

        killing = kill_at_its_start(app.generator.process)
        await asyncio.gather(killing, press(pilot, "down", "enter"))
        assert "try again" in await see(pilot, "No puzzle was made")
        await press(pilot, "enter")
        await see(pilot, "Easy 1.")


async def test_continue_resumes_a_puzzle_and_goes_on_from_it():
    async with app_with(
        {FIRST: corridor(3), SECOND: corridor(4)}, EndlessScreen
    ).run_test() as pilot:
        await press(pilot, "enter", "right")
    async with app_with({}).run_test() as pilot:
        screen = await press(pilot, "enter")
        assert all(text in screen for text in ("Moves 1", "Easy 1. Corridor 3", "par 3"))
        await play(pilot, "rr")
    async with app_with({}).run_test() as pilot:
        assert "Easy 2. Corridor 4" in await press(pilot, "enter")
        assert pilot.app.generator.requests == [THIRD]
        await play(pilot, "rrrr")
        assert "Endless, easy 3: making" in await press(pilot, "enter")


async def test_a_puzzle_won_twice_counts_once():
    async with app_with({FIRST: corridor(3)}, EndlessScreen).run_test() as pilot:
        await press(pilot, "enter", "right", "right", "right", "u", "right")
        assert "1 cleared" in await press(pilot, "escape")
        assert Run.of(pilot.app.store, "easy").number == 2


async def test_a_skipped_puzzle_is_gone_and_not_counted():
    async with app_with(
        {FIRST: corridor(3), SECOND: corridor(4)}, EndlessScreen
    ).run_test() as pilot:
        assert "Unfinished" in await press(pilot, "enter", "right", "escape")
        await click_text(pilot, "Skip easy 1")
        assert "Easy 2. Corridor 4" in await click_text(pilot, "Skip it")
        screen = await press(pilot, "escape")
        assert "> Easy" in screen and "cleared" not in screen
        assert not pilot.app.store.games.ids()


async def test_skipping_a_puzzle_with_moves_made_asks_first():
    puzzles = {FIRST: corridor(3), SECOND: corridor(4)}
    async with app_with(puzzles, EndlessScreen).run_test() as pilot:
        await press(pilot, "enter", "right", "escape")
        assert "Skip this puzzle?" in await click_text(pilot, "Skip easy 1")
        assert "Moves 1" in await press(pilot, "enter", "home", "enter")
        await press(pilot, "escape")
        await click_text(pilot, "Skip easy 1")
        assert "Corridor 4" in await press(pilot, "down", "enter")


async def test_continue_does_not_lead_back_to_a_skipped_puzzle():
    async with app_with({FIRST: corridor(3)}, EndlessScreen).run_test() as pilot:
        await press(pilot, "enter", "escape")
        await click_text(pilot, "Skip easy 1")
        await press(pilot, "escape", "escape")
        assert "Corridor" not in await press(pilot, "enter")


@pytest.mark.parametrize(
    "note",
    [7, {"format": 2}, {"format": 1, "seed": "x", "level": "{"}, {"format": 1, "level": "[]"}],
)
async def test_what_cannot_be_read_is_made_again(note):
    app = app_with({}, EndlessScreen)
    for key in ("easy", FIRST.name):
        app.store.endless.put(key, note)
    async with app.run_test() as pilot:
        await press(pilot, "enter")
        assert app.generator.requests == [FIRST]


async def test_the_menu_and_the_waiting_screen_take_any_size():
    async with app_with({}, EndlessScreen).run_test() as pilot:
        for size in SIZES:
            await pilot.resize_terminal(*size)
            await press(pilot, "enter")
            pilot.app.generator.on_headway(Headway(50, 40, SAMPLES["hard"]))
            await pilot.pause(0.3)
            screen = await press(pilot, "escape")
        assert "> Easy" in screen


def test_the_menu_looks_the_same(snap_compare):
    app = app_with({EndlessRequest("normal", 13): corridor(4)}, EndlessScreen)
    Run(seed=0, number=13, cleared=11).save(app.store, "normal")
    assert snap_compare(app, press=["down"])


def test_waiting_looks_the_same(snap_compare):
    async def make_headway(pilot):
        await until(lambda: pilot.app.generator.on_headway)
        pilot.app.generator.on_headway(Headway(1250, 60, SAMPLES["hard"]))
        await see(pilot, "1,250 rooms tried")

    app = app_opening(FIRST, {})
    assert snap_compare(app, run_before=make_headway)
