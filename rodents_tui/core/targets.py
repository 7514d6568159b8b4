"""The nearest of some cells, found quickly even among thousands."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from rodents_tui.core.geometry import Position


class Targets(tuple[Position, ...]):
    def nearest(self, start: Position) -> Position:
        """Return the nearest of these cells, with ties settled in reading order."""
        if len(self) == 1:
            return self[0]
        # Look in a growing square, for as long as that is cheaper than looking at every cell.
        reach = 1
        while (2 * reach + 1) ** 2 < len(self):
            if near := self.within(start, reach):
                best = _nearest(start, near)
                # A cell outside the square is more than `reach` away, so it cannot be as near.
                if best.squared_distance(start) < (reach + 1) ** 2:
                    return best
            reach *= 2
        return _nearest(start, self)

    def within(self, start: Position, reach: int) -> list[Position]:
        """Return those that are at most that many cells away, across and down."""
        x, y = start
        if len(self) <= (2 * reach + 1) ** 2:
            return [at for at in self if abs(at.x - x) <= reach and abs(at.y - y) <= reach]
        span, cells = range(-reach, reach + 1), self._as_set
        return [Position(x + dx, y + dy) for dx in span for dy in span if (x + dx, y + dy) in cells]

    @cached_property
    def _as_set(self) -> frozenset[tuple[int, int]]:
        return frozenset(self)


def _nearest(start: Position, cells: Iterable[Position]) -> Position:
    x, y = start
    return min([((at[0] - x) ** 2 + (at[1] - y) ** 2, at[1], at) for at in cells])[2]
