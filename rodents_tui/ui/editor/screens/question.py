"""A screen that asks before anything is lost."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from rodents_tui.formats.text import clean
from rodents_tui.ui.screens.list_page import ListPage
from rodents_tui.ui.widgets.choices import Row

Answers = Mapping[str, Callable[[], object]]


class QuestionPage(ListPage):
    """The first answer is the safe one. Each is carried out once this screen has gone."""

    offers = (("up down", "select"), ("confirm", "choose"), ("back", "cancel"))

    def __init__(self, title: str, question: str, answers: Answers) -> None:
        super().__init__()
        self.heading.say(title, "A")
        self._question = Static(Content(clean(question)), classes="note")
        self._answers = answers

    def compose(self) -> ComposeResult:
        yield self.heading
        yield self._question
        yield self.choices
        yield self.keys

    def rows(self) -> list[Row]:
        rows = [Row(label, partial(self._answer, then)) for label, then in self._answers.items()]
        return [*rows, Row("Cancel", self.do_back)]

    def _describe(self, row: Row) -> None:
        """Show nothing: an answer speaks for itself."""

    def _answer(self, then: Callable[[], object]) -> None:
        self.do_back()
        then()
