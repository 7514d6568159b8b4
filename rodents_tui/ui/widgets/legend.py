"""The legend: each thing's sprites, with what it does beside them."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from rich.segment import Segment
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.tiles import TileSet, draw
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.widgets.painted import paint, rich_style

_FLOOR = Look((Sprite("floor", Depth.GROUND),))
_MOST_LOOKS = 2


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

    def _draw(self, looks: Sequence[Look], words: str) -> list[Strip]:
        colours, tiles = self.app.theme, self._tiles
        gap = Segment(" ", rich_style(TextStyle.PLAIN, colours))
        pictures = [draw(_FLOOR.under(look), tiles, colours) for look in looks]
        indent = _MOST_LOOKS * (tiles.width + 1) if looks else 0
        width = max(self.size.width - indent - 2, 10)
        lines = [line for each in words.split("\n") for line in textwrap.wrap(each, width)]
        strips = []
        for y in range(max(tiles.height if looks else 0, len(lines)) + 1):
            drawn = [each for tile in pictures if y < len(tile) for each in (*tile[y], gap)]
            text = paint([Span(lines[y] if y < len(lines) else "")], (), width, colours)
            strips.append(Strip(drawn).adjust_cell_length(indent, gap.style) + text)
        return strips
