"""Paint a cell's look as coloured pixels and bits of text, for the terminal and for pictures."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rodents_tui.art.look import Anchor, Badge, Look, Sprite
from rodents_tui.art.sheets import Palette, drawing, palette, scaled


class Label(NamedTuple):
    """Text over the pixels. A character is one pixel wide and two high, as in a terminal."""

    text: str
    column: int
    row: int
    ink: str
    paper: str


class Painting(NamedTuple):
    pixels: list[list[str]]
    """Rows of colours, as #rrggbb."""
    labels: list[Label]


def paint(look: Look, side: int, theme: str, scenery: str = "") -> Painting:
    """Return a look as a square of that many pixels a side."""
    colours = palette(theme, scenery)
    pixels = [[colours["_"]] * side for _ in range(side)]
    labels = []
    for sprite in sorted(look.sprites, key=lambda each: each.depth):
        rows = scaled(sprite.rows, side) if sprite.rows else drawing(sprite.name, side, scenery)
        if rows:
            _lay(rows, sprite, pixels, colours)
        if sprite.word or not rows:
            labels.append(_lettering(sprite, side, colours))
    for badge in look.badges:
        labels.append(_placed(_beside_you(badge) if look.shows_you else badge, side, colours))
    return Painting(pixels, labels)


@cache
def mix(below: str, above: str, opacity: float) -> str:
    """Return one colour as it is seen through another."""
    pairs = zip(bytes.fromhex(below[1:]), bytes.fromhex(above[1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * opacity) for low, high in pairs).hex()


def word_colours(sprite: Sprite, colours: Palette) -> tuple[str, str]:
    """Return the ink and paper of a word: a noun is light on dark, and the others the reverse."""
    tint, dark = colours[sprite.tint], colours["k"]
    return (tint, dark) if sprite.name.startswith("word:noun") else (dark, tint)


def _lay(rows: Sequence[str], sprite: Sprite, pixels: list[list[str]], colours: Palette) -> None:
    side = len(pixels)
    left, top = (round(cells * side) for cells in sprite.shift)
    for y, row in enumerate(rows, top):
        for x, letter in enumerate(row[::-1] if sprite.mirrored else row, left):
            if letter != "." and 0 <= x < side and 0 <= y < side:
                colour = colours.get(letter) or colours[sprite.tint]
                pixels[y][x] = mix(pixels[y][x], colour, sprite.opacity)


def _lettering(sprite: Sprite, side: int, colours: Palette) -> Label:
    """Return a word's letters, or the letter of a piece that has no drawing."""
    text = sprite.word or sprite.symbol
    ink, paper = word_colours(sprite, colours) if sprite.word else (colours["k"], colours["w"])
    column = (side - len(text)) // 2 + round(sprite.shift[0] * side)
    row = (side // 2 - 1) // 2 + round(sprite.shift[1] * side / 2)
    return Label(text, column, row, ink, paper)


def _beside_you(badge: Badge) -> Badge:
    """Move a badge to a corner, which the player's sprite leaves clear."""
    if 1 in badge.anchor.value:
        return badge._replace(text=badge.text[-1], anchor=Anchor.TOP_RIGHT)
    return badge


def _placed(badge: Badge, side: int, colours: Palette) -> Label:
    across, down = badge.anchor.value
    column = (side - len(badge.text)) * across // 2
    row = (side // 2 - 1) * down // 2
    return Label(badge.text, column, row, colours[badge.ink], colours[badge.paper])
