"""The daily puzzle: its calendar, its streak and its result line."""

from datetime import date, timedelta

import pytest

from rodents_tui.generator import daily
from rodents_tui.play.daily import (
    DailyRequest,
    DayWon,
    days_won,
    longest_streak,
    record_day,
    streak,
)
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.daily import DailyScreen
from tests.ui.driving import click_text, play, press, see
from tests.ui.made import SIZES, app_opening, app_with, corridor

TODAY = date(2027, 3, 16)
ON_TIME = DayWon(moves=12, par=12, assisted=False, counts=True)
LATE = DayWon(moves=15, par=12, assisted=False, counts=False)


def ago(days):
    return TODAY - timedelta(days)


def playing(day):
    return app_opening(DailyRequest(day), {DailyRequest(day): corridor(3)})


@pytest.fixture(autouse=True)
def fixed_today(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)


@pytest.mark.parametrize(
    ("on_time", "late", "now", "longest"),
    [
        ([], [], 0, 0),
        ([0, 1, 2], [], 3, 3),
        ([1, 2], [], 2, 2),
        ([2, 3], [], 0, 2),
        ([0, 2, 3], [1], 1, 2),
        ([], [0, 1], 0, 0),
    ],
)
def test_a_streak_is_days_in_a_row_won_on_the_day(on_time, late, now, longest):
    won = {ago(days): ON_TIME for days in on_time} | {ago(days): LATE for days in late}
    assert (streak(won, TODAY), longest_streak(won)) == (now, longest)


async def test_todays_puzzle_is_made_once_won_and_told_of_in_a_line():
    app = RodentsApp()
    record_day(app.store, ago(1), ON_TIME)
    puzzle = daily.puzzle_for(TODAY)
    async with app.run_test() as pilot:
        await click_text(pilot, "Daily puzzle")
        await press(pilot, "enter")
        await see(pilot, "Moves 0")
        assert "Streak: 2." in await play(pilot, puzzle.solution)
        await press(pilot, "c")
        score = f"★ {len(puzzle.solution)} moves, at par"
        assert app.clipboard == f"Rodents daily 2027-03-16 (easy): {score}. Streak 2."
        assert ">16 ★" in await press(pilot, "escape", "enter")
        assert "Campaign" in await press(pilot, "escape")
    async with app_with({}, DailyScreen).run_test() as pilot:
        assert "Moves 0" in await press(pilot, "enter")


@pytest.mark.parametrize("day", [ago(1), ago(-1)])
async def test_another_days_puzzle_makes_no_streak(day):
    async with playing(day).run_test() as pilot:
        assert "Only a win on the day" in await play(pilot, "rlrrr")
        assert "Streak 0  Longest 0  Cleared 1" in await press(pilot, "enter")
        line = DailyRequest(day).result_line(pilot.app.store)
        assert line.endswith("✓ 5 moves, 2 over par, played on another day.")


async def test_an_assisted_win_makes_no_streak():
    async with playing(TODAY).run_test() as pilot:
        await press(pilot)
        pilot.app.screen.play("rrr", assisted=True)
        assert "Only a win of your own" in await press(pilot)
        assert ">16(✓)" in await press(pilot, "enter")


async def test_a_better_win_on_a_later_day_keeps_the_streak():
    app = playing(ago(1))
    record_day(app.store, ago(1), DayWon(moves=9, par=3, assisted=False, counts=True))
    async with app.run_test() as pilot:
        assert "Streak: 1." in await play(pilot, "rrr")
        assert days_won(app.store) == {ago(1): DayWon(3, 3, assisted=False, counts=True)}


async def test_continue_resumes_a_day_and_goes_on_to_its_calendar():
    async with playing(ago(20)).run_test() as pilot:
        await play(pilot, "r")
    async with app_with({}).run_test() as pilot:
        screen = await press(pilot, "enter")
        assert all(text in screen for text in ("Moves 1", "Daily 2027-02-24", "par 3"))
        await play(pilot, "rr")
        screen = await press(pilot, "enter")
        assert "February 2027" in screen and ">24(★)" in screen


async def test_keys_reach_any_past_day_and_none_to_come():
    async with app_with({}, DailyScreen).run_test() as pilot:
        for keys, day in [
            (["right", "down", "pagedown"], TODAY),
            (["up", "left"], date(2027, 3, 8)),
            (["home", "left"], date(2027, 2, 28)),
            (["home", "left", "pagedown"], date(2027, 2, 28)),
            (["pageup"] * 2, date(2026, 12, 28)),
            (["end"], TODAY),
        ]:
            await press(pilot, *keys)
            assert pilot.app.screen.calendar.day == day
        assert "no win" in await press(pilot, "c")


@pytest.mark.parametrize(
    ("size", "day", "below"),
    [((80, 24), 3, -1), ((80, 24), 10, -1), ((120, 35), 10, -1), ((120, 35), 10, 1)],
)
async def test_a_click_beside_a_day_picks_the_nearest(size, day, below):
    async with app_with({}, DailyScreen).run_test(size=size) as pilot:
        lines = [line[:42] for line in (await press(pilot)).splitlines()]
        y = next(y for y, line in enumerate(lines) if f" {day:2} " in line)
        await pilot.click(offset=(lines[y].index(f" {day:2} ") + 2, y + below))
        await see(pilot, "making the puzzle")
        await press(pilot)
        assert pilot.app.generator.requests == [DailyRequest(TODAY.replace(day=day))]


async def test_the_calendar_stops_at_the_first_day_there_is():
    async with app_with({}, DailyScreen, date.min).run_test() as pilot:
        assert "January 1" in await press(pilot, "left", "up", "pageup")


@pytest.mark.parametrize("size", [(80, 24), (60, 14)])
async def test_the_mouse_turns_the_month_and_opens_a_day(size):
    async with app_with({}, DailyScreen).run_test(size=size) as pilot:
        assert ">16" in await click_text(pilot, "30")
        assert "February 2027" in await click_text(pilot, "<")
        assert "Daily 2027-02-25: making" in await click_text(pilot, "25")


async def test_the_calendar_takes_any_size_and_any_note():
    app = app_with({}, DailyScreen)
    app.store.daily.put("won 2027-03-15", {"format": 1, "moves": "many"})
    app.store.daily.put("won ever", {"format": 1, **vars(ON_TIME)})
    async with app.run_test() as pilot:
        for size in SIZES:
            await pilot.resize_terminal(*size)
            screen = await press(pilot, "left")
        assert ">10" in screen and "Cleared 0" in screen


def test_the_calendar_looks_the_same(snap_compare):
    app = app_with({DailyRequest(ago(1)): corridor(4)}, DailyScreen)
    for days, win in {1: ON_TIME, 2: DayWon(14, 12, False, True), 3: LATE, 9: ON_TIME}.items():
        record_day(app.store, ago(days), win)
    assert snap_compare(app, press=["left"])
