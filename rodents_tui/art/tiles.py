"""Turn pixels and glyphs into styled text for a terminal: tiles of each size, and posters."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import ceil

from rich.segment import Segment
from rich.style import Style

from rodents_tui.art.look import Anchor, Badge, Depth, Look
from rodents_tui.art.painting import paint
from rodents_tui.art.sheets import glyph, palette
from rodents_tui.core.words import Word

Char = tuple[str, str, str]
"""A character, and the colours of its ink and its paper, as #rrggbb."""
Tile = tuple[tuple[Segment, ...], ...]


class TileSet(ABC):
    """One size of tile, and the way to draw a look in it."""

    def __init__(self, name: str, width: int, pitch: float) -> None:
        self.name = name
        self.width = width
        """In columns of the terminal."""
        self.pitch = pitch
        """Rows of the terminal from one row of cells to the next. It may end in a half."""
        self.height = ceil(pitch)
        """The rows of the terminal that one tile by itself takes."""
        self.cells_in_a_band = 1 if pitch == self.height else 2
        """How many cells, one above another, end on a whole row of the terminal."""

    def size_of(self, cells: tuple[int, int]) -> tuple[int, int]:
        """Return the columns and rows that a board takes, given its width and height in cells."""
        return cells[0] * self.width, ceil(cells[1] * self.pitch)

    @abstractmethod
    def chars(self, look: Look, theme: str, scenery: str = "") -> list[list[Char]]:
        """Return the rows of a tile."""

    def band(self, looks: Sequence[Look], theme: str, scenery: str = "") -> list[list[Char]]:
        """Return the rows of some tiles, one above another."""
        return [row for look in looks for row in self.chars(look, theme, scenery)]


class PixelTiles(TileSet):
    """Pixel art, two pixels to a character. With an odd height, two cells share a row of text."""

    def __init__(self, name: str, width: int, height: int) -> None:
        super().__init__(name, width, height / 2)
        self._pixels_high = height

    def chars(self, look: Look, theme: str, scenery: str = "") -> list[list[Char]]:
        return self.band([look], theme, scenery)

    def band(self, looks: Sequence[Look], theme: str, scenery: str = "") -> list[list[Char]]:
        pixels: list[list[str]] = []
        texts = []
        for look in looks:
            painting = paint(look, self.width, theme, scenery, self._pixels_high)
            first_whole_row = ceil(len(pixels) / 2)
            pixels += painting.pixels
            for label in painting.labels:
                if 0 <= label.row < self._pixels_high // 2:
                    texts.append((first_whole_row + label.row, label))
        if len(pixels) % 2:
            pixels.append([palette(theme)["_"]] * self.width)
        rows = half_blocks(pixels)
        for y, label in texts:
            for x, character in enumerate(label.text, label.column):
                if 0 <= x < self.width:
                    rows[y][x] = character, label.ink, label.paper
        return rows


class TextTiles(TileSet):
    """Two columns of text. A badge takes the second, or both if it needs them."""

    def __init__(self) -> None:
        super().__init__("text", 2, 1)

    def chars(self, look: Look, theme: str, scenery: str = "") -> list[list[Char]]:
        colours = palette(theme, scenery)
        text, ink, paper = _glyph(look, self.name)
        row = [(character, colours[ink], colours[paper]) for character in text.ljust(2)]
        if any(sprite.kind is Word for sprite in look.sprites):
            return [row]  # A badge would hide half of the word.
        if badge := _foremost(each for each in look.badges if self.width in each.widths):
            is_whole = badge.text.lstrip("-").isdigit() and not look.shows_you
            label = badge.text if is_whole else badge.text[-1]
            row[-len(label) :] = [(c, colours[badge.ink], colours[badge.paper]) for c in label]
        return [row]


class AsciiTiles(TileSet):
    """One plain character."""

    def __init__(self) -> None:
        super().__init__("ascii", 1, 1)

    def chars(self, look: Look, theme: str, scenery: str = "") -> list[list[Char]]:
        colours = palette(theme, scenery)
        text, ink, paper = _glyph(look, self.name)
        if badge := _foremost(each for each in look.badges if each.ascii):
            text, ink, paper = badge.ascii, badge.ink, badge.paper
        return [[(text[0], colours[ink], colours[paper])]]


_ALL_TILES = (
    *(PixelTiles(f"{side}x{side}", side, side) for side in (16, 12, 8, 6)),
    PixelTiles("5x4", 5, 4),
    PixelTiles("4x4", 4, 4),
    PixelTiles("4x3", 4, 3),
    TextTiles(),
    AsciiTiles(),
)
TILE_SETS = {tiles.name: tiles for tiles in _ALL_TILES}
"""From the largest to the smallest."""
SHORT_TILE_SETS = {
    f"{side}x{side}": PixelTiles(f"{side}x{side}", side, side - 1) for side in (16, 12, 8)
}
"""The large tiles, one pixel less high, for a board that must leave room for a wall above it."""


