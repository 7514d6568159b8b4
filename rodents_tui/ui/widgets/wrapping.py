"""Break a line of spans into rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from rich.cells import chop_cells

from rodents_tui.play.text.spans import Span, width_of

Piece = list[Span]
"""Spans that stay on one row."""

_LONGEST = 600  # characters of a span; more than a few rows can show
# A word takes the spaces before it. At the end of a span it takes those after it too.
_WORD = re.compile(r" *[^ ]+(?: +$)?| +")


def words_in(spans: Sequence[Span], width: int) -> list[Piece]:
    """Split spans at their spaces, and a word that is wider than `width` wherever it must be.

    A span that does not begin with a space joins the word before, as a number does its label.
    """
    words: list[Piece] = []
    for span in spans:
        for word in _WORD.findall(span.text[:_LONGEST]):
            for text in chop_cells(word, width):
                part = span._replace(text=text)
                if words and text[:1] != " " and width_of([*words[-1], part]) <= width:
                    words[-1].append(part)
                else:
                    words.append([part])
    return words


def into_rows(pieces: Iterable[Piece], width: int) -> list[list[Piece]]:
    """Fill each row with as many pieces as fit. There is always one row."""
    rows: list[list[Piece]] = [[]]
    used = 0
    for piece in pieces:
        if rows[-1] and used + width_of(piece) > width:
            rows.append([])
            used = 0
        rows[-1].append(piece)
        used += width_of(piece)
    return rows


def joined(pieces: Iterable[Piece]) -> list[Span]:
    return [span for piece in pieces for span in piece]


def wrap(spans: Sequence[Span], width: int) -> list[list[Span]]:
    return [joined(row) for row in into_rows(words_in(spans, max(width, 2)), width)]
