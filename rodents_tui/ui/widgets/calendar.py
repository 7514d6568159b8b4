"""A month of daily puzzles, with a mark on each day won."""

from __future__ import annotations

import calendar
from collections.abc import Callable, Mapping
from datetime import date

from textual.events import Click, MouseMove, MouseScrollDown, MouseScrollUp
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.play.daily import DayWon
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.widgets.painted import paint

_WIDEST_DAY = 6  # columns: the cursor, the number and the mark
_WEEKS = 6
_ROWS = 2 + _WEEKS  # The month's name and the days' names come first.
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
        return 2 if self.size.height >= 2 * _ROWS + len(_LEGEND) else 1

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
        """Return the day there, if it can be played."""
        day = (
            self._date(y // self._row_height - 2, x // self._day_width) if x < self._width else None
        )
        return day if day and day <= self.today else None
