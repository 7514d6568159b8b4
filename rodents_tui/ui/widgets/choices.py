"""A list to choose from, which makes only the rows in view: 20,000 cost what 20 do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from textual.events import Click, MouseMove
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rodents_tui.core import Level
from rodents_tui.play.messages import Span
from rodents_tui.ui.widgets.painted import paint


@dataclass(frozen=True)
class Row:
    label: str
    choose: Callable[[], object] | None = None
    """What choosing it does. A row without this is a heading, and the cursor skips it."""
    detail: Sequence[Span] = ()
    """Shown at the row's right."""
    about: str = ""
    """Shown beside the list while the cursor is here, as is `preview`."""
    preview: Level | None = None
    adjust: Callable[[int], object] | None = None
    """What left (-1) and right (1) do."""
    dim: bool = False


class Choices(ScrollView, can_focus=False):
    def __init__(self, on_highlight: Callable[[Row], object], *, has_cursor: bool = True) -> None:
        super().__init__()
        self._has_cursor = has_cursor
        self.cursor = 0
        self.count = 0
        self.row_at: Callable[[int], Row] = lambda index: Row("")
        self._on_highlight = on_highlight

    @property
    def current(self) -> Row:
        return self.row_at(self.cursor) if self.count else Row("")

    def show(self, count: int, row_at: Callable[[int], Row]) -> None:
        self.count, self.row_at = count, row_at
        self.virtual_size = Size(0, count)
        self.go_to(self.cursor)

    def step(self, by: int) -> None:
        """Move the cursor, round the end if it is a single step."""
        index = self.cursor + by
        if abs(by) == 1 and self.count:
            onward = ((self.cursor + by * n) % self.count for n in range(1, self.count))
            index = next((each for each in onward if self.row_at(each).choose), self.cursor)
        self.go_to(index)

    def go_to(self, index: int, *, scroll: bool = True) -> None:
        """Put the cursor on that row, or the nearest that can be chosen."""
        index = max(min(index, self.count - 1), 0)
        nearest = chain(range(index, self.count), range(index - 1, -1, -1))
        self.cursor = next((each for each in nearest if self.row_at(each).choose), 0)
        if scroll:
            self.on_resize()
        self.refresh()
        self._on_highlight(self.current)

    def choose(self) -> None:
        if choose := self.current.choose:
            choose()

    def on_resize(self) -> None:
        around = 2 if self.size.height > 6 else 0
        region = Region(0, max(self.cursor - around, 0), 1, 2 * around + 1)
        self.scroll_to_region(region, animate=False, immediate=True, x_axis=False)

    def on_mouse_move(self, event: MouseMove) -> None:
        self._point_at(event.y)

    def on_click(self, event: Click) -> None:
        if self.screen.is_active and self._point_at(event.y):
            self.choose()

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        row = self.row_at(index) if index < self.count else Row("")
        if not row.choose:
            return paint(
                [Span(f" {row.label}", "A")], [*row.detail, Span(" ")], width, self.app.theme
            )
        if index != self.cursor or not self._has_cursor:
            indent = "  " if self._has_cursor else " "
            label = Span(indent + row.label, "o" if row.dim else "i")
            return paint([label], [Span(" "), *row.detail, Span(" ")], width, self.app.theme)
        detail = Span(f" {''.join(span.text for span in row.detail)} ", "_")
        return paint([Span(f"> {row.label}", "_")], [detail], width, self.app.theme, "A")

    def _point_at(self, y: int) -> bool:
        index = y + self.scroll_offset.y
        if not (0 <= index < self.count and self.row_at(index).choose):
            return False
        if index != self.cursor:
            self.go_to(index, scroll=False)
        return True
