"""What one cell shows, in terms that hold for every tile size and theme."""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from typing import NamedTuple

# Ranges of tile widths, in columns.
ANY_TILES = range(1, 17)
TEXT_TILES = range(1, 3)
PIXEL_TILES = range(4, 17)
SMALL_PIXEL_TILES = range(4, 6)
LARGE_PIXEL_TILES = range(6, 17)


class Depth(IntEnum):
    """What is painted over what, from the bottom up."""

    GROUND = auto()
    FLOOR_MARK = auto()
    PIECE = auto()
    MARK = auto()
    YOU = auto()
    """A piece that obeys the keys. No mark covers it."""
    EFFECT = auto()


class Sprite(NamedTuple):
    """One drawing in a cell, and how it is painted."""

    name: str
    """A drawing in the sheets. One that they lack, such as "a:b", falls back on "a"."""
    depth: Depth = Depth.MARK
    mirrored: bool = False
    tint: str = "i"
    """The colour letter that the drawing's x stands for."""
    opacity: float = 1
    shift: tuple[float, float] = (0, 0)
    """How far right and down it lies, in cells. What falls outside the cell is not drawn."""
    kind: type | None = None
    """The class of the piece that it shows."""
    rows: tuple[str, ...] = ()
    """The piece's own drawing, of any size, in place of one from the sheets."""
    symbol: str = ""
    """The piece's own letter, in place of a glyph from the sheets."""
    worn: str = ""
    """A second drawing, which lies over the first and moves with it."""
    label: str = ""
    """Letters to write on it."""
    label_ink: str = "k"
    label_paper: str = "W"
    """The colour letters of the label. A drawing's + and * stand for them."""
    icon: str = ""
    """A drawing of half the size, above any label. Only large tiles have room for it."""

    @property
    def is_piece(self) -> bool:
        return self.depth in (Depth.PIECE, Depth.YOU)


class Anchor(Enum):
    """Where on a tile a badge goes: halves of the way across, and of the way down.

    Where there is room for only one badge, the first of these wins.
    """

    CENTRE = 1, 1
    BOTTOM_RIGHT = 2, 2
    BOTTOM_LEFT = 0, 2
    TOP_RIGHT = 2, 0
    TOP_LEFT = 0, 0
    TOP = 1, 0
    BOTTOM = 1, 2
    LEFT = 0, 1
    RIGHT = 2, 1


class Badge(NamedTuple):
    """A little text on a tile, such as a number. Text stays sharp where pixels would not."""

    text: str
    anchor: Anchor
    ink: str = "k"
    paper: str = "w"
    ascii: str = ""
    """The one character that stands for the whole cell in ASCII, if this badge changes it."""
    widths: range = ANY_TILES
    """The widths of the tiles that show it. On others it would hide more than it tells."""
    full_text: str = ""
    """What it says in place of `text`, on a tile that has a row to spare for that."""


class Look(NamedTuple):
    """All that a cell shows: drawings, with text over them."""

    sprites: tuple[Sprite, ...] = ()
    """Those of one depth are painted in this order."""
    badges: tuple[Badge, ...] = ()

    def under(self, other: Look) -> Look:
        """Return this look with another laid over it."""
        return Look(self.sprites + other.sprites, self.badges + other.badges)

    @property
    def shows_you(self) -> bool:
        return any(sprite.depth is Depth.YOU for sprite in self.sprites)


def number_badge(number: int, anchor: Anchor) -> Badge:
    """Return a badge of at most two characters. In ASCII, a longer number shows only its sign."""
    text = str(min(max(number, -9), 99))
    if len(text) == 1:
        return Badge(text, anchor, ascii=text)
    return Badge(text, anchor, ascii="+" if number > 0 else "-")
