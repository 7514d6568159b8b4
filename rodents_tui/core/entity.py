"""What every piece is, and the three things a piece may be able to do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.rule import Rule

if TYPE_CHECKING:
    from rodents_tui.core.game import Game
    from rodents_tui.core.move import Move

_UNSET = object()


class Layer(IntEnum):
    """How the pieces in one cell stack. The top one is shown, and is the first a mover meets."""

    FLOOR = -1
    PAD = 0
    COIN = 1
    PELLET = 2
    WANDERER = 3
    HUNTER = 4
    SOLID = 5
    PLAYER = 6


@dataclass(eq=False)
class Entity(Rule):
    """A piece on the board, which faces the way it last moved.

    A new piece is one subclass. It sets the values that differ, here and in `Rule`, and
    overrides the question (`refusal`) and the hooks (`on_bump`, `make_room`, `on_arrival`) that
    it needs. It must be constructible with no arguments, and keep only immutable values in its
    attributes. Then it can be played, undone, saved, solved and audited as any other is.
    """

    # A slot, so that it is not among the attributes that `capture` keeps.
    __slots__ = ("_on_board",)

    symbol: ClassVar[str] = "?"
    """Its character in a map."""
    symbol_on_pad: ClassVar[str] = ""
    description: ClassVar[str] = ""
    """One line for a player who meets it. Without one, the docstring's first line is shown."""
    sprite: ClassVar[tuple[str, ...]] = ()
    """Rows of colour letters, for a piece from another package. With none, it is its letter."""
    layer: ClassVar[Layer] = Layer.SOLID
    fixed: ClassVar[bool] = False
    """Does it never move, change or go? Then a captured game can leave it out."""
    covers_pads: ClassVar[bool] = False
    precedence: ClassVar[int] = 0
    """In a word level, pieces can share a cell. The one with the highest precedence decides."""
    audit_rule: ClassVar[str] = ""
    """Its name in a level's `about`. The audit can switch that rule off. It then only blocks."""
    reads_counters: ClassVar[bool] = True
    """Might its rule read the game's count of moves, pushes or coins, or the way another piece
    faces? A search can prove that a level is lost only if none of its pieces does."""

    position: Position = Position(0, 0)  # noqa: RUF009 - a tuple, so safe to share
    facing: Direction = Direction.DOWN

    alive = True

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        own_interact = issubclass(cls, Interactable) and cls.interact is not Interactable.interact
        cls.acts_when_asked = own_interact or _consumes_unasked(cls)

    def __setattr__(self, name: str, value: object) -> None:
        # The board's journal hears of each change first, so that a turn can be taken back.
        board = getattr(self, "_on_board", None)
        if board is not None and vars(self).get(name, _UNSET) != value:
            board.record(self)
        object.__setattr__(self, name, value)

    def __getstate__(self) -> dict[str, Any]:
        """Leave the board behind when a piece is copied or pickled."""
        return vars(self)

    @property
    def token(self) -> str:
        """How a grid writes it."""
        return self.symbol

    @property
    def order(self) -> tuple[int, ...]:
        """A sort key: reading order, then top first. Facing settles the rest, so that the order
        depends on nothing that a captured game leaves out."""
        (x, y), facing = self.position, self.facing
        return y, x, -self.layer, facing.dx, facing.dy

    def symbol_over(self, below: Sequence[Entity]) -> str:
        """Return its character when it stands on those pieces, or "" to let them show."""
        if self.symbol_on_pad and any(piece.layer is Layer.PAD for piece in below):
            return self.symbol_on_pad
        return self.symbol

    def capture(self) -> PieceState:
        """Return this piece as an immutable value."""
        extras = vars(self).copy()
        position, facing = extras.pop("position"), extras.pop("facing")
        return PieceState(type(self), position, facing, tuple(extras.items()))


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


class Interactable(ABC):  # noqa: B024 - a capability, though its one method has a default
    """A piece that can be met in one call, which asks and acts at once."""

    def interact(self, move: Move) -> bool:
        """May `move.mover` come in? If so, do whatever its coming causes.

        A piece may override this in place of `refusal` and the hooks. It is then called as the
        move is made, and if it refuses, whatever else the move had done is taken back.
        """
        assert isinstance(self, Entity)
        return move.meet(self)


class Consumable(ABC):
    """A piece that can take a mover out of play."""

    def accepts(self, move: Move) -> bool:
        """Would `consume` take this mover? This must change nothing. It may be left out."""
        return False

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


def _consumes_unasked(kind: type) -> bool:
    """Has a class a `consume` with no `accepts` written to match it?"""
    if not issubclass(kind, Consumable):
        return False
    for ancestor in kind.__mro__:
        if "accepts" in vars(ancestor):
            return False
        if "consume" in vars(ancestor):
            return True
    return False
