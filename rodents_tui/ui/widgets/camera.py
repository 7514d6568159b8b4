"""Which cells of a board are in view, along one axis."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple


class Axis(NamedTuple):
    """The view of a board along one axis: across, or down."""

    first: int = 0
    """The first cell in view."""
    shown: int = 0
    """How many cells are in view."""
    cells: int = 0
    """How many cells there are."""
    tile: float = 1
    """Characters to a cell. With 1.5, the character that two cells share counts as the first's."""
    room: int = 0
    """Characters there are to draw in."""
    headroom: int = 0
    """Characters to keep before the first cell, as far as there are any to spare."""

    @property
    def length(self) -> int:
        """How many characters the cells in view take."""
        return ceil(self.shown * self.tile)

    @property
    def margin(self) -> int:
        """How many characters come before the first cell in view."""
        spare = max(self.room - self.length, 0)
        kept = min(self.headroom, spare)
        return kept + (spare - kept) // 2

    @property
    def beyond(self) -> int:
        """How many cells come after those in view."""
        return self.cells - self.first - self.shown

    def fitted(self, cells: int, tile: float, room: int, headroom: int = 0) -> Axis:
        """Return this view for other sizes. One that scrolls keeps a margin, to say so in."""
        shown = cells
        if cells * tile > room:
            shown = min(max(int((room - 2) // tile), 1), cells)
            headroom = 0
        return Axis(self.first, shown, cells, tile, room, headroom).moved(0)

    def moved(self, by: int) -> Axis:
        """Return the view that many cells along, or as far as the board goes."""
        return self._replace(first=max(min(self.first + by, self.cells - self.shown), 0))

    def following(self, focus: int) -> Axis:
        """Return a view that keeps the focus a third of the way in, moving as little as it can."""
        lead = (self.shown - 1) // 3
        first = max(min(self.first, focus - lead), focus + lead + 1 - self.shown)
        return self.moved(first - self.first)

    def cell_at(self, character: int) -> int | None:
        index = int((character - self.margin) // self.tile)
        return self.first + index if 0 <= index < self.shown else None

    def start_of(self, cell: int) -> int:
        return self.margin + ceil((cell - self.first) * self.tile)

    def has_in_view(self, cell: int) -> bool:
        return self.first <= cell < self.first + self.shown
