"""The pack's levels: pick one, or add, copy, reorder and delete."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rodents_tui.editor.fields import whole_number
from rodents_tui.editor.verdict import Standing
from rodents_tui.formats.text import counted
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.destinations import OpenEditor
from rodents_tui.ui.editor.base import ClickedChoices, SidePage
from rodents_tui.ui.keys import Command
from rodents_tui.ui.widgets.choices import Row

_SURVEYED = 100  # levels round the cursor, which are searched to see whether they can be won
_MARKS = {
    Standing.INVALID: Span("unfinished", TextStyle.WARNING),
    Standing.UNWINNABLE: Span("cannot be won", TextStyle.WARNING),
}


class LevelsPage(SidePage):
    commands: ClassVar[dict[str, Command]] = {
        **SidePage.commands,
        "add": Command(("n",), "add a level"),
        "duplicate": Command(("c",), "copy this level"),
        "delete": Command(("delete", "backspace"), "delete this level"),
        "earlier": Command(("<", ","), "move it up"),
        "later": Command((">", "."), "move it down"),
        "place": Command(("m",), "move it to a place"),
        "jump": Command(("g",), "go to a level"),
    }
    key_hints = (
        ("confirm", "edit"),
        ("add", "new"),
        ("duplicate", "copy"),
        ("delete", "delete"),
        ("earlier", "up"),
        ("later", "down"),
        ("undo", "undo"),
        ("back", "back"),
        ("redo", "redo"),
        ("place", "move to"),
        ("jump", "go to"),
    )

    def __init__(self, editor: OpenEditor) -> None:
        super().__init__(editor)
        self.choices = ClickedChoices(self.describe)

    def on_mount(self) -> None:
        jump, place = self.keymap.label("jump"), self.keymap.label("place")
        self.message.say(
            f"{jump} goes to a level by number, and {place} moves this one there.", TextStyle.DIM
        )
        entries, index = self.document.entries, self.document.index
        nearest = sorted(range(len(entries)), key=lambda each: abs(each - index))[:_SURVEYED]
        levels = [entries[each].level for each in nearest]
        self.work(partial(self.editor.judge.survey, levels, self.choices.refresh), "survey")
        self.editor.redrawn.subscribe(self, lambda _: self.choices.refresh(), immediate=True)

    def reload(self) -> None:
        document = self.document
        count = Span(f" {counted(len(document.entries), 'level')} ", TextStyle.DIM)
        self.heading.show(
            [Span(f" {document.header.title or document.name}", TextStyle.HEADING)], [count]
        )
        self.choices.cursor = document.index
        self.choices.show(len(document.entries), self._row)

    def do_add(self) -> None:
        self._change(self.document.add)

    def do_duplicate(self) -> None:
        self._change(self.document.duplicate)

    def do_delete(self) -> None:
        number = self.choices.cursor + 1
        self._change(self.document.delete)
        self.message.say(f"Deleted level {number}. {self.keymap.label('undo')} brings it back.")

    def do_earlier(self) -> None:
        self._change(partial(self.document.move_to, self.choices.cursor - 1))

    def do_later(self) -> None:
        self._change(partial(self.document.move_to, self.choices.cursor + 1))

    def do_place(self) -> None:
        self._ask_for_number("Move this level", self.document.move_to)

    def do_jump(self) -> None:
        self._ask_for_number("Go to a level", self.document.go_to)

    def do_back(self) -> None:
        self.document.go_to(self.choices.cursor)
        super().do_back()

    def _ask_for_number(self, title: str, use: Callable[[int], None]) -> None:
        count = len(self.document.entries)
        self.document.go_to(self.choices.cursor)
        question = f"A number from 1 to {count}:"
        self.ask(title, question, lambda answer: use(whole_number(answer, 1, count) - 1), "")

    def _change(self, edit: Callable[[], object]) -> None:
        self.document.go_to(self.choices.cursor)
        self.change(edit)

    def _row(self, index: int) -> Row:
        entries = self.document.entries
        level = entries[index].level
        label = f"{index + 1:>{len(str(len(entries)))}} {level.title or 'Untitled'}"
        finding = self.editor.judge.finding(level)
        size = Span(f"{level.width} × {level.height}", TextStyle.DIM)
        detail = _MARKS.get(finding.standing, size)
        about = "\n".join(level.errors() or level.warnings())
        return Row(label, self.do_back, [detail], about, level)
