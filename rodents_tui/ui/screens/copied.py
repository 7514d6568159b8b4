"""Text that has just been copied, shown so that it can be selected by hand as well."""

from __future__ import annotations

from textual.content import Content
from textual.widgets import Static

from rodents_tui.ui.bases.text_page import TextPage
from rodents_tui.ui.destinations import ToCopied

_MOST_SHOWN = 20_000  # characters
_NOTE = (
    "Copied to the clipboard, if your terminal allows that. If not, select it here while "
    "you hold shift, or on macOS Option or Fn. It is also printed when you quit."
)


class CopiedPage(TextPage):
    def __init__(self, copied: ToCopied) -> None:
        shown = Static(Content(copied.text[:_MOST_SHOWN]))
        super().__init__(copied.title, Static(_NOTE, classes="note"), shown)
