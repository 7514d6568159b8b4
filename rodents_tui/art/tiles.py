"""Turn a cell's look into styled text, at each of the five tile sizes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from rodents_tui.art.look import Badge, Look, Slot, Sprite
from rodents_tui.art.sheets import palette, sheet

Char = tuple[str, str, str]
"""A character, and the colour letters of its ink and its paper."""
Tile = tuple[tuple[Segment, ...], ...]


class TileSet(ABC):
    def __init__(self, name: str, width: int, height: int) -> None:
        self.name = name
        self.width = width
        """In columns of the terminal, as `height` is in its rows."""
        self.height = height

    @abstractmethod
    def chars(self, look: Look) -> list[list[Char]]:
        """Return the rows of a tile."""


class PixelTiles(TileSet):
    """Pixel art, two pixels to a character."""

    def __init__(self, side: int) -> None:
        super().__init__(f"{side}x{side}", side, side // 2)

    def chars(self, look: Look) -> list[list[Char]]:
        art = sheet(self.name)
        pixels = [["_"] * self.width for _ in range(self.width)]
        badges = list(look.badges)
        # The first sprite is the ground, and stays at the bottom.
        for sprite in (*look.sprites[:1], *sorted(look.sprites[1:], key=lambda s: not s.behind)):
            if sprite.name in art:
                _paint(pixels, art[sprite.name], sprite)
            else:
                badges.insert(0, Badge(sprite.symbol, Slot.CENTRE))
        rows = half_blocks(pixels)
        for badge in badges:
            x, y = self._place(badge)
            rows[y][x : x + len(badge.text)] = [(c, badge.ink, badge.paper) for c in badge.text]
        return rows

    def _place(self, badge: Badge) -> tuple[int, int]:
        right, bottom = self.width - len(badge.text), self.height - 1
        return {
            Slot.CENTRE: (right // 2, self.height // 2),
            Slot.BOTTOM_RIGHT: (right, bottom),
            Slot.BOTTOM_LEFT: (0, bottom),
            Slot.TOP_RIGHT: (right, 0),
            Slot.TOP_LEFT: (0, 0),
        }[badge.slot]


class TextTiles(TileSet):
    """Two columns of text. A badge takes the second, or both if it needs them."""

    def __init__(self) -> None:
        super().__init__("text", 2, 1)

    def chars(self, look: Look) -> list[list[Char]]:
        text, ink, paper = _glyph(look, self.name)
        row = [(character, ink, paper) for character in text.ljust(2)]
        if look.badges:
            badge = min(look.badges, key=lambda each: each.slot.value)
            label = badge.text if badge.text.lstrip("-").isdigit() else badge.text[-1]
            row[-len(label) :] = [(character, badge.ink, badge.paper) for character in label]
        return [row]


class AsciiTiles(TileSet):
    """One plain character."""

    def __init__(self) -> None:
        super().__init__("ascii", 1, 1)

    def chars(self, look: Look) -> list[list[Char]]:
        for badge in sorted(look.badges, key=lambda each: each.slot.value):
            if badge.ascii:
                return [[(badge.ascii, badge.ink, badge.paper)]]
        return [[_glyph(look, self.name)]]


_TEXT = TextTiles()
TILE_SETS = {
    tiles.name: tiles
    for tiles in (PixelTiles(8), PixelTiles(6), PixelTiles(4), _TEXT, AsciiTiles())
}
"""From the largest to the smallest."""


def largest_fit(cells: tuple[int, int], room: tuple[int, int]) -> TileSet:
    """Return the largest tiles in which a board fits. One that must scroll gets text."""
    for tiles in TILE_SETS.values():
        if cells[0] * tiles.width <= room[0] and cells[1] * tiles.height <= room[1]:
            return tiles
    return _TEXT


@lru_cache(maxsize=4096)
def draw(look: Look, tiles: TileSet, colours: str) -> Tile:
    return tuple(segments(row, colours) for row in tiles.chars(look))


def half_blocks(pixels: Sequence[Sequence[str]]) -> list[list[Char]]:
    # One colour is a space on that paper, because some terminals leave gaps around blocks.
    return [
        [(" " if a == b else "▄", b, a) for a, b in zip(upper, lower, strict=True)]
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def segments(row: Sequence[Char], colours: str) -> tuple[Segment, ...]:
    return tuple(
        Segment("".join(char[0] for char in run), style(ink, paper, colours))
        for (ink, paper), run in groupby(row, key=lambda char: char[1:])
    )


@cache
def style(ink: str, paper: str, colours: str) -> Style:
    return Style(color=palette(colours)[ink], bgcolor=palette(colours)[paper])


def _paint(pixels: list[list[str]], art: Sequence[str], sprite: Sprite) -> None:
    for row, drawn in zip(pixels, art, strict=True):
        for x, letter in enumerate(drawn[::-1] if sprite.mirrored else drawn):
            if letter != ".":
                row[x] = sprite.tint if letter == "x" else letter


def _glyph(look: Look, column: str) -> Char:
    table = sheet("glyphs")
    shown = [" ", "_", "_"]
    for sprite in look.sprites:
        if sprite.name not in table["name"]:
            shown[:2] = sprite.symbol, "i"
            continue
        index = table["name"].index(sprite.name)
        for part, heading in enumerate([column, "ink", "paper"]):
            word = table[heading][index]
            if word != "?":
                shown[part] = sprite.tint if part and word == "x" else word.replace("~", " ")
    return shown[0], shown[1], shown[2]
