"""The daily puzzle, which follows from the date alone.

>>> difficulty_on(date(2026, 12, 21)).value, difficulty_on(date(2026, 12, 26)).value
('easy', 'hard')
"""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from rodents_tui.core import Level
from rodents_tui.generator import Difficulty, Headway, generate

_WEEK = (Difficulty.EASY,) * 2 + (Difficulty.NORMAL,) * 3 + (Difficulty.HARD,) * 2


def today() -> date:
    """Return the date where the player is."""
    return date.today()


def difficulty_on(day: date) -> Difficulty:
    return _WEEK[day.weekday()]


def puzzle_for(day: date, on_progress: Callable[[Headway], object] | None = None) -> Level:
    """Return a day's puzzle. Its seed is the date's digits, such as 20261221."""
    return generate(day.year * 10_000 + day.month * 100 + day.day, difficulty_on(day), on_progress)
