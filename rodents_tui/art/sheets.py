"""Read the data files beside this one: columns of words, each under its name."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

Column = tuple[str, ...]
Palette = Mapping[str, str]
"""The colour, as #rrggbb, of each letter that sprites are drawn in."""


@cache
def sheet(name: str) -> Mapping[str, Column]:
    """Return a file's columns. A blank line starts more of them, and `;` a comment."""
    text = files(__package__).joinpath(f"{name}.txt").read_text(encoding="utf-8")
    columns = {}
    for block in text.split("\n\n"):
        lines = [line.split() for line in block.splitlines() if not line.startswith(";")]
        for heading, *words in zip(*lines, strict=True):
            columns[heading] = tuple(words)
    return columns


@cache
def palette(name: str) -> Palette:
    colours = sheet("colours")
    return {letter: f"#{rgb}" for letter, rgb in zip(colours["letter"], colours[name], strict=True)}
