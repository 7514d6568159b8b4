"""Cells and the directions between them."""

from __future__ import annotations

from enum import Enum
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
