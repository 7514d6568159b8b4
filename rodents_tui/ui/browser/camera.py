"""How large a board is drawn in a page, and which part of it is in view."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import ceil, floor

from rodents_tui.core import Position
from rodents_tui.ui.browser.page import PageBox, Point
from rodents_tui.ui.browser.pictures import SIDE

# These are a cell's side, in the page's pixels.
_SMALLEST, _LARGEST = 5, 160
_SMALLEST_TO_PLAY = 16
_WHEN_CUT_OFF = 32
_MOST_LOST_TO_WHOLE_PIXELS = 0.04  # as a share of the board's width
_LEAD = 0.3
"""The share of the view that is kept ahead of the focus."""


@dataclass(frozen=True)
class Camera:
    """A board of some columns and rows of cells, seen through a box of the page."""

    columns: int = 0
    rows: int = 0
    box: PageBox = PageBox(0, 0, 0, 0)  # noqa: RUF009 - a tuple, so safe to share
    pixel_ratio: float = 1
    side: float = SIDE
    """A cell's side. It is always a whole number of the screen's own pixels."""
    left: float = 0
    """Where the board's corner is in the page, as is `top`. It may be outside the box."""
    top: float = 0

    @property
    def is_cut_off(self) -> bool:
        return self.columns * self.side > self.box.width or self.rows * self.side > self.box.height

    @property
    def side_that_fits(self) -> float:
        """The largest side at which the whole board is in view, within reason."""
        side = min(self.box.width / max(self.columns, 1), self.box.height / max(self.rows, 1))
        pixels = floor(min(max(side, _SMALLEST), _LARGEST) * self.pixel_ratio)
        # It looks best if each pixel of the art is a whole number of the screen's.
        if pixels % SIDE <= pixels * _MOST_LOST_TO_WHOLE_PIXELS:
            pixels -= pixels % SIDE
        return pixels / self.pixel_ratio

    @property
    def side_to_play(self) -> float:
        """The side that fits, unless the pieces could then not be told apart."""
        return self.side_that_fits if self.side_that_fits >= _SMALLEST_TO_PLAY else _WHEN_CUT_OFF

    def zoomed(self, side: float, about: Point) -> Camera:
        """Return the view with cells of another size, and the same part of the board at a point."""
        side = round(self.allowed(side) * self.pixel_ratio) / self.pixel_ratio
        left = about.x + (self.left - about.x) * side / self.side
        top = about.y + (self.top - about.y) * side / self.side
        return replace(self, side=side, left=left, top=top).moved(0, 0)

    def allowed(self, side: float) -> float:
        """Return the nearest side that the player may zoom to."""
        return min(max(side, self.side_that_fits), _LARGEST)

    def moved(self, right: float, down: float) -> Camera:
        """Return the view with the board moved, as far as it goes. If it fits, it is centred."""
        box = self.box
        left = _within(self.left + right, self.columns * self.side, box.left, box.width)
        top = _within(self.top + down, self.rows * self.side, box.top, box.height)
        return replace(self, left=left, top=top)

    def following(self, focus: Position) -> Camera:
        """Return a view that keeps a cell well inside it, moving as little as it can."""
        box, middle = self.box, self.corner_of(focus.x + 0.5, focus.y + 0.5)
        x = min(max(middle.x, box.left + _LEAD * box.width), box.left + (1 - _LEAD) * box.width)
        y = min(max(middle.y, box.top + _LEAD * box.height), box.top + (1 - _LEAD) * box.height)
        return self.moved(x - middle.x, y - middle.y)

    def corner_of(self, x: float, y: float) -> Point:
        """Return where in the page a cell's top left corner is."""
        return Point(self.left + x * self.side, self.top + y * self.side)

    def cell_at(self, point: Point) -> Position | None:
        x, y = floor((point.x - self.left) / self.side), floor((point.y - self.top) / self.side)
        return Position(x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def cells_in_view(self) -> tuple[range, range]:
        """Return the columns and the rows of cells that are in the box, even in part."""
        box = self.box
        return (
            _cells_between(box.left - self.left, box.width, self.side, self.columns),
            _cells_between(box.top - self.top, box.height, self.side, self.rows),
        )


def _within(start: float, length: float, room_start: float, room: float) -> float:
    if length <= room:
        return room_start + (room - length) / 2
    return min(max(start, room_start + room - length), room_start)


def _cells_between(start: float, length: float, side: float, cells: int) -> range:
    return range(max(floor(start / side), 0), min(ceil((start + length) / side), cells))
