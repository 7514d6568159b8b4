"""Pictures that the page paints over the terminal. The far side is assets/web/pictures.js.

A widget shows a picture by writing concealed spaces, whose colour holds the picture's number. The
page paints only over those. So a picture scrolls, and goes under a panel, as text would.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import TypedDict

from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from rodents_tui.art.look import Look
from rodents_tui.art.painting import Label, paint
from rodents_tui.art.tiles import TILE_SETS, PixelTiles, TileSet, draw
from rodents_tui.ui.browser.page import Page

SIDE = 16
"""A cell's side, in pixels of the art."""
# The bits of a colour that say which row and which column of its picture a space is.
_ROW_BITS, _COLUMN_BITS = 4, 6
# These are shares of a tile's side.
_LABEL_HEIGHT = 0.34
_LETTER_WIDTH = 0.2
_WIDEST_LABEL = 0.88

Spaces = tuple[tuple[Segment, ...], ...]
"""The rows of a widget that show a picture."""


class TextBox(TypedDict):
    """Some text on a tile. Its box is measured in tiles, from the tile's corner."""

    text: str
    left: float
    top: float
    width: float
    height: float
    ink: str
    paper: str


class PageTile(TypedDict):
    """A small picture. Each pixel is six hexadecimal digits, row by row."""

    width: int
    height: int
    pixels: str
    labels: list[TextBox]


def tile_of_pixels(pixels: Sequence[Sequence[str]], labels: Sequence[TextBox] = ()) -> PageTile:
    """Return a tile, given rows of colours as #rrggbb."""
    digits = "".join(map("".join, pixels)).replace("#", "")
    return PageTile(width=len(pixels[0]), height=len(pixels), pixels=digits, labels=list(labels))


@lru_cache(maxsize=2048)
def tile_of(look: Look, tiles: TileSet, theme: str, scenery: str = "") -> PageTile:
    """Return a look in the largest art, or in large letters if those tiles are text."""
    if not isinstance(tiles, PixelTiles):
        return _tile_of_letters(look, tiles, theme, scenery)
    painting = paint(look, SIDE, theme, scenery)
    # A sliding word lies in two cells, and the one that has its middle writes all of it.
    labels = [each for each in painting.labels if _has_middle_on_tile(each)]
    is_sliding = any(sprite.label and any(sprite.shift) for sprite in look.sprites)
    return tile_of_pixels(painting.pixels, [_box_of(label, is_sliding) for label in labels])


def _has_middle_on_tile(label: Label) -> bool:
    return 0 <= label.column + len(label.text) / 2 < SIDE and 0 <= label.row < SIDE // 2


def _box_of(label: Label, may_overhang: bool) -> TextBox:
    """Return a label as large as a tile allows, centred on where a terminal would write it."""
    width = min(_LETTER_WIDTH * len(label.text) + _LETTER_WIDTH / 2, _WIDEST_LABEL)
    left = (label.column + len(label.text) / 2) / SIDE - width / 2
    top = (2 * label.row + 1) / SIDE - _LABEL_HEIGHT / 2
    if len(label.text) % 2 and label.column == (SIDE - len(label.text)) // 2:
        left += 0.5 / SIDE  # A terminal cannot centre an odd number of letters, and a page can.
    if not may_overhang:
        margin = (1 - _WIDEST_LABEL) / 2
        left = min(max(left, margin), 1 - margin - width)
        top = min(max(top, margin), 1 - margin - _LABEL_HEIGHT)
    return TextBox(
        text=label.text,
        left=left,
        top=top,
        width=width,
        height=_LABEL_HEIGHT,
        ink=label.ink,
        paper=label.paper,
    )


def _tile_of_letters(look: Look, tiles: TileSet, theme: str, scenery: str) -> PageTile:
    (characters,) = tiles.chars(look, theme, scenery)
    width = 1 / len(characters)
    papers = [paper for _, _, paper in characters for _ in range(SIDE // len(characters))]
    labels = [
        TextBox(text=text, left=x * width, top=0, width=width, height=1, ink=ink, paper=paper)
        for x, (text, ink, paper) in enumerate(characters)
        if text != " "
    ]
    return tile_of_pixels([papers] * SIDE, labels)


def spaces_for(number: int, length: int, column: int = 0, row: int = 0) -> Segment:
    """Return the spaces that show a picture, starting at one column and row of it."""
    code = (number << _COLUMN_BITS | column) << _ROW_BITS | row
    return Segment(" " * length, Style(color=Color.from_rgb(*code.to_bytes(3)), conceal=True))


class Pictures:
    """Gives each picture its number, and sends the page those that never change."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers: set[int] = set()
        self._stills: dict[Hashable, Spaces] = {}

    def new_number(self) -> int:
        number = next(each for each in count(1) if each not in self._numbers)
        self._numbers.add(number)
        return number

    def forget(self, number: int) -> None:
        self._numbers.remove(number)
        self._page.post("forget_picture", number)

    def still(
        self, name: Hashable, columns: int, rows: int, make: Callable[[], PageTile]
    ) -> Spaces:
        """Return the rows of spaces that show a picture. It is made and sent only once."""
        key = name, columns, rows
        if key not in self._stills:
            number = self.new_number()
            self._page.post("still", number, make(), columns, rows)
            # Each space has its own column, so that any of them may be cut off or covered.
            self._stills[key] = tuple(
                tuple(spaces_for(number, 1, column, row) for column in range(columns))
                for row in range(rows)
            )
        return self._stills[key]

    def in_place_of(self, look: Look, tiles: TileSet, theme: str) -> Spaces:
        """Return a look in the room that a terminal's tile takes. Text tiles stay as they are."""
        if isinstance(tiles, PixelTiles):
            return self.of_look(look, theme, tiles.width, tiles.height)
        return draw(look, tiles, theme)

    def of_look(self, look: Look, theme: str, columns: int, rows: int) -> Spaces:
        """Return the rows of spaces that show a look in the largest art."""
        make = partial(tile_of, look, TILE_SETS["16x16"], theme)
        return self.still((look, theme), columns, rows, make)
