"""Paint looks as coloured pixels and bits of text. This needs no terminal."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from math import floor
from typing import NamedTuple

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import Palette, drawing, palette, scaled, sheet

_ROOM_FOR_ICONS = 12  # pixels
# A letter of font.txt, with the gap that follows it.
_LETTER_WIDTH, _LETTER_HEIGHT = 4, 6
_LONGEST_WORD = 4


class Label(NamedTuple):
    """Text over the pixels. A character is one pixel wide and two high, as in a terminal."""

    text: str
    column: int
    row: int
    ink: str
    paper: str

    @property
    def characters(self) -> set[tuple[int, int]]:
        return {(self.column + index, self.row) for index in range(len(self.text))}


class Painting(NamedTuple):
    """One cell, painted."""

    pixels: list[list[str]]
    """Rows of colours, as #rrggbb."""
    labels: list[Label]


def paint(look: Look, side: int, theme: str, scenery: str = "") -> Painting:
    """Return a look as a square of that many pixels a side."""
    colours = palette(theme, scenery)
    pixels = [[colours["_"]] * side for _ in range(side)]
    labels = []
    taken: set[tuple[int, int]] = set()  # What a badge should keep off: you, and other text.
    for sprite in sorted(look.sprites, key=lambda each: each.depth):
        for x, y, letter, opacity in _pixels_of(sprite, side, scenery):
            pixels[y][x] = mix(pixels[y][x], colours.get(letter, colours[sprite.tint]), opacity)
            if sprite.depth is Depth.YOU:
                taken.add((x, y // 2))
        if sprite.label:
            labels.append(_lettering(sprite, side, colours))
            taken |= labels[-1].characters
    for badge in look.badges:
        choices = [_placed(each, side, colours) for each in (badge, *_in_corners(badge))]
        label = next((each for each in choices if taken.isdisjoint(each.characters)), choices[0])
        labels.append(label)
        taken |= label.characters
    return Painting(pixels, labels)


@cache
def mix(below: str, above: str, opacity: float) -> str:
    """Return one colour as it is seen through another."""
    pairs = zip(bytes.fromhex(below[1:]), bytes.fromhex(above[1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * opacity) for low, high in pairs).hex()


def _pixels_of(sprite: Sprite, side: int, scenery: str) -> Iterator[tuple[int, int, str, float]]:
    """Yield each pixel of a sprite that falls on the tile: where, its letter and its opacity."""
    left, top = (floor(cells * side + 0.5) for cells in sprite.shift)
    body = scaled(sprite.rows, side) if sprite.rows else drawing(sprite.name, side, scenery)
    layers = [(body, left, top, sprite.opacity), (drawing(sprite.worn, side), left, top, 1)]
    if sprite.icon and side >= _ROOM_FOR_ICONS:
        icon = sheet("icons").get(sprite.icon) or drawing(sprite.icon, side // 2, scenery)
        inset = (side - len(icon)) // 2
        layers.append(
            (icon, left + inset, top + inset - (2 if sprite.label else 0), sprite.icon_opacity)
        )
    for rows, first_x, first_y, opacity in layers:
        for y, row in enumerate(rows, first_y):
            for x, letter in enumerate(row[::-1] if sprite.mirrored else row, first_x):
                if letter != "." and 0 <= x < side and 0 <= y < side:
                    yield x, y, letter, opacity


def _lettering(sprite: Sprite, side: int, colours: Palette) -> Label:
    """Return a sprite's label: in the middle, or below its icon. Only a noun is light on dark."""
    ink, paper = colours["k"], colours[sprite.tint]
    if sprite.name.startswith("word:noun"):
        ink, paper = paper, ink
    lines = side // 2
    row = lines - 2 if sprite.icon and side >= _ROOM_FOR_ICONS else (lines - 1) // 2
    column = (side - len(sprite.label)) // 2 + floor(sprite.shift[0] * side + 0.5)
    return Label(sprite.label, column, row + round(sprite.shift[1] * lines), ink, paper)


def _in_corners(badge: Badge) -> Iterator[Badge]:
    """Yield other places for a badge, whole and then cut. The player leaves corners clear."""
    for text in badge.text, badge.text[-1]:
        for corner in Anchor.BOTTOM_LEFT, Anchor.BOTTOM_RIGHT, Anchor.TOP_LEFT, Anchor.TOP_RIGHT:
            yield badge._replace(text=text, anchor=corner)


def _placed(badge: Badge, side: int, colours: Palette) -> Label:
    across, down = badge.anchor.value
    column = (side - len(badge.text)) * across // 2
    row = (side // 2 - 1) * down // 2
    return Label(badge.text, column, row, colours[badge.ink], colours[badge.paper])


class Pixels(NamedTuple):
    """A whole scene, painted."""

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
