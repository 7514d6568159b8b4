"""The page's versions of widgets that are laid out for a terminal's tiles."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil

from textual.events import Click
from textual.geometry import Size
from textual.strip import Strip

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.sheets import palette, sheet
from rodents_tui.art.tiles import TileSet
from rodents_tui.core import Level
from rodents_tui.ui.breakpoints import is_upright
from rodents_tui.ui.browser.pictures import PageTile, Pictures, Spaces, tile_of_pixels
from rodents_tui.ui.editor.palette import WORD_SYMBOLS, Palette, look_of_symbol, piece_symbols
from rodents_tui.ui.screens.title import Logo
from rodents_tui.ui.widgets.legend import Legend
from rodents_tui.ui.widgets.rules_panel import RulesPanel

_WIDEST_LOGO = 60  # columns
_RULES_BESIDE = 24  # columns
_ROWS_TO_ONE_OF_RULES = 5
_PIECE_COLUMNS, _PIECE_ROWS = 5, 2  # about 44 pixels each way
_CHOSEN = Look((Sprite("frame", Depth.EFFECT, tint="A"),))


class PixelLogo(Logo):
    """The game's name as a picture, which fits any width."""

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self._pictures = pictures

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        columns = min(width - 2, _WIDEST_LOGO)
        rows = self._pictures.still(("logo", self.app.theme), columns, height, self._tile)
        margin = Strip.blank((width - columns) // 2, self.rich_style)
        return margin + Strip(rows[y]) + margin

    def _tile(self) -> PageTile:
        colours = palette(self.app.theme)
        rows = [".".join(parts) for parts in zip(*sheet("title").values(), strict=True)]
        return tile_of_pixels([[colours[each] for each in row.replace(".", "_")] for row in rows])


class PixelLegend(Legend):
    """The help's legend, with each piece in the largest art."""

    def __init__(
        self, entries: Sequence[tuple[Sequence[Look], str]], tiles: TileSet, pictures: Pictures
    ) -> None:
        super().__init__(entries, tiles)
        self._pictures = pictures

    def _picture_of(self, look: Look) -> Spaces:
        return self._pictures.in_place_of(look, self._tiles, self.app.theme)


class PageRulesPanel(RulesPanel):
    """The rules always have their room, because a board in pixels fits whatever is left."""

    def place(self, level: Level, room: Size, wanted: str) -> None:
        if is_upright(self):
            self._take(
                level, Size(room.width, room.height // _ROWS_TO_ONE_OF_RULES), is_beside=False
            )
        else:
            self._take(
                level, Size(min(_RULES_BESIDE, room.width // 4), room.height), is_beside=True
            )


class PixelPalette(Palette):
    """The editor's palette, with each piece in the largest art."""

    def __init__(
        self, key_of: Callable[[str], str], choose: Callable[[str], object], pictures: Pictures
    ) -> None:
        super().__init__(key_of, choose)
        self._pictures = pictures

    def _picture_of(self, look: Look) -> Spaces:
        return self._pictures.in_place_of(look, self._page.tiles, self.app.theme)


class TouchPalette(PixelPalette):
    """The editor's pieces and words as a grid of pictures, each large enough for a finger."""

    _room = Size(_PIECE_COLUMNS, _PIECE_ROWS)

    @property
    def _symbols(self) -> Sequence[str]:
        return WORD_SYMBOLS if self.chosen in WORD_SYMBOLS else piece_symbols()

    @property
    def _in_a_row(self) -> int:
        """Above the board the grid is as wide as it can be, and beside it as high."""
        if is_upright(self):
            return self._room.width // _PIECE_COLUMNS
        return ceil(len(self._symbols) / max(self._room.height // _PIECE_ROWS, 1))

    def fit(self, room: Size, tiles: str) -> None:
        self._room = room
        self._show_page()

    def on_click(self, event: Click) -> None:
        event.prevent_default()  # `Palette` would look for the piece in its own layout.
        column = event.x // _PIECE_COLUMNS
        index = event.y // _PIECE_ROWS * self._in_a_row + column
        if column < self._in_a_row and index < len(self._symbols):
            self._choose(self._symbols[index])

    def render_line(self, y: int) -> Strip:
        row, line = divmod(y, _PIECE_ROWS)
        symbols = self._symbols[row * self._in_a_row : (row + 1) * self._in_a_row]
        strip = Strip.join(Strip(self._button_of(symbol)[line]) for symbol in symbols)
        return strip.adjust_cell_length(self.size.width, self.rich_style)

    def _show_page(self) -> None:
        rows = ceil(len(self._symbols) / self._in_a_row) * _PIECE_ROWS
        self.styles.width = self._in_a_row * _PIECE_COLUMNS
        self.styles.height = rows if is_upright(self) else "100%"
        self.refresh()

    def _button_of(self, symbol: str) -> Spaces:
        look, theme = look_of_symbol(symbol), self.app.theme
        if symbol == self.chosen:
            look = look.under(_CHOSEN)
        return self._pictures.of_look(look, theme, _PIECE_COLUMNS, _PIECE_ROWS)
