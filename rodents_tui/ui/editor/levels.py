"""The pack's levels: pick one, or add, copy, reorder and delete."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rodents_tui.editor.fields import whole_number
from rodents_tui.editor.verdict import Winnability
from rodents_tui.formats.text import counted
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.editor.keymap import editor_keymap
from rodents_tui.ui.editor.side import SIDE_BINDINGS, ClickedChoices, Edits, OpenEditor
from rodents_tui.ui.keys import bind_keys
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

_SURVEYED = 100  # levels round the cursor, which are searched to see whether they can be won
_MARKS = {
    Winnability.INVALID: Span("unfinished", TextStyle.WARNING),
    Winnability.UNWINNABLE: Span("cannot be won", TextStyle.WARNING),
}


class LevelsScreen(ListScreen[str]):
    """The editor goes to whichever level the cursor is on when this is left."""

    BINDINGS = [
        *SIDE_BINDINGS,
        bind_keys("add", ["n"], "add a level"),
        bind_keys("duplicate", ["c"], "copy this level"),
        bind_keys("delete", ["delete", "backspace"], "delete this level"),
        bind_keys("earlier", ["<", ","], "move it up", "move_level(-1)"),
        bind_keys("later", [">", "."], "move it down", "move_level(1)"),
        bind_keys("place", ["m"], "move it to a place"),
        bind_keys("jump", ["g"], "go to a level"),
    ]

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
    is_menu = False

    def __init__(self, editor: OpenEditor) -> None:
        super().__init__()
        self.keymap = editor_keymap(self)
        self.editor = editor
        self.document = editor.document
        self.edits = Edits(self, editor)
        self.choices = ClickedChoices(self.describe)

    def on_mount(self) -> None:
        if not self.app.is_touch:  # There, the buttons' own names say as much.
            jump, place = self.keymap.label("jump"), self.keymap.label("place")
            advice = f"{jump} goes to a level by number, and {place} moves this one there."
            self.message.say(advice, TextStyle.DIM)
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

    def before_command(self, command: str) -> bool:
        if command == "save":
            self.document.go_to(self.choices.cursor)
        return False

    def action_undo(self) -> None:
        self.edits.make(self.document.undo)

    def action_redo(self) -> None:
        self.edits.make(self.document.redo)

    def action_add(self) -> None:
        self._change(self.document.add)

    def action_duplicate(self) -> None:
        self._change(self.document.duplicate)

    def action_delete(self) -> None:
        number = self.choices.cursor + 1
        self._change(self.document.delete)
        self.message.say(f"Deleted level {number}. {self.keymap.label('undo')} brings it back.")

    def action_move_level(self, by: int) -> None:
        self._change(partial(self.document.move_to, self.choices.cursor + by))

    def action_place(self) -> None:
        self._ask_for_number("Move this level", self.document.move_to)

    def action_jump(self) -> None:
        self._ask_for_number("Go to a level", self.document.go_to)

    def action_back(self) -> None:
        self.document.go_to(self.choices.cursor)
        super().action_back()

    def _ask_for_number(self, title: str, use: Callable[[int], None]) -> None:
        count = len(self.document.entries)
        self.document.go_to(self.choices.cursor)
        question = f"A number from 1 to {count}:"
        self.edits.ask(title, question, lambda answer: use(whole_number(answer, 1, count) - 1), "")

    def _change(self, edit: Callable[[], object]) -> None:
        self.document.go_to(self.choices.cursor)
        self.edits.make(edit)

    def _row(self, index: int) -> Row:
        entries = self.document.entries
        level = entries[index].level
        label = f"{index + 1:>{len(str(len(entries)))}} {level.title or 'Untitled'}"
        finding = self.editor.judge.finding(level)
        size = Span(f"{level.width} × {level.height}", TextStyle.DIM)
        detail = _MARKS.get(finding.winnability, size)
        about = "\n".join(level.errors() or level.warnings())
        return Row(label, self.action_back, [detail], about, level)
