"""What a screen shows the player, as plain data: styled text, key hints and panels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

LONGEST_LINE = 2000  # characters; more than any terminal is wide

KeyHint = tuple[str, str]
"""A command, and a word or two for it."""


class Span(NamedTuple):
    """Some text, with letters from art/colours.txt. With no paper, it takes the line's."""

    text: str
    ink: str = "i"
    paper: str = ""


class Notice(NamedTuple):
    """What a panel says. Its mood is "good", "bad" or "plain"."""

    title: str
    lines: Sequence[str]
    key_hints: Sequence[KeyHint]
    mood: str = "plain"


def labelled(values: Iterable[tuple[str, object]]) -> list[Span]:
    """Return a row of values, each after its name."""
    return [span for name, value in values for span in (Span(f" {name} ", "o"), Span(f"{value} "))]


def width_of(spans: Sequence[Span]) -> int:
    return sum(cell_len(span.text[:LONGEST_LINE]) for span in spans)
