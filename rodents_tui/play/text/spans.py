"""What a screen shows the player, as plain data: styled text, key hints and panels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rich.cells import cell_len

LONGEST_LINE = 2000  # characters; more than any terminal is wide

KeyHint = tuple[str, str]
"""A command, and the word or two that the key bar shows beside its key."""


class TextStyle(StrEnum):
    """What some text is. The widget that draws it picks the colours."""

    PLAIN = auto()
    DIM = auto()
    """A label, a remark or anything else of lesser weight."""
    FAINT = auto()
    """What is not there yet: a day to come, or the empty part of a progress bar."""
    HEADING = auto()
    KEY = auto()
    """The name of a key to press."""
    ACCENT = auto()
    """What to read first, such as a hint or a value that can be changed."""
    GOOD = auto()
    WARNING = auto()
    SELECTED = auto()
    """The chosen one of several rows, days or tools."""
    CURSOR = auto()
    """The next letter in a string of moves."""
    BADGE = auto()
    """A sign that also stands on the board, beside the piece that a line is about."""


class Span(NamedTuple):
    """Some text in one style."""

    text: str
    style: TextStyle = TextStyle.PLAIN


class Notice(NamedTuple):
    """What a panel says. Its mood is "good", "bad" or "plain"."""

    title: str
    lines: Sequence[str]
    key_hints: Sequence[KeyHint]
    mood: str = "plain"


def labelled(values: Iterable[tuple[str, object]]) -> list[Span]:
    """Return a row of values, each after its name."""
    spans = []
    for name, value in values:
        spans += [Span(f" {name} ", TextStyle.DIM), Span(f"{value} ")]
    return spans


def width_of(spans: Sequence[Span]) -> int:
    return sum(cell_len(span.text[:LONGEST_LINE]) for span in spans)
