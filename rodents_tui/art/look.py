"""What one cell shows, in terms that hold for every tile size and theme."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class Sprite(NamedTuple):
    name: str
    mirrored: bool = False
    tint: str = "i"
    """The colour letter that a mark's or an effect's x stands for."""
    symbol: str = "?"
    """What to write instead, for a piece that has no sprite."""
    behind: bool = False
    """Does this mark lie on the floor, so that it does not hide the piece standing there?"""


class Slot(Enum):
    """Where on a tile a badge goes. Where there is room for only one, the first wins."""

    CENTRE = auto()
    BOTTOM_RIGHT = auto()
    BOTTOM_LEFT = auto()
    TOP_RIGHT = auto()
    TOP_LEFT = auto()


class Badge(NamedTuple):
    """A little text on a tile, such as a number. Text stays sharp where pixels would not."""

    text: str
    slot: Slot
    ink: str = "k"
    paper: str = "w"
    ascii: str = ""
    """The one character that stands for the whole cell in ASCII, if this badge changes it."""


class Look(NamedTuple):
    sprites: tuple[Sprite, ...] = ()
    """From the bottom up."""
    badges: tuple[Badge, ...] = ()

    def under(self, other: Look) -> Look:
        """Return this look with another laid over it."""
        return Look(self.sprites + other.sprites, self.badges + other.badges)


def number_badge(number: int, slot: Slot) -> Badge:
    text = str(number) if -10 < number < 100 else "99" if number > 0 else "-9"
    return Badge(text, slot, ascii=text if len(text) == 1 else "+" if number > 0 else "-")
