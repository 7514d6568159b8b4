"""Which wins of a daily puzzle make a streak."""

from datetime import date, timedelta

import pytest

from rodents_tui.core import Level
from rodents_tui.generator import daily
from rodents_tui.play.daily import DailyRequest, days_won, longest_streak, streak
from rodents_tui.play.resuming import stage_to_continue
from rodents_tui.play.session import Session

MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (date(2027, 3, 15) + timedelta(n) for n in range(4))
PUZZLE = Level(("P..F",), solution="rrr")


@pytest.fixture
def it_is(monkeypatch):
    """Return what sets today's date."""
    return lambda day: monkeypatch.setattr(daily, "today", lambda: day)


def opened(store, day):
    return Session(DailyRequest(day).stage(PUZZLE), store)


def test_a_streak_grows_each_day_and_ends_when_one_is_missed(store, it_is):
    news = []
    for day in (MONDAY, TUESDAY, THURSDAY):
        it_is(day)
        session = opened(store, day)
        session.play("rrr")
        news += session.news
    assert news == ["Streak: 1.", "Streak: 2.", "Streak: 1."]
    assert longest_streak(days_won(store)) == 2


def test_an_assisted_win_counts_only_once_it_is_repeated_unaided(store, it_is):
    it_is(MONDAY)
    session = opened(store, MONDAY)
    session.play("rrr", assisted=True)
    assert streak(days_won(store), MONDAY) == 0
    assert days_won(store)[MONDAY].symbol == "✓"
    session.restart()
    session.play("rlrrr")
    assert streak(days_won(store), MONDAY) == 1
    assert days_won(store)[MONDAY].score == "5 moves, 2 over par"


def test_a_puzzle_won_just_after_midnight_counts_for_the_day_it_was_opened(store, it_is):
    it_is(MONDAY)
    session = opened(store, MONDAY)
    it_is(TUESDAY)
    session.play("rrr")
    assert session.news == ["Streak: 1."]
    assert list(days_won(store)) == [MONDAY]


def test_so_does_one_that_was_still_being_made_at_midnight(store, it_is):
    it_is(MONDAY)
    request = DailyRequest(MONDAY)
    it_is(TUESDAY)
    Session(request.stage(PUZZLE), store).play("rrr")
    assert days_won(store)[MONDAY].counts


@pytest.mark.parametrize(("resumed_on", "counts"), [(MONDAY, True), (TUESDAY, False)])
def test_a_resumed_puzzle_counts_if_it_was_resumed_on_its_day(store, it_is, resumed_on, counts):
    it_is(MONDAY)
    session = opened(store, MONDAY)
    session.play("r")
    session.save()
    stage = stage_to_continue(store)  # The title screen asks for this ahead of time.
    it_is(resumed_on)
    session = Session(stage, store)
    it_is(TUESDAY)
    session.play("rr")
    assert days_won(store)[MONDAY].counts == counts


def test_a_puzzle_opened_after_its_day_makes_no_streak(store, it_is):
    it_is(WEDNESDAY)
    opened(store, TUESDAY).play("rrr")
    assert streak(days_won(store), WEDNESDAY) == 0
