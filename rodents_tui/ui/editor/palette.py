"""The pieces to paint with, in the game's own sprites, as large as there is room for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from textual.events import Click
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.look import Look
from rodents_tui.art.piece_looks import word_sprite
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, Tile, TileSet, draw
from rodents_tui.core import Level
from rodents_tui.core.words import IS, NOUNS, TRAITS, VERBS, WORDS, Thing
from rodents_tui.editor.drawing import name_of
from rodents_tui.formats.plugins import installed_legend
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.breakpoints import is_upright
from rodents_tui.ui.widgets.painted import paint

THINGS = tuple(kind.symbol for kind in NOUNS.values() if issubclass(kind, Thing))
"""The pieces that only words give a use."""
WORD_SYMBOLS = (*NOUNS, IS, *VERBS, *TRAITS, *THINGS)
"""The palette's second page, in the order in which tab goes through it."""
# Its columns read as a sentence does. What is not a symbol is a heading.
_WORD_COLUMNS = (
    ("Nouns", *NOUNS),
    ("Verbs", IS, *VERBS, "", "Things", *THINGS),
    ("Traits", *TRAITS),
)
_COLUMNS = 3
_AROUND_A_TILE = 3  # columns: a margin, and then the key and its arrow


def piece_symbols() -> tuple[str, ...]:
    """Return the palette's first page: the game's pieces, and then those of other packages."""
    # A box on a pad needs no place of its own: it is painted as one and then the other.
    single = (symbol for symbol, kinds in installed_legend().items() if len(kinds) < 2)
    return tuple(symbol for symbol in single if symbol not in THINGS)


def level_of(symbol: str) -> Level:
    """Return a level of one cell, which holds a piece."""
    return Level((symbol,), legend=installed_legend())


def label_of(symbol: str) -> str:
    return symbol if symbol in WORDS else name_of(level_of(symbol), symbol)


@cache
def look_of_symbol(symbol: str) -> Look:
    if symbol in WORDS:
        return Look((word_sprite(symbol),))
    return Scene.of_level(level_of(symbol)).look_at(0, 0)


class PaletteLayout(NamedTuple):
    """One page of the palette. A piece has its key beside it and its name below."""

    columns: Sequence[Sequence[str]]
    tiles: TileSet
    below: int = 0
    """Rows under each piece: none, its name, or that and a gap."""

    @classmethod
    def of_pieces(cls, room: Size, tiles: str, *, for_a_thumb: bool) -> PaletteLayout:
        """Return the largest layout that leaves the board two thirds of the room."""
        columns = [piece_symbols()[first::_COLUMNS] for first in range(_COLUMNS)]
        has_sprites = tiles not in ("text", "ascii")
        if for_a_thumb and has_sprites:  # A thumb cannot hit one row.
            return cls(columns, TILE_SETS["4x4"])
        sizes = [("8x8", 2), ("6x6", 2), ("4x4", 2), ("4x4", 1)] if has_sprites else []
        plain = "ascii" if tiles == "ascii" else "text"
        for name, below in [*sizes, (plain, 2), (plain, 1)]:
            layout = cls(columns, TILE_SETS[name], below)
            fits_down = layout.height * len(columns[0]) <= room.height
            if fits_down and sum(layout.widths) * 3 <= room.width:
                return layout
        return cls(columns, TILE_SETS[plain])

    @classmethod
    def of_words(cls, tiles: str) -> PaletteLayout:
        plain = TILE_SETS["ascii" if tiles == "ascii" else "text"]
        return cls(_WORD_COLUMNS, plain)

    @property
    def widths(self) -> list[int]:
        if self.columns is _WORD_COLUMNS:
            return [max(map(self._width_on_word_page, column)) for column in self.columns]
        names = [max(len(label_of(symbol)) + 1 for symbol in column) for column in self.columns]
        return [max(self.tiles.width + _AROUND_A_TILE, name if self.below else 0) for name in names]

    @property
    def height(self) -> int:
        return self.tiles.height + self.below

    def _width_on_word_page(self, entry: str) -> int:
        if entry in THINGS:
            return self.tiles.width + _AROUND_A_TILE + len(label_of(entry)) + 2
        return len(entry) + 2  # A margin, and the arrow.


class Palette(Widget):
    """It shows the page that the chosen piece is on."""

    def __init__(self, key_of: Callable[[str], str], choose: Callable[[str], object]) -> None:
        super().__init__()
        self._key_of = key_of
        self._choose = choose
        self._pieces = self._words = PaletteLayout((), TILE_SETS["text"])
        self._widths: list[int] = []
        self.chosen = ""

    @property
    def _page(self) -> PaletteLayout:
        return self._words if self.chosen in WORD_SYMBOLS else self._pieces

    def fit(self, room: Size, tiles: str) -> None:
        self._pieces = PaletteLayout.of_pieces(room, tiles, for_a_thumb=is_upright(self))
        self._words = PaletteLayout.of_words(tiles)
        self._show_page()

    def show(self, chosen: str) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self._show_page()

    def on_click(self, event: Click) -> None:
        column = sum(event.x >= end for end in accumulate(self._widths))
        columns, row = self._page.columns, event.y // self._page.height
        if column < len(columns) and 0 <= row < len(columns[column]):
            entry = columns[column][row]
            if entry in WORD_SYMBOLS or self._page is self._pieces:
                self._choose(entry)

    def render_line(self, y: int) -> Strip:
        row, line = divmod(y, self._page.height)
        strip = Strip.join(
            self._draw(column[row], line, width) if row < len(column) else self._text("", width)
            for column, width in zip(self._page.columns, self._widths, strict=True)
        )
        return (strip + self._text("", self.size.width)).crop(0, self.size.width)

    def _show_page(self) -> None:
        self._widths = self._page.widths
        # No narrower than the pieces' page, so that the board stays where it is.
        self.styles.width = max(sum(self._widths), sum(self._pieces.widths))
        self.refresh()

    def _draw(self, symbol: str, line: int, width: int) -> Strip:
        tiles, is_chosen = self._page.tiles, symbol == self.chosen
        margin = self._text("", 1)
        arrow = "<" if is_chosen else " "  # It shows the choice where there is no colour.
        if symbol in WORDS:
            return margin + self._text(symbol + arrow, width - 1, TextStyle.PLAIN, is_chosen)
        if self._page is self._words and symbol not in THINGS:
            return margin + self._text(symbol, width - 1, TextStyle.DIM)
        if line >= tiles.height:
            name = label_of(symbol) if line == tiles.height else ""
            return margin + self._text(name, width - 1, TextStyle.DIM, is_chosen)
        sprite = Strip(self._picture_of(look_of_symbol(symbol))[line])
        key = arrow + self._key_of(symbol) if line == tiles.height - 1 else ""
        room = width - 1 - tiles.width
        if symbol in THINGS:
            label = self._text(f" {label_of(symbol)}", room - 2, TextStyle.DIM, is_chosen)
            return margin + sprite + self._text(key, 2, TextStyle.KEY, is_chosen) + label
        return margin + sprite + self._text(key, room, TextStyle.KEY, is_chosen)

    def _picture_of(self, look: Look) -> Tile:
        return draw(look, self._page.tiles, self.app.theme)

    def _text(
        self, text: str, width: int, style: TextStyle = TextStyle.PLAIN, is_chosen: bool = False
    ) -> Strip:
        span = Span(text, TextStyle.SELECTED) if is_chosen else Span(text, style)
        return paint([span], (), width, self.app.theme)
