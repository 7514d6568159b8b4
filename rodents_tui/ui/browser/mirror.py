"""The words on a screen that a screen reader is given."""

from __future__ import annotations

from rodents_tui.formats.text import clean
from rodents_tui.ui.bases.board_page import BoardPage
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.bases.page import Page


def words_of(page: Page) -> list[str]:
    """Return the status bar, the message line, and the chosen row or what lies over the board."""
    lines = [page.heading.text, page.message.text]
    if isinstance(page, ListPage):
        lines += [page.choices.current.label, page.choices.current.about]
    elif isinstance(page, BoardPage):
        notice = page.overlay.notice
        lines += [page.overlay.toast_text, *([notice.title, *notice.lines] if notice else [])]
    return [clean(line) for line in lines]
