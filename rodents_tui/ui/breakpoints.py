"""The sizes of terminal that the layout tells apart. Each screen gets their names as classes."""

from __future__ import annotations

from textual.widget import Widget

_NARROW_BELOW = 72  # columns
WIDTHS = [(0, "narrow"), (_NARROW_BELOW, "medium"), (92, "wide")]
_TALL_FROM = 36  # rows
HEIGHTS = [(0, "short"), (_TALL_FROM, "tall")]


def is_narrow(widget: Widget) -> bool:
    """Do lines wrap, and lists lie above what is otherwise beside them?"""
    return widget.app.size.width < _NARROW_BELOW


def is_upright(widget: Widget) -> bool:
    """Is it shaped like a phone, with rows to spare for targets that a thumb can hit?"""
    return is_narrow(widget) and widget.app.size.height >= _TALL_FROM
