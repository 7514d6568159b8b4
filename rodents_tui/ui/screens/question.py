"""A screen that asks before anything is lost."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.destinations import ToQuestion
from rodents_tui.ui.widgets.choices import Row


class QuestionPage(ListPage):
    key_hints = (("up down", "select"), ("confirm", "choose"), ("back", "cancel"))

    def __init__(self, asked: ToQuestion) -> None:
        super().__init__()
        title, question, self._answers = asked
        self.heading.say(title, TextStyle.HEADING)
        self._question = Static(Content(clean(question)), classes="note")

    def body(self) -> ComposeResult:
        yield self._question
        yield self.choices

    def rows(self) -> list[Row]:
        rows = [Row(label, partial(self._answer, then)) for label, then in self._answers.items()]
        return [*rows, Row("Cancel", self.do_back)]

    def describe(self, row: Row) -> None:
        """Show nothing: this list has no preview."""

    def _answer(self, then: Callable[[], object]) -> None:
        self.do_back()
        then()
