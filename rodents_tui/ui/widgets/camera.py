"""Which cells of a board are in view, along one axis."""

from __future__ import annotations

from typing import NamedTuple


class Axis(NamedTuple):
    first: int = 0
    """The first cell in view."""
    shown: int = 0
    """How many cells are in view."""
    tile: int = 1
    """Characters to a cell."""
    room: int = 0
    """Characters there are to draw in."""

    @property
    def margin(self) -> int:
        return max(self.room - self.shown * self.tile, 0) // 2

    def following(self, focus: int, cells: int, tile: int, room: int) -> Axis:
        """Return a view that keeps the focus a third of the way in, moving as little as it can."""
        shown = min(cells, max(room // tile, 1))
        lead = (shown - 1) // 3
        first = max(min(self.first, focus - lead), focus + lead + 1 - shown)
        return Axis(max(min(first, cells - shown), 0), shown, tile, room)

    def cell_at(self, character: int) -> int | None:
        index = (character - self.margin) // self.tile
        return self.first + index if 0 <= index < self.shown else None

    def start_of(self, cell: int) -> int:
        return self.margin + (cell - self.first) * self.tile
