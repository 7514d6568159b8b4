"""Legends: a page that says what each thing does, and a column of names beside the board."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rodents_tui.art.look import SMALL_PIXEL_TILES, TEXT_TILES, Depth, Look, Sprite
from rodents_tui.art.samples import NamedPiece, named_pieces
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import Tile, TileSet, draw
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.widgets.painted import paint, rich_style

_FLOOR = Look((Sprite("floor", Depth.GROUND),))
_MOST_LOOKS = 2
_NAME_WIDTH = 10  # columns, where a piece's state is on a second line
_NAME_AND_STATE_WIDTH = 17  # and where it follows the name
_LEAST_FOR_A_BOARD = 40  # columns


class Legend(ScrollView, can_focus=False):
    """A scrolling page of entries, each with its pictures on the left and its text beside them."""

    def __init__(self, entries: Sequence[tuple[Sequence[Look], str]], tiles: TileSet) -> None:
        super().__init__()
        self._entries = entries
        self._tiles = tiles
        self._strips: list[Strip] = []

    def on_resize(self) -> None:
        self._strips = [strip for entry in self._entries for strip in self._draw(*entry)]
        self.virtual_size = Size(0, len(self._strips))

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        blank = rich_style(TextStyle.PLAIN, self.app.theme)
        strip = self._strips[y] if y < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self.size.width, blank)

    def _picture_of(self, look: Look) -> Tile:
        return draw(look, self._tiles, self.app.theme)

    def _draw(self, looks: Sequence[Look], words: str) -> list[Strip]:
        colours, tiles = self.app.theme, self._tiles
        gap = Segment(" ", rich_style(TextStyle.PLAIN, colours))
        pictures = [self._picture_of(_FLOOR.under(look)) for look in looks]
        indent = _MOST_LOOKS * (tiles.width + 1) if looks else 0
        width = max(self.size.width - indent - 2, 10)
        lines = [line for each in words.split("\n") for line in textwrap.wrap(each, width)]
        strips = []
        for y in range(max(tiles.height if looks else 0, len(lines)) + 1):
            drawn = [each for tile in pictures if y < len(tile) for each in (*tile[y], gap)]
            text = paint([Span(lines[y] if y < len(lines) else "")], (), width, colours)
            strips.append(Strip(drawn).adjust_cell_length(indent, gap.style) + text)
        return strips


class SideLegend(NamedTuple):
    """A column beside the board that names each piece on it, as the piece looks now."""

    pieces: tuple[NamedPiece, ...]
    tiles: TileSet
    scenery: str
    height: int

    @property
    def width(self) -> int:
        return _side_legend_width(self.tiles)

    def line(self, y: int, theme: str) -> list[Segment]:
        lines = _side_legend_lines(self, theme)
        index = y - max(self.height - len(lines), 0) // 2
        return lines[index] if 0 <= index < len(lines) else []


def side_legend(scene: Scene, tiles: TileSet, room: Size) -> SideLegend | None:
    """Return a legend if the tiles are small enough to need one, and there is room for it.

    It never makes a board scroll. Text tiles that scroll sideways anyway give way to it.
    """
    is_text = tiles.width in TEXT_TILES
    if not (is_text or tiles.width in SMALL_PIXEL_TILES):
        return None
    board_width = scene.level.width * tiles.width
    left_over = room.width - _side_legend_width(tiles)
    gives_way = is_text and board_width > room.width and left_over >= _LEAST_FOR_A_BOARD
    if board_width > left_over and not gives_way:
        return None
    return SideLegend(named_pieces(scene), tiles, scene.scenery, room.height)


def _side_legend_width(tiles: TileSet) -> int:
    words = _NAME_AND_STATE_WIDTH if tiles.height == 1 else _NAME_WIDTH
    return 1 + tiles.width + 1 + words


@lru_cache(maxsize=4)
def _side_legend_lines(legend: SideLegend, theme: str) -> list[list[Segment]]:
    """Return a legend's lines. Its entries are a line apart if there is room for that."""
    tiles = legend.tiles
    is_spaced = len(legend.pieces) * (tiles.height + 1) - 1 <= legend.height
    gap = Segment(" ", rich_style(TextStyle.PLAIN, theme))
    lines: list[list[Segment]] = []
    for look, name, state in legend.pieces:
        if lines and is_spaced:
            lines.append([])
        picture = draw(_FLOOR.under(look), tiles, theme, legend.scenery)
        if tiles.height == 1:
            texts = [[Span(f"{name} "), Span(state, TextStyle.DIM)]]
        else:
            texts = [[Span(name)], [Span(state, TextStyle.DIM)]]
        for drawn, spans in zip(picture, texts, strict=True):
            text = paint(spans, (), legend.width - tiles.width - 2, theme)
            lines.append([gap, *drawn, gap, *text])
    return lines
