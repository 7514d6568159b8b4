"""Which daily puzzles the player has won, and the streak that makes."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date

from rodents_tui.play.orders import values_of, write_note
from rodents_tui.store.store import Store

_PREFIX = "won "


@dataclass(frozen=True)
class DayWon:
    """A day's best win."""

    moves: int
    par: int
    assisted: bool
    counts: bool
    """Was the puzzle ever won unassisted on its own day? Only that makes a streak."""

    @property
    def is_at_par(self) -> bool:
        return not self.assisted and self.moves <= self.par

    @property
    def symbol(self) -> str:
        return "★" if self.is_at_par else "✓"

    @property
    def score(self) -> str:
        if self.assisted:
            return "cleared, assisted"
        margin = "at par" if self.is_at_par else f"{self.moves - self.par} over par"
        return f"{self.moves} moves, {margin}"


def days_won(store: Store) -> dict[date, DayWon]:
    days = {}
    for key, note in store.daily.all().items():
        if values := values_of(note, moves=int, par=int, assisted=bool, counts=bool):
            with suppress(ValueError):
                days[date.fromisoformat(key.removeprefix(_PREFIX))] = DayWon(**values)
    return days


def record(store: Store, day: date, win: DayWon) -> None:
    """Keep a win if it is the day's best. A day that counts for the streak always will."""
    earlier = days_won(store).get(day, win)
    best = min(earlier, win, key=lambda each: (each.assisted, each.moves))
    best = replace(best, counts=earlier.counts or win.counts)
    write_note(store.daily, f"{_PREFIX}{day}", **asdict(best))


def streak(won: Mapping[date, DayWon], today: date) -> int:
    """Return how many days in a row count, up to today. Until today is over it breaks nothing."""
    lengths = _streaks(won)
    return lengths.get(today.toordinal()) or lengths.get(today.toordinal() - 1, 0)


def longest_streak(won: Mapping[date, DayWon]) -> int:
    return max(_streaks(won).values(), default=0)


def _streaks(won: Mapping[date, DayWon]) -> dict[int, int]:
    """Return how long the streak was on each day that counts, by the day's ordinal."""
    lengths: dict[int, int] = {}
    for ordinal in sorted(day.toordinal() for day, win in won.items() if win.counts):
        lengths[ordinal] = lengths.get(ordinal - 1, 0) + 1
    return lengths