def largest_fit(cells: tuple[int, int], room: tuple[int, int]) -> TileSet:
    """Return the largest tiles in which a board fits. One that must scroll gets text."""
    for tiles in TILE_SETS.values():
        columns, rows = tiles.size_of(cells)
        if columns <= room[0] and rows <= room[1]:
            return tiles
    return TILE_SETS["text"]


def draw(look: Look, tiles: TileSet, theme: str, scenery: str = "") -> Tile:
    """Return one look as rows of styled text."""
    return draw_band((look,), tiles, theme, scenery)


@lru_cache(maxsize=4096)
def draw_band(looks: tuple[Look, ...], tiles: TileSet, theme: str, scenery: str = "") -> Tile:
    """Return some looks, one above another, as rows of styled text."""
    return tuple(map(segments, tiles.band(looks, theme, scenery)))


def half_blocks(pixels: Sequence[Sequence[str]]) -> list[list[Char]]:
    # One colour is a space on that paper, because some terminals leave gaps around blocks.
    return [
        [(" " if a == b else "▄", b, a) for a, b in zip(upper, lower, strict=True)]
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def segments(row: Sequence[Char]) -> tuple[Segment, ...]:
    return tuple(
        Segment("".join(char[0] for char in run), _style(ink, paper))
        for (ink, paper), run in groupby(row, key=lambda char: char[1:])
    )


def style(ink: str, paper: str, theme: str) -> Style:
    """Return the style of two colour letters."""
    return _style(palette(theme)[ink], palette(theme)[paper])


@cache
def _style(ink: str, paper: str) -> Style:
    return Style(color=ink, bgcolor=paper)


def _foremost(badges: Iterable[Badge]) -> Badge | None:
    return min(badges, key=lambda badge: list(Anchor).index(badge.anchor), default=None)


def _glyph(look: Look, column: str) -> tuple[str, str, str]:
    """Return a look's text from a column of glyphs.txt, with the letters of its ink and paper."""
    text, ink, paper = "  ", "_", "_"
    has_piece = False
    for sprite in look.sprites:
        is_mark = sprite.depth in (Depth.FLOOR_MARK, Depth.MARK)
        stand_ins = {"x": sprite.tint, "+": sprite.label_ink, "*": sprite.label_paper}
        for name in filter(None, (sprite.name, sprite.worn)):
            own = glyph(name)
            written = own.text if column == "text" else own.ascii
            # There is room for only one glyph, so a mark may colour a piece but never replace it.
            if is_mark and has_piece and own.text != "?":
                continue
            if sprite.symbol and not is_mark:
                text = sprite.symbol
            elif written != "?":
                pairs = zip(written.replace("~", " "), text.ljust(2), strict=False)
                text = "".join(below if above == "?" else above for above, below in pairs)
            if own.ink != "?":
                ink = stand_ins.get(own.ink, own.ink)
            if own.paper != "?":
                paper = stand_ins.get(own.paper, own.paper)
        has_piece = has_piece or sprite.is_piece
    return text, ink, paper


class Poster:
    """A picture for a terminal: pixels in colour letters, two to a character, with text over them.

    Places are in columns and rows. A row may be a half, such as 2.5, which is one pixel.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._pixels: dict[tuple[int, int], str] = {}
        self._text: dict[tuple[int, int], tuple[str, str]] = {}

    def fill(self, x: int, y: float, width: int, height: float, colour: str) -> None:
        for line in range(round(2 * y), round(2 * (y + height))):
            for column in range(x, x + width):
                self._pixels[column, line] = colour
                self._text.pop((column, line // 2), None)

    def stamp(self, x: int, y: float, sprite: Iterable[str]) -> None:
        """Draw rows of colour letters, in which a dot is see-through."""
        for line, row in enumerate(sprite):
            for column, colour in enumerate(row, x):
                if colour != ".":
                    self.fill(column, y + line / 2, 1, 0.5, colour)

    def write(self, x: int, y: int, text: str, ink: str) -> None:
        for column, character in enumerate(text, x):
            self._text[column, y] = character, ink

    def row(self, y: int, theme: str, scenery: str = "") -> list[Char]:
        colours, chars = palette(theme, scenery), []
        for x in range(self.width):
            upper, lower = (colours[self._pixels.get((x, 2 * y + half), "_")] for half in (0, 1))
            if written := self._text.get((x, y)):
                chars.append((written[0], colours[written[1]], upper))
            else:
                chars.append((" " if upper == lower else "▄", lower, upper))
        return chars
