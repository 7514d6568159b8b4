"""The pieces to paint with, in the game's own sprites, as large as there is room for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from textual.events import Click
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.look import Look
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, TileSet, draw
from rodents_tui.core import LEGEND, Level
from rodents_tui.editor.drawing import name_of
from rodents_tui.play.messages import Span
from rodents_tui.ui.breakpoints import is_upright
from rodents_tui.ui.widgets.painted import paint

# A box on a pad needs no place of its own: it is painted as one and then the other.
NAMES = {symbol: name_of(Level(()), symbol) for symbol, kinds in LEGEND.items() if len(kinds) < 2}
SYMBOLS = tuple(NAMES)
_COLUMNS = 3
_AROUND_A_TILE = 3  # columns: a margin, and then the key and its arrow


class PaletteLayout(NamedTuple):
    """How the palette is laid out: each piece has its key beside it and its name below."""

    tiles: TileSet
    below: int = 0
    """Rows under each piece: none, its name, or that and a gap."""
    columns: int = _COLUMNS

    @classmethod
    def fitting(cls, room: Size, tiles: str) -> PaletteLayout:
        """Return the largest layout that leaves the board two thirds of the room."""
        sizes = [("8x8", 2), ("6x6", 2), ("4x4", 2), ("4x4", 1)] * (tiles not in ("text", "ascii"))
        plain = "ascii" if tiles == "ascii" else "text"
        for name, below in [*sizes, (plain, 2), (plain, 1)]:
            layout = cls(TILE_SETS[name], below)
            if layout.total_height <= room.height and sum(layout.widths) * 3 <= room.width:
                return layout
        return cls(TILE_SETS[plain])

    @classmethod
    def across(cls, room: Size, tiles: str) -> PaletteLayout:
        """Return a layout as wide as the room, to lie above the board on a phone."""
        tile_set = TILE_SETS[tiles if tiles in ("text", "ascii") else "4x4"]
        return cls(tile_set, columns=max(room.width // (tile_set.width + _AROUND_A_TILE), 1))

    @property
    def widths(self) -> list[int]:
        columns = (SYMBOLS[first :: self.columns] for first in range(self.columns))
        names = (max(len(NAMES[symbol]) + 1 for symbol in column) for column in columns)
        return [max(self.tiles.width + _AROUND_A_TILE, name if self.below else 0) for name in names]

    @property
    def height(self) -> int:
        return self.tiles.height + self.below

    @property
    def total_height(self) -> int:
        return self.height * -(-len(SYMBOLS) // self.columns)


@cache
def look_of_symbol(symbol: str) -> Look:
    scene = Scene.of_level(Level((symbol,)))
    return scene.look_at(0, 0)


class Palette(Widget):
    def __init__(self, key_of: Callable[[str], str], choose: Callable[[str], object]) -> None:
        super().__init__()
        self._key_of = key_of
        self._choose = choose
        self._arrangement = PaletteLayout(TILE_SETS["text"])
        self.chosen = ""

    def fit(self, room: Size, tiles: str) -> None:
        choose = PaletteLayout.across if is_upright(self) else PaletteLayout.fitting
        self._arrangement = choose(room, tiles)
        self.styles.width = sum(self._arrangement.widths)
        self.styles.height = self._arrangement.total_height
        self.refresh()

    def show(self, chosen: str) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self.refresh()

    def on_click(self, event: Click) -> None:
        column = sum(event.x >= end for end in accumulate(self._arrangement.widths))
        index = event.y // self._arrangement.height * self._arrangement.columns + column
        if column < self._arrangement.columns and 0 <= index < len(SYMBOLS):
            self._choose(SYMBOLS[index])

    def render_line(self, y: int) -> Strip:
        row, line = divmod(y, self._arrangement.height)
        pieces = zip(
            SYMBOLS[row * self._arrangement.columns :], self._arrangement.widths, strict=False
        )
        strip = Strip.join(self._draw(symbol, line, width) for symbol, width in pieces)
        return (strip + self._text("", self.size.width)).crop(0, self.size.width)

    def _draw(self, symbol: str, line: int, width: int) -> Strip:
        tiles, is_chosen = self._arrangement.tiles, symbol == self.chosen
        margin = self._text("", 1)
        if line >= tiles.height:
            name = NAMES[symbol] if line == tiles.height else ""
            return margin + self._text(name, width - 1, "o", is_chosen)
        key = ""
        if line == tiles.height - 1:
            key = ("<" if is_chosen else " ") + self._key_of(symbol)  # An arrow needs no colour.
        sprite = Strip(draw(look_of_symbol(symbol), tiles, self.app.theme)[line])
        return margin + sprite + self._text(key, width - 1 - tiles.width, "A", is_chosen)

    def _text(self, text: str, width: int, ink: str = "i", is_chosen: bool = False) -> Strip:
        span = Span(text, "_", "A") if is_chosen else Span(text, ink)
        return paint([span], (), width, self.app.theme)
