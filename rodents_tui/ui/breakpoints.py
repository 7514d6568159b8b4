"""The sizes of terminal that the layout tells apart. Each screen gets their names as classes."""

from __future__ import annotations

from typing import Any

from textual.app import App
from textual.widget import Widget

_NARROW_BELOW = 72  # columns
WIDTHS = [(0, "narrow"), (_NARROW_BELOW, "medium"), (92, "wide")]
_TALL_FROM = 36  # rows
HEIGHTS = [(0, "short"), (_TALL_FROM, "tall")]


def classes_for(app: App[Any]) -> list[str]:
    """Return the classes that Textual will give a screen, but only after it has drawn it once."""
    return [
        max(point for point in points if point[0] <= length)[1]
        for points, length in ((WIDTHS, app.size.width), (_heights_of(app), app.size.height))
    ]


def is_narrow(widget: Widget) -> bool:
    """Do lines wrap, and lists lie above what is otherwise beside them?"""
    return widget.app.size.width < _NARROW_BELOW


def is_upright(widget: Widget) -> bool:
    """Is it shaped like a phone, with rows to spare for targets that a thumb can hit?"""
    tall_from, _ = _heights_of(widget.app)[-1]
    return is_narrow(widget) and widget.app.size.height >= tall_from


def _heights_of(app: App[Any]) -> list[tuple[int, str]]:
    return app.VERTICAL_BREAKPOINTS or HEIGHTS


def is_for_touch(widget: Widget) -> bool:
    """Is it on a touch screen? There a row is so high that two make a target for a finger."""
    # If the app ends while a screen is being built, its widgets are never put on it.
    return widget.is_attached and widget.screen.has_class("touch")
