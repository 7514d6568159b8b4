"""Which cells of a board are in view, along one axis."""

from __future__ import annotations

from typing import NamedTuple


class Axis(NamedTuple):
    """The view of a board along one axis: across, or down."""

    first: int = 0
    """The first cell in view."""
    shown: int = 0
    """How many cells are in view."""
    cells: int = 0
    """How many cells there are."""
    tile: int = 1
    """Characters to a cell."""
    room: int = 0
    """Characters there are to draw in."""

    @property
    def margin(self) -> int:
        return max(self.room - self.shown * self.tile, 0) // 2

    @property
    def beyond(self) -> int:
        """How many cells come after those in view."""
        return self.cells - self.first - self.shown

    def fitted(self, cells: int, tile: int, room: int) -> Axis:
        """Return this view for other sizes. One that scrolls keeps a margin, to say so in."""
        shown = cells
        if cells * tile > room:
            shown = min(max((room - 2) // tile, 1), cells)
        return Axis(self.first, shown, cells, tile, room).moved(0)

    def moved(self, by: int) -> Axis:
        """Return the view that many cells along, or as far as the board goes."""
        return self._replace(first=max(min(self.first + by, self.cells - self.shown), 0))

    def following(self, focus: int) -> Axis:
        """Return a view that keeps the focus a third of the way in, moving as little as it can."""
        lead = (self.shown - 1) // 3
        first = max(min(self.first, focus - lead), focus + lead + 1 - self.shown)
        return self.moved(first - self.first)

    def cell_at(self, character: int) -> int | None:
        index = (character - self.margin) // self.tile
        return self.first + index if 0 <= index < self.shown else None

    def start_of(self, cell: int) -> int:
        return self.margin + (cell - self.first) * self.tile

    def has_in_view(self, cell: int) -> bool:
        return self.first <= cell < self.first + self.shown
