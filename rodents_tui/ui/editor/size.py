"""Change the size of the map, with the result in view."""

from __future__ import annotations

import re
from functools import partial

from rodents_tui.core import Direction
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.editor.drawing import resize, stretch
from rodents_tui.editor.fields import whole_number
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.editor.keymap import editor_keymap
from rodents_tui.ui.editor.side import SIDE_BINDINGS, Edits, OpenEditor
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

_EDGES = {
    Direction.RIGHT: "column on the right",
    Direction.DOWN: "row at the bottom",
    Direction.LEFT: "column on the left",
    Direction.UP: "row at the top",
}
_ABOUT_THE_WALL = "Yes: an edge that is all wall moves as it is, and the room inside it changes."


class SizeScreen(ListScreen[str]):
    """Adds and cuts rows and columns."""

    BINDINGS = [*SIDE_BINDINGS]

    key_hints = (("up down", "select"), ("confirm", "do it"), ("undo", "undo"), ("back", "done"))
    is_menu = False

    def __init__(self, editor: OpenEditor) -> None:
        super().__init__()
        self.keymap = editor_keymap(self)
        self.editor = editor
        self.document = editor.document
        self.edits = Edits(self, editor)
        self._keep_wall = True

    def rows(self) -> list[Row]:
        level = self.document.level
        size = Span(f" {level.width} × {level.height} ")
        self.heading.show([Span(" Size of the map", TextStyle.HEADING)], [size])
        row = partial(Row, preview=level)
        keep = Span(f"< {'yes' if self._keep_wall else 'no'} >", TextStyle.ACCENT)
        return [
            *(row(f"Add a {at}", partial(self._stretch, edge, 1)) for edge, at in _EDGES.items()),
            Row(""),
            *(row(f"Cut a {at}", partial(self._stretch, edge, -1)) for edge, at in _EDGES.items()),
            Row(""),
            row("Type a size…", self._ask_for_size),
            row("Keep the outer wall", self._toggle, [keep], _ABOUT_THE_WALL, adjust=self._toggle),
        ]

    def action_undo(self) -> None:
        self.edits.make(self.document.undo)

    def action_redo(self) -> None:
        self.edits.make(self.document.redo)

    def _stretch(self, edge: Direction, by: int) -> None:
        def edit() -> None:
            level = stretch(self.document.level, edge, by, keep_wall=self._keep_wall)
            if not self.document.edit(level):
                raise ValueError(f"A map has from 1 to {MAX_SIDE} cells each way.")

        self.edits.make(edit)

    def _toggle(self, by: int = 1) -> None:
        self._keep_wall = not self._keep_wall
        self.reload()

    def _ask_for_size(self) -> None:
        level = self.document.level

        def edit(answer: str) -> None:
            sides = re.split(r"\s*[x×X,*\s]\s*", answer)
            if len(sides) != 2:
                raise ValueError("Type two numbers, such as 13 x 7.")
            width, height = (whole_number(side, 1, MAX_SIDE) for side in sides)
            self.document.edit(resize(level, width, height, keep_wall=self._keep_wall))

        question = f"Columns and rows, each from 1 to {MAX_SIDE}:"
        self.edits.ask("Size of the map", question, edit, f"{level.width} x {level.height}")
