"""Fit a game's counters, its level's name and its par on one line."""

from __future__ import annotations

from rich.cells import set_cell_size

from rodents_tui.play.messages import Span, width_of

_SHORTEST_NAME = 8  # columns


def status_line(
    counters: list[Span], name: str, note: list[Span], width: int, *, is_urgent: bool
) -> tuple[list[Span], list[Span]]:
    """Return the line's left and right.

    When room is short the counters close up, then a note that is not urgent is left out, and only
    then is the name cut.
    """
    titled = [Span(f" {name} ", "A")]
    closed_up = [
        span._replace(text=span.text.rstrip() if index % 2 else span.text)
        for index, span in enumerate(counters)
    ]
    kept = note if is_urgent else []
    for left, right in (
        (counters, titled + note),
        (closed_up, titled + note),
        (closed_up, titled + kept),
    ):
        if width_of(left + right) <= width:
            return left, right
    room = width - width_of(closed_up + kept) - 2
    cut = [Span(f" {set_cell_size(name, room)}…", "A")] if room >= _SHORTEST_NAME else []
    return closed_up, cut + kept
