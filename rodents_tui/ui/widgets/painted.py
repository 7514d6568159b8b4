"""Wrap spans into rows, and paint them. Nothing here reads markup, so any text is safe."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from rodents_tui.art.tiles import style
from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import LONGEST_LINE, Span, TextStyle, width_of

Chunk = list[Span]
"""Spans that stay on one row."""

_LONGEST = 600  # characters of a span; more than a few rows can show
# A word takes the spaces before it. At the end of a span it takes those after it too.
_WORD = re.compile(r" *[^ ]+(?: +$)?| +")


class Background(StrEnum):
    """What a line of text lies on. Each value is a letter of art/colours.txt."""

    SCREEN = "_"
    BAR = "j"
    HIGHLIGHT = "A"


# Letters of art/colours.txt: the text's colour, and its background if not that of its line.
_COLOURS: dict[TextStyle, tuple[str, str | None]] = {
    TextStyle.PLAIN: ("i", None),
    TextStyle.DIM: ("o", None),
    TextStyle.FAINT: ("m", None),
    TextStyle.HEADING: ("A", None),
    TextStyle.KEY: ("A", None),
    TextStyle.ACCENT: ("A", None),
    TextStyle.GOOD: ("G", None),
    TextStyle.WARNING: ("X", None),
    TextStyle.SELECTED: ("_", "A"),
    TextStyle.CURSOR: ("k", "y"),
    TextStyle.BADGE: ("k", "w"),
}


def rich_style(
    text_style: TextStyle, theme: str, background: Background = Background.SCREEN
) -> Style:
    """Return the colours that a style of text has in a theme."""
    colour, own_background = _COLOURS[text_style]
    return style(colour, own_background or background, theme)


def paint(
    left: Sequence[Span],
    right: Sequence[Span],
    width: int,
    theme: str,
    background: Background = Background.SCREEN,
) -> Strip:
    """Return a line with spans at either end. The left ones are cut short to make room."""
    room = max(width - width_of(right), 0)
    segments = []
    for span in left:
        text = clean(span.text[:LONGEST_LINE])
        if cell_len(text) > room:
            text = set_cell_size(text, room - 1) + "…" if room else ""
        room -= cell_len(text)
        segments.append(Segment(text, rich_style(span.style, theme, background)))
    blank = rich_style(TextStyle.PLAIN, theme, background)
    segments.append(Segment(" " * room, blank))
    for span in right:
        segments.append(Segment(clean(span.text), rich_style(span.style, theme, background)))
    return Strip(segments).adjust_cell_length(width, blank)


def words_in(spans: Sequence[Span], width: int) -> list[Chunk]:
    """Split spans at their spaces, and a word that is wider than `width` wherever it must be.

    A span that does not begin with a space joins the word before, as a number does its label.
    """
    words: list[Chunk] = []
    for span in spans:
        for word in _WORD.findall(span.text[:_LONGEST]):
            for text in chop_cells(word, width):
                part = span._replace(text=text)
                if words and text[:1] != " " and width_of([*words[-1], part]) <= width:
                    words[-1].append(part)
                else:
                    words.append([part])
    return words


def into_rows(chunks: Iterable[Chunk], width: int) -> list[list[Chunk]]:
    """Fill each row with as many chunks as fit. There is always one row."""
    rows: list[list[Chunk]] = [[]]
    used = 0
    for chunk in chunks:
        if rows[-1] and used + width_of(chunk) > width:
            rows.append([])
            used = 0
        rows[-1].append(chunk)
        used += width_of(chunk)
    return rows


def joined(chunks: Iterable[Chunk]) -> list[Span]:
    return [span for chunk in chunks for span in chunk]


def wrap(spans: Sequence[Span], width: int) -> list[list[Span]]:
    return [joined(row) for row in into_rows(words_in(spans, max(width, 2)), width)]
