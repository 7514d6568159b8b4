"""Paint looks as coloured pixels and bits of text. This needs no terminal."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from math import floor
from typing import NamedTuple

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import Palette, drawing, palette, scaled, sheet, shortened

_ROOM_FOR_ICONS = 12  # pixels
_TWO_ROWS = 4  # pixels
_NARROWEST_TILE = 4  # pixels
_CORNERS = Anchor.BOTTOM_LEFT, Anchor.BOTTOM_RIGHT, Anchor.TOP_LEFT, Anchor.TOP_RIGHT
# A letter of font.txt, with the gap that follows it.
_LETTER_WIDTH, _LETTER_HEIGHT = 4, 6
_LONGEST_WORD = 4


class TileSize(NamedTuple):
    """A tile's size in pixels."""

    width: int
    height: int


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


def paint(
    look: Look, width: int, theme: str, scenery: str = "", height: int | None = None
) -> Painting:
    """Return a look as pixels. It is square unless a `height` is given."""
    size = TileSize(width, height or width)
    colours = palette(theme, scenery)
    pixels = [[colours["_"]] * size.width for _ in range(size.height)]
    labels = []
    taken: set[tuple[int, int]] = set()  # What a badge should keep off: you, and other text.
    for sprite in _visible_sprites(look):
        stand_ins = {"+": sprite.label_ink, "*": sprite.label_paper}
        for x, y, letter in _pixels_of(sprite, size, scenery):
            colour = colours.get(stand_ins.get(letter, letter), colours[sprite.tint])
            pixels[y][x] = mix(pixels[y][x], colour, sprite.opacity)
            if sprite.depth is Depth.YOU:
                taken.add((x, y // 2))
        if sprite.label:
            labels.append(_lettering(sprite, size, colours))
            taken |= labels[-1].characters
    for badge in look.badges:
        if width in badge.widths:
            labels.append(_free_place(badge, size, colours, taken))
            taken |= labels[-1].characters
    return Painting(pixels, labels)


@cache
def mix(below: str, above: str, opacity: float) -> str:
    """Return one colour as it is seen through another."""
    pairs = zip(bytes.fromhex(below[1:]), bytes.fromhex(above[1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * opacity) for low, high in pairs).hex()


def _visible_sprites(look: Look) -> list[Sprite]:
    """Return a look's sprites from the bottom up.

    Of several like pieces only the top one is painted. Two rodents that face different ways would
    make one shapeless animal, and a badge gives their number.
    """
    sprites = sorted(look.sprites, key=lambda each: each.depth)
    topmost = {(each.name, each.kind, each.shift): each for each in sprites if each.is_piece}
    return [each for each in sprites if not each.is_piece or each in topmost.values()]


def _pixels_of(sprite: Sprite, size: TileSize, scenery: str) -> Iterator[tuple[int, int, str]]:
    """Yield each pixel of a sprite that falls on the tile: where it is, and its colour letter."""
    width, height = size
    left, top = _rounded(sprite.shift[0] * width), _rounded(sprite.shift[1] * height)
    if not sprite.rows:
        body = drawing(sprite.name, width, scenery, height)
    elif height < width:
        body = shortened(scaled(sprite.rows, width))
    else:
        body = scaled(sprite.rows, width)
    layers = [(body, left, top), (drawing(sprite.worn, width, scenery, height), left, top)]
    if _shows_icon(sprite, size):
        icon = sheet("icons").get(sprite.icon) or drawing(sprite.icon, width // 2, scenery)
        inset = (width - len(icon)) // 2
        layers.append((icon, left + inset, top + inset - 2))  # It lies a row above the middle.
    for rows, first_x, first_y in layers:
        for y, row in enumerate(rows, first_y):
            for x, letter in enumerate(row[::-1] if sprite.mirrored else row, first_x):
                if letter != "." and 0 <= x < width and 0 <= y < height:
                    yield x, y, letter


def _shows_icon(sprite: Sprite, size: TileSize) -> bool:
    return bool(sprite.icon) and size.width >= _ROOM_FOR_ICONS


def _rounded(number: float) -> int:
    """Round halves up, so that the two parts of a sliding sprite always meet."""
    return floor(number + 0.5)


def _lettering(sprite: Sprite, size: TileSize, colours: Palette) -> Label:
    """Return a sprite's label: in the middle, or below its icon."""
    text = sprite.label[: size.width]
    may_touch = len(text) == size.width or size.width == _NARROWEST_TILE
    if may_touch and len(text) > 1:
        text = text.capitalize()  # With no gap between words, a capital shows where each starts.
    lines = size.height // 2
    row = lines - 2 if _shows_icon(sprite, size) else (lines - 1) // 2
    row += round(sprite.shift[1] * lines)
    column = (size.width - len(text)) // 2 + _rounded(sprite.shift[0] * size.width)
    return Label(text, column, row, colours[sprite.label_ink], colours[sprite.label_paper])


def _free_place(
    badge: Badge, size: TileSize, colours: Palette, taken: set[tuple[int, int]]
) -> Label:
    """Return a badge in its own place, or if that is taken in a corner, whole or else cut.

    The player's sprite leaves the corners clear.
    """
    choices = [badge]
    if 0 < len(badge.full_text) <= min(size.width, _LONGEST_WORD) and size.height >= _TWO_ROWS:
        choices.insert(0, badge._replace(text=badge.full_text))
    for text in badge.text, badge.text[-1]:
        choices += [badge._replace(text=text, anchor=corner) for corner in _CORNERS]
    for choice in choices:
        label = _placed(choice, size, colours)
        if taken.isdisjoint(label.characters):
            return label
    return _placed(badge, size, colours)


def _placed(badge: Badge, size: TileSize, colours: Palette) -> Label:
    across, down = badge.anchor.value
    column = (size.width - len(badge.text)) * across // 2
    row = (size.height // 2 - 1) * down // 2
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
