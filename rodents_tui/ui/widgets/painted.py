"""Plain text in the theme's colours. Nothing here reads markup, so any text is safe to show."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.strip import Strip

from rodents_tui.art.tiles import style
from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import LONGEST_LINE, Span, width_of


def paint(
    left: Sequence[Span], right: Sequence[Span], width: int, colours: str, paper: str = "_"
) -> Strip:
    """Return a line with spans at either end. The left ones are cut short to make room."""
    room = max(width - width_of(right), 0)
    segments = []
    for span in left:
        text = clean(span.text[:LONGEST_LINE])
        if cell_len(text) > room:
            text = set_cell_size(text, room - 1) + "…" if room else ""
        room -= cell_len(text)
        segments.append(Segment(text, style(span.ink, span.paper or paper, colours)))
    blank = style("i", paper, colours)
    segments.append(Segment(" " * room, blank))
    segments += [Segment(clean(s.text), style(s.ink, s.paper or paper, colours)) for s in right]
    return Strip(segments).adjust_cell_length(width, blank)
