"""A screen of text that scrolls."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget

from rodents_tui.play.text.spans import KeyHint, TextStyle
from rodents_tui.ui.bases.page import Page


class TextPage(Page):
    key_hints: Sequence[KeyHint] = (("up down", "scroll"), ("back", "back"), ("quit", "quit"))

    def __init__(self, title: str, *parts: Widget) -> None:
        super().__init__()
        self.heading.say(title, TextStyle.HEADING)
        self._scroll = VerticalScroll(*parts, can_focus=False)

    def body(self) -> ComposeResult:
        yield self._scroll

    def do_up(self) -> None:
        self._scroll.scroll_up()

    def do_down(self) -> None:
        self._scroll.scroll_down()

    def do_confirm(self) -> None:
        self.do_back()
