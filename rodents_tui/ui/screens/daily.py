"""The calendar of daily puzzles: today's, and every one before it."""

from __future__ import annotations

import calendar
from collections.abc import Callable, Mapping
from datetime import date

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.events import Click, MouseMove, MouseScrollDown, MouseScrollUp
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.core import Level
from rodents_tui.formats.text import clean
from rodents_tui.generator import daily
from rodents_tui.play.daily import DailyRequest, DayWon, days_won, longest_streak, streak
from rodents_tui.play.text.spans import Span, TextStyle, labelled
from rodents_tui.play.text.status import UNFINISHED
from rodents_tui.store.codec import level_id
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.level_actions import copy_share_code, edit_level, watch_best
from rodents_tui.ui.screens.lists import Preview
from rodents_tui.ui.screens.opening import open_pasted
from rodents_tui.ui.widgets.painted import paint

_CHECK_THE_DATE_EVERY = 30  # seconds
_WIDEST_DAY = 6  # columns: the cursor, the number and the mark
_WEEKS = 6
_ROWS = 2 + _WEEKS  # The month's name and the days' names come first.
_TALLEST_ROW = 3  # lines
_ARROW_WIDTH = 4
_LEGEND = (
    [
        Span("  ✓", TextStyle.GOOD),
        Span(" cleared   ", TextStyle.DIM),
        Span("★", TextStyle.GOOD),
        Span(" at par", TextStyle.DIM),
    ],
    [Span("  ( ) late or assisted: not in a streak", TextStyle.DIM)],
)


class DailyScreen(BaseScreen[None]):
    """The calendar, the streak, and the chosen day's puzzle."""

    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind("up", "step(-7)"),
        bind("down", "step(7)"),
        bind("page_up", "turn_month(-1)"),
        bind("page_down", "turn_month(1)"),
        bind("first"),
        bind("last"),
        bind("confirm"),
        bind("watch"),
        bind("copy"),
        bind("share"),
        bind("edit"),
    ]

    key_hints = (
        ("left up down right", "day"),
        ("page_up page_down", "month"),
        ("confirm", "play"),
        ("copy", "copy result"),
        ("back", "back"),
        ("quit", "quit"),
        ("last", "today"),
        ("watch", "watch your best"),
    )

    def __init__(self, day: date | None = None) -> None:
        super().__init__()
        today = daily.today()
        self.calendar = Calendar(day or today, today, self._describe, self.action_confirm)
        self.preview = Preview(self)

    @property
    def request(self) -> DailyRequest:
        return DailyRequest(self.calendar.day)

    @property
    def level_in_view(self) -> Level | None:
        return self.request.made(self.app.store)

    def body(self) -> ComposeResult:
        yield Horizontal(self.calendar, self.preview, id="body")

    def on_mount(self) -> None:
        self.set_interval(_CHECK_THE_DATE_EVERY, self._follow_the_date)

    def reload(self) -> None:
        won, today = days_won(self.app.store), daily.today()
        counts = {
            "Streak": streak(won, today),
            "Longest": longest_streak(won),
            "Cleared": len(won),
        }
        self.heading.show([Span(" Daily puzzle", TextStyle.HEADING)], labelled(counts.items()))
        self.calendar.won, self.calendar.today = won, today
        self.calendar.go_to(self.calendar.day)

    def take_paste(self, text: str) -> None:
        open_pasted(self, text)

    def action_step(self, days: int) -> None:
        self.calendar.step(days)

    def action_turn_month(self, by: int) -> None:
        self.calendar.turn(by)

    def action_first(self) -> None:
        self.calendar.go_to(self.calendar.day.replace(day=1))

    def action_last(self) -> None:
        self.calendar.go_to(self.calendar.today)

    def action_confirm(self) -> None:
        if self.is_active:  # The second click of a double click comes after the game opened.
            self.app.navigator.open_puzzle(self.request)

    def action_copy(self) -> None:
        if line := self.request.result_line(self.app.store):
            self.copy("Your result", line)
        else:
            self.message.say("You have no win of this day's puzzle yet.", TextStyle.DIM)

    def action_watch(self) -> None:
        watch_best(self, self.level_in_view)

    def action_share(self) -> None:
        copy_share_code(self, self.level_in_view)

    def action_edit(self) -> None:
        edit_level(self, self.level_in_view)

    def _follow_the_date(self) -> None:
        if daily.today() != self.calendar.today:
            self.reload()

    def _describe(self) -> None:
        day, level = self.calendar.day, self.level_in_view
        difficulty = daily.difficulty_on(day)
        weekday = "Today" if day == self.calendar.today else calendar.day_name[day.weekday()]
        lines = [f"{weekday}, {day.day} {calendar.month_name[day.month]}: {difficulty}."]
        lines.append(
            f"{clean(level.title)}, par {len(level.solution)}." if level else "Not opened yet."
        )
        lines.append(self._progress(level))
        self.preview.show(level, "\n".join(lines), self.preview_tiles())
        self.message.say("")

    def _progress(self, level: Level | None) -> str:
        if win := self.calendar.won.get(self.calendar.day):
            return f"{win.symbol} {win.score.capitalize()}."
        if level and level_id(level) in self.app.store.games.ids():
            return UNFINISHED
        if self.calendar.day == self.calendar.today:
            return "It is the same for everyone."
        return "Playable, but too late for a streak."


