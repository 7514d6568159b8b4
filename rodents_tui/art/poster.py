"""A picture for a terminal: pixels in colour letters, two to a character, with text over them."""

from __future__ import annotations

from collections.abc import Iterable

from rodents_tui.art.sheets import palette
from rodents_tui.art.tiles import Char


class Poster:
    """Places are in columns and rows. A row may be a half, such as 2.5, which is one pixel."""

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

    def row(self, y: int, theme: str) -> list[Char]:
        colours, chars = palette(theme), []
        for x in range(self.width):
            upper, lower = (colours[self._pixels.get((x, 2 * y + half), "_")] for half in (0, 1))
            if written := self._text.get((x, y)):
                chars.append((written[0], colours[written[1]], upper))
            else:
                chars.append((" " if upper == lower else "▄", lower, upper))
        return chars
