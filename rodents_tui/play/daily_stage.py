"""One day's puzzle: what it is called, how a win is noted, and the line that tells of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from rodents_tui.core import Level
from rodents_tui.play.daily_record import DayWon, days_won, record, streak
from rodents_tui.play.orders import MadeStage, Order
from rodents_tui.play.stages import DAILY, Stage
from rodents_tui.store.games import Origin
from rodents_tui.store.notes import Notes
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store

# The title screen shows this stage's caption, so for start-up the generator is imported late.


@dataclass(frozen=True)
class DailyOrder(Order):
    day: date

    @property
    def name(self) -> str:
        return f"Daily {self.day}"

    @property
    def origin(self) -> Origin:
        return Origin(DAILY, number=self.day.toordinal())

    def notes(self, store: Store) -> Notes:
        return store.daily

    def job(self, store: Store) -> Callable[..., Level]:
        from rodents_tui.generator import daily

        return partial(daily.puzzle_for, self.day)

    def stage(self, level: Level) -> Stage:
        return DailyStage(level, self.origin)

    def result_line(self, store: Store) -> str | None:
        """Return the day's best win in one line, with no word of the room or the moves."""
        from rodents_tui.generator import daily

        won = days_won(store)
        if not (win := won.get(self.day)):
            return None
        line = f"Rodents daily {self.day} ({daily.difficulty_on(self.day)}): "
        line += f"{win.symbol} {win.score}"
        if win.counts:
            return f"{line}. Streak {streak(won, self.day)}."
        return f"{line}." if win.assisted else f"{line}, played on another day."


class DailyStage(MadeStage):
    @property
    def order(self) -> DailyOrder:
        return DailyOrder(date.fromordinal(self.origin.number))

    @property
    def caption(self) -> str:
        return self.order.name

    def note_win(self, store: Store, win: Win) -> list[str]:
        from rodents_tui.generator import daily

        day, today = self.order.day, daily.today()
        counts = day == today and not win.assisted
        record(store, day, DayWon(win.moves, len(self.level.solution), win.assisted, counts))
        won = days_won(store)
        if counts or (day in won and won[day].counts):
            return [f"Streak: {streak(won, today)}."]
        return [f"Only a win {'of your own' if day == today else 'on the day'} adds to a streak."]

    def result_text(self, store: Store) -> str | None:
        return self.order.result_line(store)

    def onward_label(self, store: Store) -> str:
        return "calendar"
