"""What every piece is, and the three things a piece may be able to do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from rodents_tui.core.geometry import Direction, Position

if TYPE_CHECKING:
    from rodents_tui.core.game import Game
    from rodents_tui.core.turn import Move


class Layer(IntEnum):
    """How the pieces in one cell stack. The top one is shown, and is the first a mover meets."""

    PAD = 0
    COIN = 1
    PELLET = 2
    WANDERER = 3
    HUNTER = 4
    SOLID = 5
    PLAYER = 6


@dataclass(eq=False)
class Entity:
    """A piece on the board, which faces the way it last moved.

    The engine never asks what class a piece is. It asks the small questions below, which
    a subclass answers by overriding them. A subclass must be constructible with no
    arguments, and keep only immutable values in its attributes, so that it can be captured.
    """

    symbol: ClassVar[str] = "?"
    """Its character in a map."""
    symbol_on_pad: ClassVar[str] = ""
    name: ClassVar[str] = "piece"
    layer: ClassVar[Layer] = Layer.SOLID
    solid: ClassVar[bool] = True
    """Is its cell closed to a rodent?"""
    fixed: ClassVar[bool] = False
    """Does it never move, change or go? Then a captured game can leave it out."""
    is_player: ClassVar[bool] = False
    pushable: ClassVar[bool] = False
    compactable: ClassVar[bool] = False
    collects_coins: ClassVar[bool] = False
    covers_pads: ClassVar[bool] = False
    opens_doors: ClassVar[bool] = False

    position: Position = Position(0, 0)  # noqa: RUF009 - a tuple, so safe to share
    facing: Direction = Direction.DOWN

    @property
    def order(self) -> tuple[int, ...]:
        """A sort key: reading order, then top first. Facing settles the rest, so that the
        order depends on nothing that a captured game leaves out."""
        return self.position.y, self.position.x, -self.layer, self.facing.dx, self.facing.dy

    def symbol_over(self, below: Sequence[Entity]) -> str:
        """Return its character when it stands on those pieces, or "" to let them show."""
        if self.symbol_on_pad and any(piece.layer is Layer.PAD for piece in below):
            return self.symbol_on_pad
        return self.symbol

    def capture(self) -> PieceState:
        """Return this piece as an immutable value."""
        extras = [item for item in vars(self).items() if item[0] not in ("position", "facing")]
        return PieceState(type(self), self.position, self.facing, tuple(extras))


class PieceState(NamedTuple):
    """A captured piece. `extras` holds its own attributes, by name."""

    kind: type[Entity]
    position: Position
    facing: Direction
    extras: tuple[tuple[str, Hashable], ...] = ()

    def restore(self) -> Entity:
        """Return a new piece in this state."""
        piece = self.kind()
        vars(piece).update(self.extras, position=self.position, facing=self.facing)
        return piece


class Interactable(ABC):
    """A piece with its own answer to a mover. Any other just blocks, if it is solid."""

    @abstractmethod
    def interact(self, move: Move) -> bool:
        """May `move.mover` come in? If so, do whatever its coming causes."""


class Consumable(ABC):
    """A piece that can take a mover out of play."""

    @abstractmethod
    def consume(self, move: Move) -> bool:
        """Take `move.mover` out of play if this piece accepts it; return whether it did."""


class Updatable(ABC):
    """A piece that acts once at the end of every turn."""

    @abstractmethod
    def update(self, game: Game) -> None:
        """Advance by one turn, or raise `IllegalValueError`."""

    @abstractmethod
    def value_correction(self) -> None:
        """Put right whatever made `update` raise."""


class IllegalValueError(ValueError):
    """An updatable piece found a value it cannot work with in one of its attributes."""

    def __init__(self, attribute: str, value: object) -> None:
        super().__init__(attribute, value)
        self.attribute = attribute
        self.value = value

    def __str__(self) -> str:
        return f"{self.attribute} {self.value}"
