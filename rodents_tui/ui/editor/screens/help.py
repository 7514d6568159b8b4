"""The editor's keys and pieces. Choosing a command goes back and carries it out."""

from __future__ import annotations

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.destinations import OpenEditor
from rodents_tui.ui.editor.base import SidePage
from rodents_tui.ui.editor.canvas import IDLE
from rodents_tui.ui.editor.commands import DRAWING
from rodents_tui.ui.editor.drawing import about_piece
from rodents_tui.ui.editor.palette import WORD_SYMBOLS, look_of_symbol, piece_symbols
from rodents_tui.ui.keys import COMMANDS
from rodents_tui.ui.widgets.choices import Row
from rodents_tui.ui.widgets.legend import Legend

_SHARED = ("undo", "redo", "share", "larger", "smaller")
_ROOM_FOR_LARGER_TILES = 120  # columns
_BASICS = (
    "A level needs one player, and a flag, a rodent or a pad as its goal.",
    "A box or the player can stand on a pad: paint one over the other.",
    "Drag to use the tool. The right button erases. The wheel scrolls a large map.",
    "Unsaved work is kept as a draft, even after a crash.",
)


class EditorHelp(SidePage):
    key_hints = (
        ("up down", "select"),
        ("confirm", "do it"),
        ("left right", "scroll the pieces"),
        ("back", "back"),
    )

    def __init__(self, editor: OpenEditor) -> None:
        super().__init__(editor)
        label, tiles = editor.keymap.label, self.rodents.tiles
        if tiles not in ("text", "ascii"):
            tiles = "6x6" if self.app.size.width >= _ROOM_FOR_LARGER_TILES else "4x4"
        idle = "An idle piece: as floor or as wall, it would leave the par the same."
        entries = [
            *(((), words) for words in _BASICS),
            ((look_of_symbol("B").under(IDLE),), idle),
            *(
                ((look_of_symbol(s),), f"{label(f'piece:{s}')}  {about_piece(self, s)}")
                for s in piece_symbols()
            ),
            *(((look_of_symbol(s),), about_piece(self, s)) for s in WORD_SYMBOLS),
        ]
        self._legend = Legend(entries, TILE_SETS[tiles])

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self.choices, self._legend, id="body")
        yield self.keys

    def rows(self) -> list[Row]:
        self.heading.say("The editor", TextStyle.HEADING)
        commands = DRAWING | {name: COMMANDS[name] for name in _SHARED}
        label = self.editor.keymap.label
        return [
            Row(command.does, partial(self._run, name), [Span(label(name), TextStyle.KEY)])
            for name, command in commands.items()
        ]

    def do_left(self) -> None:
        self._scroll(-1)

    def do_right(self) -> None:
        self._scroll(1)

    def do_help(self) -> None:
        self.do_back()

    def describe(self, row: Row) -> None:
        """Show nothing: the legend has the preview's place."""

    def _scroll(self, way: int) -> None:
        rows = way * max(self._legend.size.height // 2, 1)
        self._legend.scroll_relative(y=rows, animate=False, immediate=True)

    def _run(self, command: str) -> None:
        self.do_back()
        self.editor.obey(command)
