"""Pieces as another package might write them. A fixture holds their names: keep those."""

from dataclasses import dataclass
from enum import Enum, Flag, IntEnum, StrEnum
from fractions import Fraction
from typing import NamedTuple

from rodents_tui.core import LEGEND, Box, Direction, Entity, Level, Position, Updatable


class Mood(Enum):
    CALM = object()


class Heat(IntEnum):
    WARM = 1


class Shade(StrEnum):
    DARK = "dark"


class Sides(Flag):
    NEAR = 1
    FAR = 2


class Link(NamedTuple):
    end: Position
    way: Direction


@dataclass(frozen=True, slots=True)
class Charge:
    amount: float


class Spark(Entity):
    """In no legend, and with a coin's symbol."""

    symbol = "c"


class Crate(Box):
    """Has a box's symbol."""


@dataclass(eq=False)
class Diary(Entity, Updatable):
    """Has a box's symbol too. It remembers where the player has been, and throws a spark."""

    symbol = "B"

    trail: tuple = ()
    held: object = (
        (None, True, 1, 1.0, "1", b"1", Fraction(1, 3), ()),
        (Mood.CALM, Heat.WARM, Shade.DARK, Sides.NEAR | Sides.FAR, Sides(0)),
        frozenset({Link(Position(1, 2), Direction.UP_LEFT)}),
        Charge(float("inf")),
        Spark,
    )

    def update(self, game):
        if not self.trail:
            game.board.add(Spark(), self.position.step(Direction.LEFT))
        self.trail += ((game.player.position, game.player.facing),)

    def value_correction(self):
        pass


LEVEL = Level(("P.Y..F", "B.c..Z"), legend={**LEGEND, "Y": (Crate,), "Z": (Diary,)})
