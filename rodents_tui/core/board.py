"""The grid, and where each piece is on it."""

from __future__ import annotations

from typing import TypeVar

from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Direction, Position

Kind = TypeVar("Kind")

FLOOR = "."


class Board:
    """A rectangle of cells, each holding any number of pieces. Outside it is solid.

    Pieces are tracked by identity: two rodents in one cell may be equal, yet they are two.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.revision = 0
        """Goes up whenever a piece is added, moved or removed."""
        self._cells: dict[Position, list[Entity]] = {}
        self._kinds: dict[type[Entity], dict[int, Entity]] = {}

    def __contains__(self, piece: Entity) -> bool:
        return id(piece) in self._kinds.get(type(piece), ())

    def __str__(self) -> str:
        return "\n".join(self.rows())

    def in_bounds(self, position: Position) -> bool:
        return 0 <= position.x < self.width and 0 <= position.y < self.height

    def is_open(self, position: Position) -> bool:
        """Is that cell on the board, with nothing solid in it?"""
        for piece in self._cells.get(position, ()):
            if piece.solid:
                return False
        return self.in_bounds(position)

    def can_move(self, piece: Entity, direction: Direction) -> bool:
        """Is the next cell open, so that the piece could go there without pushing?"""
        return self.is_open(piece.position.step(direction))

    def at(self, position: Position) -> tuple[Entity, ...]:
        """Return the pieces in a cell, top first."""
        return tuple(self._cells.get(position, ()))

    def find(self, kind: type[Kind]) -> list[Kind]:
        """Return every piece of a class or a capability, in reading order."""
        found = [
            piece
            for each, pieces in self._kinds.items()
            if issubclass(each, kind)
            for piece in pieces.values()
        ]
        found.sort(key=lambda piece: piece.order)
        return [piece for piece in found if isinstance(piece, kind)]

    def count(self, kind: type) -> int:
        """Return how many pieces of a class or a capability there are."""
        return sum(len(pieces) for each, pieces in self._kinds.items() if issubclass(each, kind))

    def changeable(self) -> list[Entity]:
        """Return every piece that is not fixed, in reading order."""
        groups = (pieces.values() for each, pieces in self._kinds.items() if not each.fixed)
        return sorted((piece for group in groups for piece in group), key=lambda p: p.order)

    def add(self, piece: Entity, position: Position | None = None) -> None:
        """Put a piece on the board: in the given cell, or else at its own position."""
        self._enter(piece, piece.position if position is None else position)
        self._kinds.setdefault(type(piece), {})[id(piece)] = piece

    def remove(self, piece: Entity) -> None:
        del self._kinds[type(piece)][id(piece)]
        self._leave(piece, piece.position)

    def move(self, piece: Entity, position: Position) -> None:
        """Put a piece in another cell, asking no one. `Move` is what applies the rules."""
        source = piece.position
        self._enter(piece, position)
        self._leave(piece, source)

    def rows(self) -> list[str]:
        """Return the board in the map legend, each cell showing its top piece."""
        return [
            "".join(self._symbol(Position(x, y)) for x in range(self.width))
            for y in range(self.height)
        ]

    def _symbol(self, position: Position) -> str:
        pieces = self.at(position)
        for index, piece in enumerate(pieces):
            if symbol := piece.symbol_over(pieces[index + 1 :]):
                return symbol
        return FLOOR

    def _enter(self, piece: Entity, position: Position) -> None:
        if not self.in_bounds(position):
            raise ValueError(f"{position} is outside the {self.width} × {self.height} board")
        piece.position = position
        cell = self._cells.setdefault(position, [])
        cell.append(piece)
        if len(cell) > 1 and cell[-2].layer < piece.layer:
            cell.sort(key=lambda each: -each.layer)
        self.revision += 1

    def _leave(self, piece: Entity, position: Position) -> None:
        cell = self._cells[position]
        del cell[next(index for index, each in enumerate(cell) if each is piece)]
        self.revision += 1
