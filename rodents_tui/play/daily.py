"""The daily puzzle: its stage, the days that the player has won, and the streak."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from functools import partial

from rodents_tui.core import Level
from rodents_tui.play.generated import GeneratedStage, PuzzleRequest, values_of, write_note
from rodents_tui.play.stages import DAILY, Stage
from rodents_tui.store.games import Origin
from rodents_tui.store.notes import Notes
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store

_PREFIX = "won "

# The generator is imported inside functions here. The title screen shows a daily stage's caption,
# and start-up should not wait for the generator to load.


@dataclass(frozen=True)
class DayWon:
    """A day's best win."""

    moves: int
    par: int
    assisted: bool
    counts: bool
    """Was the puzzle ever won unassisted and on time? Only that makes a streak."""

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
    """Return the best win of each day whose puzzle has been won."""
    days = {}
    for key, note in store.daily.all().items():
        if values := values_of(note, moves=int, par=int, assisted=bool, counts=bool):
            with suppress(ValueError):
                days[date.fromisoformat(key.removeprefix(_PREFIX))] = DayWon(**values)
    return days


def record_day(store: Store, day: date, win: DayWon) -> None:
    """Keep a win if it is the day's best. A day that counts for the streak always will."""
    earlier = days_won(store).get(day, win)
    best = min(earlier, win, key=lambda each: (each.assisted, each.moves))
    best = replace(best, counts=earlier.counts or win.counts)
    write_note(store.daily, f"{_PREFIX}{day}", **asdict(best))


def streak(won: Mapping[date, DayWon], today: date) -> int:
    """Return how many days in a row count, up to today. Today is not missed until it ends."""
    lengths = _streaks(won)
    if today.toordinal() in lengths:
        return lengths[today.toordinal()]
    return lengths.get(today.toordinal() - 1, 0)


def longest_streak(won: Mapping[date, DayWon]) -> int:
    return max(_streaks(won).values(), default=0)


def _streaks(won: Mapping[date, DayWon]) -> dict[int, int]:
    """Return how long the streak was on each day that counts, by the day's ordinal."""
    lengths: dict[int, int] = {}
    for ordinal in sorted(day.toordinal() for day, win in won.items() if win.counts):
        lengths[ordinal] = lengths.get(ordinal - 1, 0) + 1
    return lengths


def _name_of(day: date) -> str:
    return f"Daily {day}"


def _today() -> date:
    from rodents_tui.generator import daily

    return daily.today()


@dataclass(frozen=True)
class DailyRequest(PuzzleRequest):
    """One day's puzzle."""

    day: date
    asked_on: date = field(default_factory=_today, compare=False)

    @property
    def name(self) -> str:
        return _name_of(self.day)

    @property
    def origin(self) -> Origin:
        return Origin(DAILY, number=self.day.toordinal())

    def notes(self, store: Store) -> Notes:
        return store.daily

    def job(self, store: Store) -> Callable[..., Level]:
        from rodents_tui.generator import daily

        return partial(daily.puzzle_for, self.day)

    def stage(self, level: Level) -> Stage:
        return DailyStage(level, self.origin, opened_on=self.asked_on)

    def result_line(self, store: Store) -> str | None:
        """Return the day's best win in one line, with no word of the room or the moves."""
        from rodents_tui.generator import daily

        won = days_won(store)
        if self.day not in won:
            return None
        win = won[self.day]
        line = f"Rodents daily {self.day} ({daily.difficulty_on(self.day)}): "
        line += f"{win.symbol} {win.score}"
        if win.counts:
            return f"{line}. Streak {streak(won, self.day)}."
        return f"{line}." if win.assisted else f"{line}, played on another day."


class DailyStage(GeneratedStage):
    """A day's puzzle. A win adds to the streak if the puzzle was opened or won on that day."""

    def __init__(self, level: Level, origin: Origin, opened_on: date | None = None) -> None:
        super().__init__(level, origin)
        self.day = date.fromordinal(origin.number)
        self._opened_on = opened_on

    @property
    def request(self) -> DailyRequest:
        return DailyRequest(self.day)

    @property
    def caption(self) -> str:
        return _name_of(self.day)

    def note_opened(self) -> None:
        if self._opened_on is None:
            self._opened_on = _today()

    def note_win(self, store: Store, win: Win) -> list[str]:
        today = _today()
        is_on_time = self.day in (self._opened_on, today)
        counts = is_on_time and not win.assisted
        par = len(self.level.solution)
        record_day(store, self.day, DayWon(win.moves, par, win.assisted, counts))
        won = days_won(store)
        has_counted = self.day in won and won[self.day].counts
        if counts or has_counted:
            return [f"Streak: {streak(won, today)}."]
        if is_on_time:
            return ["Only a win of your own adds to a streak."]
        return ["Only a win on the day adds to a streak."]

    def result_text(self, store: Store) -> str | None:
        return self.request.result_line(store)

    def onward_label(self, store: Store) -> str:
        return "calendar"