class Calendar(Widget):
    """Shows the month of the selected `day`, which is never later than `today`."""

    def __init__(
        self, day: date, today: date, on_move: Callable[[], object], on_choose: Callable[[], object]
    ) -> None:
        super().__init__()
        self.day = min(day, today)
        self.today = today
        self.won: Mapping[date, DayWon] = {}
        self._on_move = on_move
        self._on_choose = on_choose

    def go_to(self, day: date) -> None:
        self.day = min(day, self.today)
        self.refresh()
        self._on_move()

    def step(self, days: int) -> None:
        self.go_to(date.fromordinal(min(max(self.day.toordinal() + days, 1), date.max.toordinal())))

    def turn(self, months: int) -> None:
        """Go to the same day of another month, or else to its last."""
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        if date.min.year <= year <= self.today.year:
            _, last = calendar.monthrange(year, month + 1)
            self.go_to(date(year, month + 1, min(self.day.day, last)))

    def on_mouse_move(self, event: MouseMove) -> None:
        if (day := self._day_at(event.x, event.y)) and day != self.day:
            self.go_to(day)

    def on_click(self, event: Click) -> None:
        if day := self._day_at(event.x, event.y):
            self.go_to(day)
            self._on_choose()
        elif event.y == 0 and event.x < _ARROW_WIDTH:
            self.turn(-1)
        elif event.y == 0 and event.x >= self._width - _ARROW_WIDTH and self._has_next_month:
            self.turn(1)

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self.turn(-1)

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self.turn(1)

    def render_line(self, y: int) -> Strip:
        row, gap = divmod(y, self._row_height)
        spans: list[Span] = []
        if row >= _ROWS:
            line = y - _ROWS * self._row_height
            spans = _LEGEND[line] if line < len(_LEGEND) else []
        elif not gap:
            spans = self._row(row)
        return paint(spans, (), self.size.width, self.app.theme)

    @property
    def _day_width(self) -> int:
        return _WIDEST_DAY if self.size.width >= 7 * _WIDEST_DAY else _WIDEST_DAY - 1

    @property
    def _width(self) -> int:
        return 7 * self._day_width

    @property
    def _row_height(self) -> int:
        return min(max((self.size.height - len(_LEGEND)) // _ROWS, 1), _TALLEST_ROW)

    @property
    def _has_next_month(self) -> bool:
        return self.day.replace(day=1) < self.today.replace(day=1)

    def _row(self, row: int) -> list[Span]:
        if row == 0:
            month = f"{calendar.month_name[self.day.month]} {self.day.year}"
            return [
                Span("<".center(_ARROW_WIDTH), TextStyle.ACCENT),
                Span(month.center(self._width - 2 * _ARROW_WIDTH)),
                Span(">".center(_ARROW_WIDTH) if self._has_next_month else "", TextStyle.ACCENT),
            ]
        if row == 1:
            return [
                Span(f" {name}".ljust(self._day_width), TextStyle.DIM) for name in calendar.day_abbr
            ]
        return [span for weekday in range(7) for span in self._cell(self._date(row - 2, weekday))]

    def _cell(self, day: date | None) -> list[Span]:
        if day is None:
            return [Span(" " * self._day_width)]
        mark, style = "   ", TextStyle.DIM
        if win := self.won.get(day):
            mark, style = (
                (f" {win.symbol} ", TextStyle.GOOD)
                if win.counts
                else (f"({win.symbol})", TextStyle.DIM)
            )
        margin = self._day_width - len(f"{day.day:2}{mark}")
        if day == self.day:
            return [Span(f"{'>' * margin}{day.day:2}{mark}", TextStyle.SELECTED)]
        if day == self.today:
            number_style = TextStyle.ACCENT
        elif day < self.today:
            number_style = TextStyle.PLAIN
        else:
            number_style = TextStyle.FAINT
        return [Span(f"{' ' * margin}{day.day:2}", number_style), Span(mark, style)]

    def _date(self, week: int, weekday: int) -> date | None:
        first, last = calendar.monthrange(self.day.year, self.day.month)
        number = 7 * week + weekday - first + 1
        return self.day.replace(day=number) if 1 <= number <= last else None

    def _day_at(self, x: int, y: int) -> date | None:
        """Return the day there that can be played. Between two weeks, that is the nearer one.

        A line that is as near to both goes to the week below.
        """
        if x >= self._width:
            return None
        row, gap = divmod(y, self._row_height)
        if gap == 0:
            rows = [row]
        elif 2 * gap < self._row_height:
            rows = [row, row + 1]
        else:
            rows = [row + 1, row]
        days = (self._date(each - 2, x // self._day_width) for each in rows)
        return next((day for day in days if day and day <= self.today), None)
