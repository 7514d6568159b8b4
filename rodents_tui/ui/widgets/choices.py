"""A list to choose from, which makes only the rows in view: 20,000 cost what 20 do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from rich.cells import cell_len
from textual.events import Click, MouseMove
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rodents_tui.core import Level
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.breakpoints import is_for_touch, is_upright
from rodents_tui.ui.widgets.painted import Background, paint


@dataclass(frozen=True)
class Row:
    """One line of a list, and what goes with it."""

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
    """Rows with a cursor. Unlike Textual's `OptionList`, it asks only for the rows in view."""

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
        self._fit_rows()
        self.go_to(self.cursor)

    def step(self, by: int) -> None:
        """Move the cursor, round the end if it is a single step."""
        index = self.cursor + by
        if abs(by) == 1 and self.count:
            onward = ((self.cursor + by * n) % self.count for n in range(1, self.count))
            index = next((each for each in onward if self.row_at(each).choose), self.cursor)
        self.go_to(index)

    def turn_page(self, by: int) -> None:
        self.step(by * max(self.rows_in_view, 2))

    def go_to_end(self, way: int) -> None:
        """Go to the first row with -1, and to the last with 1."""
        self.go_to(0 if way < 0 else self.count)

    def go_to(self, index: int, *, scroll: bool = True) -> None:
        """Put the cursor on that row, or the nearest that can be chosen."""
        index = max(min(index, self.count - 1), 0)
        nearest = chain(range(index, self.count), range(index - 1, -1, -1))
        self.cursor = next((each for each in nearest if self.row_at(each).choose), 0)
        if scroll:
            self._scroll_to_cursor()
        self.refresh()
        self._on_highlight(self.current)

    def choose(self) -> None:
        if choose := self.current.choose:
            choose()

    @property
    def rows_in_view(self) -> int:
        return self.size.height // self._row_height

    def index_at(self, y: int) -> int:
        return (y + self.scroll_offset.y) // self._row_height

    def on_resize(self) -> None:
        self._fit_rows()
        self._scroll_to_cursor()

    def on_mouse_move(self, event: MouseMove) -> None:
        self._point_at(event.y)

    def on_click(self, event: Click) -> None:
        if self.screen.is_active and self._point_at(event.y):
            if (adjust := self.current.adjust) and (way := self._arrow_at(event)):
                adjust(way)
            else:
                self.choose()

    def render_line(self, y: int) -> Strip:
        index, line = divmod(y + self.scroll_offset.y, self._row_height)
        row = self.row_at(index) if index < self.count else Row("")
        is_chosen = bool(row.choose) and self._has_cursor and index == self.cursor
        has_words = line == (self._row_height - 1) // 2
        left, right = self._spans(row, is_chosen) if has_words else ([], [])
        # The highlight is a row's full height only if the words can be in its middle.
        is_highlighted = is_chosen and (has_words or self._row_height % 2 == 1)
        background = Background.HIGHLIGHT if is_highlighted else Background.SCREEN
        return paint(left, right, self.scrollable_content_region.width, self.app.theme, background)

    def _arrow_at(self, event: Click) -> int:
        """Return -1 for a click on or beside the `<` of a detail such as `< 3 >`, 1 for its `>`."""
        detail = "".join(span.text for span in self.current.detail)
        if not (detail.startswith("<") and detail.endswith(">")):
            return 0
        right = self.scrollable_content_region.right - 2
        columns = {-1: right - cell_len(detail) + 1, 1: right}
        return next((way for way, x in columns.items() if abs(event.screen_x - x) <= 1), 0)

    def _spans(self, row: Row, is_chosen: bool) -> tuple[list[Span], list[Span]]:
        if not row.choose:
            return [Span(f" {row.label}", TextStyle.HEADING)], [*row.detail, Span(" ")]
        if is_chosen:
            detail = "".join(span.text for span in row.detail)
            return [Span(f"> {row.label}", TextStyle.SELECTED)], [
                Span(f" {detail} ", TextStyle.SELECTED)
            ]
        indent = "  " if self._has_cursor else " "
        label = Span(indent + row.label, TextStyle.DIM if row.dim else TextStyle.PLAIN)
        return [label], [Span(" "), *row.detail, Span(" ")]

    @property
    def _row_height(self) -> int:
        """A row is two lines for a finger. In an upright terminal it is three, if all then fit."""
        if is_for_touch(self):
            return 2
        if not is_upright(self):
            return 1
        return 3 if 3 * self.count <= self.size.height else 2

    def _fit_rows(self) -> None:
        self.virtual_size = Size(0, self.count * self._row_height)

    def _scroll_to_cursor(self) -> None:
        around, height = 2 if self.rows_in_view > 6 else 0, self._row_height
        region = Region(0, max(self.cursor - around, 0) * height, 1, (2 * around + 1) * height)
        self.scroll_to_region(region, animate=False, immediate=True, x_axis=False)

    def _point_at(self, y: int) -> bool:
        index = self.index_at(y)
        if not (0 <= index < self.count and self.row_at(index).choose):
            return False
        if index != self.cursor:
            self.go_to(index, scroll=False)
        return True
