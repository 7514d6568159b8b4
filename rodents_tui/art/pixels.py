"""A whole scene as RGB pixels, for pictures. It needs no terminal."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from rodents_tui.art.look import Look
from rodents_tui.art.painting import Label, paint
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import sheet

# A letter of font.txt, with the gap that follows it.
_LETTER_WIDTH, _LETTER_HEIGHT = 4, 6
_LONGEST_WORD = 4


class Pixels(NamedTuple):
    width: int
    height: int
    rgb: bytes
    """Three bytes a pixel, row by row from the top left."""


def pixels_of(scene: Scene, side: int = 16, zoom: int = 1, theme: str = "dark") -> Pixels:
    """Draw a scene with sprites of `side` pixels, each pixel `zoom` times as wide and high.

    Text is drawn in a small font, and all of it fits once `side * zoom` is 16 or more.
    """
    level, lines = scene.level, []
    for y in range(level.height):
        looks = (scene.look_at(x, y) for x in range(level.width))
        tiles = [_tile(look, side, zoom, theme, scene.scenery) for look in looks]
        lines += [b"".join(parts) for parts in zip(*tiles, strict=True)]
    return Pixels(level.width * side * zoom, level.height * side * zoom, b"".join(lines))


@lru_cache(maxsize=1024)
def _tile(look: Look, side: int, zoom: int, theme: str, scenery: str) -> tuple[bytes, ...]:
    painting = paint(look, side, theme, scenery)
    pixels = [
        [colour for colour in row for _ in range(zoom)]
        for row in painting.pixels
        for _ in range(zoom)
    ]
    for label in painting.labels:
        _write(label, side, pixels)
    return tuple(bytes.fromhex("".join(colour[1:] for colour in row)) for row in pixels)


def _write(label: Label, side: int, pixels: list[list[str]]) -> None:
    """Write a label on a tile, centred on where a terminal would put it."""
    if not (0 <= label.column <= side - len(label.text) and 0 <= label.row < side // 2):
        return  # It is sliding over the edge.
    font, size = sheet("font"), len(pixels)
    letters = [font.get(character.upper(), font["?"]) for character in label.text]
    blank = "." * (_LETTER_WIDTH * len(letters) + 1)
    rows = [blank, *(f".{'.'.join(parts)}." for parts in zip(*letters, strict=True)), blank]
    scale = max(size // (_LETTER_WIDTH * (_LONGEST_WORD + 1)), 1)
    width, height = len(blank) * scale, (_LETTER_HEIGHT + 1) * scale
    left = _start((label.column + len(label.text) / 2) * size / side, width, size)
    top = _start((2 * label.row + 1) * size / side, height, size)
    for y in range(top, min(top + height, size)):
        for x in range(left, min(left + width, size)):
            is_ink = rows[(y - top) // scale][(x - left) // scale] != "."
            pixels[y][x] = label.ink if is_ink else label.paper


def _start(centre: float, length: int, size: int) -> int:
    """Return where something starts if it is as near that centre as the tile's edges allow."""
    return max(min(round(centre - length / 2), size - length), 0)
