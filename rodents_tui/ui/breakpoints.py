"""The sizes of terminal that the layout tells apart. Each screen gets their names as classes."""

from __future__ import annotations

from textual.geometry import Size
from textual.widget import Widget

_NARROW_BELOW = 72  # columns
WIDTHS = [(0, "narrow"), (_NARROW_BELOW, "medium"), (92, "wide")]
_TALL_FROM = 36  # rows
HEIGHTS = [(0, "short"), (_TALL_FROM, "tall")]


def classes_for(size: Size) -> list[str]:
    """Return the classes that Textual will give a screen, but only after it has drawn it once."""
    return [
        max(point for point in points if point[0] <= length)[1]
        for points, length in ((WIDTHS, size.width), (HEIGHTS, size.height))
    ]


def is_narrow(widget: Widget) -> bool:
    """Do lines wrap, and lists lie above what is otherwise beside them?"""
    return widget.app.size.width < _NARROW_BELOW


def is_upright(widget: Widget) -> bool:
    """Is it shaped like a phone, with rows to spare for targets that a thumb can hit?"""
    return is_narrow(widget) and widget.app.size.height >= _TALL_FROM
