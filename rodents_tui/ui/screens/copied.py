"""Text that has just been copied, shown so that it can be selected by hand as well."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from rodents_tui.ui.screens.page import Page

_MOST_SHOWN = 20_000  # characters
_NOTE = (
    "Copied to the clipboard, if your terminal allows that. If not, hold shift and select it "
    "here. It is also printed when you quit."
)


class CopiedPage(Page):
    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.heading.say(title, "A")
        shown = Static(Content(text[:_MOST_SHOWN]))
        self._scroll = VerticalScroll(Static(_NOTE, classes="note"), shown, can_focus=False)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield self._scroll
        yield self.keys

    def on_mount(self) -> None:
        self.keys.offer([("back", "back"), ("quit", "quit")])

    def do_confirm(self) -> None:
        self.do_back()

    def do_up(self) -> None:
        self._scroll.scroll_up()

    def do_down(self) -> None:
        self._scroll.scroll_down()
