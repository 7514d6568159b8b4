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

    @classmethod
    def of(cls, dx: int, dy: int) -> Direction | None:
        """Return the direction with the signs of that offset, or None for no offset."""
        signs = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
        return next((direction for direction in cls if direction.value == signs), None)

    @property
    def is_diagonal(self) -> bool:
        return self.dx != 0 and self.dy != 0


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
        return Position(self.x + direction.dx, self.y + direction.dy)

    def squared_distance(self, other: Position) -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2
