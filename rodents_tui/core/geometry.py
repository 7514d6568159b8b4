"""Cells, the directions between them, and which of several is nearest."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from functools import cached_property
from typing import NamedTuple


class Direction(Enum):
    """One of the eight ways out of a cell. Only rodents use the diagonals."""

    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP_LEFT = (-1, -1)
    UP_RIGHT = (1, -1)
    DOWN_LEFT = (-1, 1)
    DOWN_RIGHT = (1, 1)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy
        self.is_diagonal = dx != 0 and dy != 0

    # Enum's own hash is written in Python, which a search would feel.
    __hash__ = object.__hash__

    @classmethod
    def of(cls, dx: int, dy: int) -> Direction | None:
        """Return the direction with the signs of that offset, or None for no offset."""
        return _BY_SIGNS.get(((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)))

    @property
    def opposite(self) -> Direction:
        return _BY_SIGNS[-self.dx, -self.dy]


_BY_SIGNS = {(direction.dx, direction.dy): direction for direction in Direction}


class Position(NamedTuple):
    """A cell: column, then row, from 0 at the top left."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def reading_order(self) -> tuple[int, int]:
        """A sort key: by row, then column."""
        return self.y, self.x

    def step(self, direction: Direction) -> Position:
        """Return the next cell in that direction."""
        x, y = self
        return tuple.__new__(Position, (x + direction.dx, y + direction.dy))  # Twice as fast.

    def squared_distance(self, other: Position) -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2


class Targets(tuple[Position, ...]):
    """Cells to choose the nearest from. That is quick even among thousands."""

    def nearest(self, start: Position, ignoring: Position | None = None) -> Position:
        """Return the nearest of these cells, with ties settled in reading order."""
        if len(self) == 1:
            return self[0]
        # Look in a growing square, for as long as that is cheaper than looking at every cell.
        reach = 1
        while (2 * reach + 1) ** 2 < len(self):
            if near := self.within(start, reach, ignoring):
                best = _nearest(start, near)
                # A cell outside the square is more than `reach` away, so it cannot be as near.
                if best.squared_distance(start) < (reach + 1) ** 2:
                    return best
            reach *= 2
        return _nearest(start, [cell for cell in self if cell != ignoring] if ignoring else self)

    def within(
        self, start: Position, reach: int, ignoring: Position | None = None
    ) -> list[Position]:
        """Return those that are at most that many cells away, across and down."""
        x, y = start
        if len(self) <= (2 * reach + 1) ** 2:
            near = [at for at in self if abs(at.x - x) <= reach and abs(at.y - y) <= reach]
        else:
            span, cells = range(-reach, reach + 1), self._as_set
            near = [
                Position(x + dx, y + dy) for dx in span for dy in span if (x + dx, y + dy) in cells
            ]
        return [cell for cell in near if cell != ignoring] if ignoring else near

    @cached_property
    def _as_set(self) -> frozenset[tuple[int, int]]:
        return frozenset(self)


def _nearest(start: Position, cells: Iterable[Position]) -> Position:
    x, y = start
    # Tuples compare by distance first, then by row, then by column.
    ranked = [((cell[0] - x) ** 2 + (cell[1] - y) ** 2, cell[1], cell) for cell in cells]
    return min(ranked)[-1]
