"""The grid, where each piece is on it, and a journal of how that changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from operator import attrgetter
from typing import Any, TypeVar

from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.rule import Rule

Kind = TypeVar("Kind")
Group = dict[int, Entity]
"""The pieces of one class, by identity."""
Change = tuple[Entity, bool, dict[str, Any]]
"""A piece, whether it was on the board, and its attributes, all from before it changed."""

FLOOR = "."
OUTSIDE = "_"
"""How a grid writes the solid outside."""

by_order = attrgetter("order")


class Selection:
    """The pieces of every class that passes a test. The board keeps it up to date."""

    def __init__(self, test: Callable[[type[Entity]], object]) -> None:
        self.test = test
        self.groups: list[Group] = []

    def __len__(self) -> int:
        return sum(map(len, self.groups))

    def pieces(self) -> list[Entity]:
        """Return them in no order."""
        found: list[Entity] = []
        for group in self.groups:
            found += group.values()
        return found


class Board:
    """A rectangle of cells, each holding any number of pieces. Outside it is solid.

    Pieces are tracked by identity: two rodents in one cell may be equal, yet they are two.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.revision = 0
        """Goes up whenever a piece is added, moved or removed."""
        self.stacks: dict[Position, list[Entity]] = {
            Position(x, y): [] for y, x in product(range(height), range(width))
        }
        """Each cell's pieces, top first, with one standing for a whole heap. Do not change it."""
        self.heaped: type[Entity] | None = None
        """A class whose pieces are all alike, and may pile up by the thousand."""
        self.heaps: dict[Position, list[Entity]] = {}
        self.replaced_rules: Mapping[type[Entity], Rule] = {}
        """The rule of each class that does not follow its own: see `Game.rule_of`."""
        self.unfixed: frozenset[type[Entity]] = frozenset()
        """The classes that say they are fixed, but which words could move or remove."""
        self.journal: list[Change] = []
        self.touched: Group = {}
        """The pieces that have changed, until someone empties this."""
        self._kinds: dict[type[Entity], Group] = {}
        self._selections: list[Selection] = []
        self._by_class: dict[type, Selection] = {}
        self._changeable = self.select(lambda kind: not self.is_fixed(kind))

    def __contains__(self, piece: Entity) -> bool:
        return id(piece) in self._kinds.get(type(piece), ())

    def __str__(self) -> str:
        return "\n".join(self.rows())

    def __getstate__(self) -> dict[str, Any]:
        """Return what a copy is rebuilt from. Its pieces will have new identities."""
        names = "width", "height", "heaped", "replaced_rules", "unfixed"
        pieces = [piece for cell in self.stacks for piece in self.at(cell)]
        return {"pieces": pieces, **{name: getattr(self, name) for name in names}}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Board.__init__(self, state["width"], state["height"])
        self.heaped, self.unfixed = state["heaped"], state["unfixed"]
        self.replaced_rules = state["replaced_rules"]
        for piece in state["pieces"]:
            self.add(piece.capture().restore())

    def in_bounds(self, position: Position) -> bool:
        return position in self.stacks

    def is_open(self, position: Position) -> bool:
        """Is that cell on the board, with nothing solid in it?"""
        stack = self.stacks.get(position)
        for piece in stack or ():
            if self.replaced_rules.get(type(piece), piece).solid:
                return False
        return stack is not None

    def is_fixed(self, kind: type[Entity]) -> bool:
        return kind.fixed and kind not in self.unfixed

    def can_move(self, piece: Entity, direction: Direction) -> bool:
        """Is the next cell open, so that the piece could go there without pushing?"""
        return self.is_open(piece.position.step(direction))

    def at(self, position: Position) -> tuple[Entity, ...]:
        """Return the pieces in a cell, top first."""
        stack = self.stacks.get(position, ())
        if heap := self.heaps.get(position):
            return tuple(
                each for piece in stack for each in (heap if piece is heap[0] else [piece])
            )
        return tuple(stack)

    def find(self, kind: type[Kind]) -> list[Kind]:
        """Return every piece of a class or a capability, in reading order."""
        found: list[Any] = self.of_class(kind).pieces()
        return sorted(found, key=by_order) if len(found) > 1 else found

    def count(self, kind: type) -> int:
        """Return how many pieces of a class or a capability there are."""
        return len(self.of_class(kind))

    def changeable(self) -> list[Entity]:
        """Return every piece that is not fixed, in reading order."""
        return sorted(self._changeable.pieces(), key=by_order)

    def of_class(self, kind: type) -> Selection:
        if kind not in self._by_class:
            self._by_class[kind] = self.select(lambda each: issubclass(each, kind))
        return self._by_class[kind]

    def select(self, test: Callable[[type[Entity]], object]) -> Selection:
        """Return a selection of classes, which lasts as long as the board does."""
        selection = Selection(test)
        selection.groups = [group for kind, group in self._kinds.items() if test(kind)]
        self._selections.append(selection)
        return selection

    def add(self, piece: Entity, position: Position | None = None) -> None:
        """Put a piece on the board: in the given cell, or else at its own position."""
        position = piece.position if position is None else position
        if position not in self.stacks:
            raise self._outside(position)
        if type(piece) not in self._kinds:
            group = self._kinds[type(piece)] = {}
            for selection in self._selections:
                if selection.test(type(piece)):
                    selection.groups.append(group)
        self.record(piece)
        self._enter(piece, position)
        self._kinds[type(piece)][id(piece)] = piece
        object.__setattr__(piece, "_on_board", self)

    def remove(self, piece: Entity) -> None:
        self.record(piece)
        del self._kinds[type(piece)][id(piece)]
        self._leave(piece)

    def move(self, piece: Entity, position: Position, facing: Direction | None = None) -> None:
        """Put a piece in another cell, asking no one. `Move` is what applies the rules."""
        if position not in self.stacks:
            raise self._outside(position)
        self.record(piece)
        self._leave(piece)
        self._enter(piece, position)
        if facing:
            piece.__dict__["facing"] = facing

    def record(self, piece: Entity) -> None:
        """Note how a piece stands, just before it changes."""
        identity = id(piece)
        self.journal.append((piece, identity in self._kinds[type(piece)], piece.__dict__.copy()))
        self.touched[identity] = piece

    def roll_back(self, length: int) -> None:
        """Undo the latest changes, until the journal is that long."""
        journal = self.journal
        while len(journal) > length:
            piece, was_here, before = journal.pop()
            group, attributes = self._kinds[type(piece)], piece.__dict__
            is_here = id(piece) in group
            if is_here != was_here or attributes["position"] != before["position"]:
                if is_here:
                    self._leave(group.pop(id(piece)))
                if was_here:
                    self._enter(piece, before["position"])
                    group[id(piece)] = piece
            attributes.clear()
            attributes.update(before)
            self.touched[id(piece)] = piece

    def rows(self) -> list[str]:
        """Return the board in the map legend, each cell showing its top piece."""
        return self._written(top_symbol, "")

    def cells(self) -> list[str]:
        """Return the board as a grid writes it, with every piece of each cell."""
        return self._written(_all_tokens, " ")

    def _written(self, write: Callable[[Sequence[Entity]], str], between: str) -> list[str]:
        return [
            between.join(write(self.at(Position(x, y))) for x in range(self.width))
            for y in range(self.height)
        ]

    def _outside(self, position: Position) -> ValueError:
        return ValueError(f"{position} is outside the {self.width} × {self.height} board")

    def _enter(self, piece: Entity, position: Position) -> None:
        piece.__dict__["position"] = position  # Not by assignment, which would record it again.
        self.revision += 1
        if type(piece) is self.heaped:
            heap = self.heaps.setdefault(position, [])
            heap.append(piece)
            if len(heap) > 1:
                return
        stack = self.stacks[position]
        index = len(stack)
        while index and stack[index - 1].layer < piece.layer:
            index -= 1
        stack.insert(index, piece)

    def _leave(self, piece: Entity) -> None:
        self.revision += 1
        stack, successor = self.stacks[piece.position], []
        if type(piece) is self.heaped:
            heap = self.heaps[piece.position]
            index = len(heap) - 1 if heap[-1] is piece else _index(heap, piece)
            del heap[index]
            if index:
                return
            if not (successor := heap[:1]):
                del self.heaps[piece.position]
        index = 0 if stack[0] is piece else _index(stack, piece)
        stack[index : index + 1] = successor


def _index(pieces: list[Entity], piece: Entity) -> int:
    return next(index for index, each in enumerate(pieces) if each is piece)


def top_symbol(stack: Sequence[Entity]) -> str:
    """Return the map character that shows some pieces, given top first."""
    for index, piece in enumerate(stack):
        if symbol := piece.symbol_over(stack[index + 1 :]):
            return symbol
    return FLOOR


def _all_tokens(stack: Sequence[Entity]) -> str:
    return "+".join(sorted(piece.token for piece in stack if piece.token)) or FLOOR
