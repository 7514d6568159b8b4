"""Plain text in the theme's colours. Nothing here reads markup, so any text is safe to show."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from rodents_tui.art.tiles import style
from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import LONGEST_LINE, Span, TextStyle, width_of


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
