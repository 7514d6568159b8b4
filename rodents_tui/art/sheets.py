"""Read the data files beside this one: columns of words, each under its name."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

Column = tuple[str, ...]
Palette = Mapping[str, str]
"""The colour, as #rrggbb, of each letter that sprites are drawn in."""

SIDES = 16, 12, 8, 6, 4
"""The sizes that square sprites are drawn in, in pixels."""
_WIDE_SHEETS = "5x4", "4x3"
_DEFAULT_SCENERY = "plain"


class Glyph(NamedTuple):
    """A sprite in text tiles and in ASCII, with the colour letters of its ink and paper."""

    text: str
    ascii: str
    ink: str
    paper: str
    legend: str
    """What the legend beside a board calls it, or "-" if that leaves it out."""


@cache
def sheet(name: str) -> Mapping[str, Column]:
    """Return a file's columns by name."""
    return dict(_columns(name))


@cache
def sceneries() -> frozenset[str]:
    """Return the names that a level's `scenery` can have."""
    folder = Path(__file__).with_name("sceneries")
    return frozenset(file.name.removesuffix(".txt") for file in folder.iterdir())


def known_scenery(name: str) -> str:
    """Return a level's scenery, or the default if there is none of that name."""
    return name if name in sceneries() else _DEFAULT_SCENERY


@cache
def palette(theme: str, scenery: str = "") -> Palette:
    """Return a column of colours.txt, with whatever a scenery changes in that theme."""
    tables = [sheet("colours")]
    if scenery:
        tables.append(sheet(_file_of(scenery)))
    return {
        letter: f"#{rgb}"
        for table in tables
        if theme in table
        for letter, rgb in zip(table["letter"], table[theme], strict=True)
    }


@cache
def drawing(name: str, width: int, scenery: str = "", height: int | None = None) -> Column:
    """Return a sprite's rows of colour letters, or none if it has no drawing.

    It is square unless a `height` is given, which may be one less than the width.
    """
    for each in fallbacks(name):
        if height in (None, width):
            rows = _square_drawing(each, width, scenery)
        else:
            rows = _wide_drawing(each, width, scenery)
        if rows:
            return rows
    return ()


def _square_drawing(name: str, side: int, scenery: str) -> Column:
    for heading, rows in _columns(_file_of(scenery)):
        if heading == name and len(rows) == side:
            return rows
    for size in side, side // 2:
        if size in SIDES and name in sheet(f"{size}x{size}"):
            return scaled(sheet(f"{size}x{size}")[name], side)
    return ()


def _wide_drawing(name: str, width: int, scenery: str) -> Column:
    """Return a drawing one pixel wider than high: its own, or else one made from a square one."""
    size = f"{width}x{width - 1}"
    if size in _WIDE_SHEETS and name in sheet(size):
        return sheet(size)[name]
    if width in SIDES:
        return shortened(_square_drawing(name, width, scenery))
    middle = width // 2
    rows = _square_drawing(name, width - 1, scenery)
    return tuple(row[: middle + 1] + row[middle:] for row in rows)


def shortened(rows: Column) -> Column:
    """Return a drawing less one row: its first blank one, or else the middle one."""
    blanks = [y for y, row in enumerate(rows) if not row.strip(".")]
    dropped = blanks[0] if blanks else len(rows) // 2
    return rows[:dropped] + rows[dropped + 1 :]


@cache
def glyph(name: str) -> Glyph:
    """Return a sprite's row of glyphs.txt. One that has none changes nothing."""
    table = sheet("glyphs")
    for each in fallbacks(name):
        if each in table["name"]:
            index = table["name"].index(each)
            return Glyph(*(table[column][index] for column in Glyph._fields))
    return Glyph(text="?", ascii="?", ink="?", paper="?", legend="-")


def fallbacks(name: str) -> Iterator[str]:
    """Yield a sprite's name, then the same with ever fewer of its states: a:b:c, a:b, a."""
    while name:
        yield name
        name = name.rpartition(":")[0]


def scaled(rows: Sequence[str], side: int) -> Column:
    """Return a drawing of any shape as a square one, each pixel taken from the nearest."""
    size = max(len(rows), *map(len, rows))
    width = max(map(len, rows))
    square = [""] * (size - len(rows)) + list(rows)
    square = [row.ljust(width, ".").center(size, ".") for row in square]
    nearest = [(2 * index + 1) * size // (2 * side) for index in range(side)]
    return tuple("".join(square[y][x] for x in nearest) for y in nearest)


def _file_of(scenery: str) -> str:
    return f"sceneries/{known_scenery(scenery)}"


@cache
def _columns(name: str) -> list[tuple[str, Column]]:
    """Return a file's columns in order. A blank line starts more of them, and `;` a comment."""
    text = (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")
    columns = []
    for block in text.split("\n\n"):
        lines = [line.split() for line in block.splitlines() if not line.startswith(";")]
        columns += [(heading, tuple(words)) for heading, *words in zip(*lines, strict=True)]
    return columns
