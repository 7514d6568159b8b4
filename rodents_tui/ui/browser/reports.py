"""What the page is told of the screen after each redraw, beside the characters themselves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from textual.widgets import Static

from rodents_tui.art.sheets import palette
from rodents_tui.core import Status
from rodents_tui.formats.text import clean
from rodents_tui.ui.browser.buttons import pad_for
from rodents_tui.ui.browser.page import Page
from rodents_tui.ui.browser.places import depth_of, room_in
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.board import BoardScreen
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.screens.game import GameScreen
from rodents_tui.ui.screens.level_list import LevelListScreen
from rodents_tui.ui.screens.lists import ListScreen

# Each variable of assets/web/page.css, and its letter in art/colours.txt.
_PAGE_COLOURS = {"paper": "_", "raised": "j", "faint": "m", "ink": "i", "accent": "A"}


def report(page: Page, screens: Sequence[BaseScreen[Any]], toast: str) -> None:
    """Tell the page whatever has changed. The last of the screens is the one in view."""
    screen = screens[-1]
    page.keep_told("mirror", [clean(line) for line in (*_words_of(screen), toast)])
    page.keep_told("depth", depth_of(screens))
    page.keep_told("room", room_in(screens))
    page.keep_told("colours", _colours_of(screen.app.theme))
    if isinstance(screen, GameScreen) and screen.game.status is Status.WON:
        page.keep_told("won", True)
    if screen.app.is_touch:
        page.keep_told("buttons", pad_for(screen))
        page.keep_told("field", _field_of(screen, page))


def _words_of(screen: BaseScreen[Any]) -> list[str]:
    """Return for screen readers the heading, the message, and the question, row or panel."""
    lines = [screen.heading.text, screen.message.text]
    if isinstance(screen, BoardScreen):
        notice = screen.overlay.notice
        lines += [screen.overlay.toast_text, *([notice.title, *notice.lines] if notice else [])]
    else:
        lines += [str(note.content) for note in screen.query(".note, #problem").results(Static)]
    if isinstance(screen, ListScreen | LevelListScreen):
        lines += [screen.choices.current.label, screen.choices.current.about]
    return lines


def _colours_of(theme: str) -> dict[str, str]:
    colours = {name: palette(theme)[letter] for name, letter in _PAGE_COLOURS.items()}
    return colours | {"scheme": "light" if theme.startswith("light") else "dark"}


def _field_of(screen: BaseScreen[Any], page: Page) -> dict[str, object] | None:
    """Return the screen's text field, for assets/web/field.js to lay its own over."""
    if not (isinstance(screen, PromptScreen) and screen.field.region):
        return None
    return {
        "prompt": id(screen),
        "title": screen.heading.text,
        "value": screen.field.value,
        "place": list(page.grid.box_of(screen.field.region)),
    }
