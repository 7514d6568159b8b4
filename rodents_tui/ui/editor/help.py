"""The editor's keys and pieces. Choosing a command goes back and carries it out."""

from __future__ import annotations

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.editor.canvas import IDLE
from rodents_tui.ui.editor.drawing import about_piece
from rodents_tui.ui.editor.keymap import SAVE_KEYS, editor_keymap
from rodents_tui.ui.editor.palette import WORD_SYMBOLS, look_of_symbol, piece_symbols
from rodents_tui.ui.keys import SHARED_COMMANDS, bind, bind_keys
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row
from rodents_tui.ui.widgets.legend import Legend

_SHARED = ("undo", "redo", "share", "larger", "smaller")
_ROOM_FOR_LARGER_TILES = 120  # columns
_BASICS = (
    "A level needs one player, and a flag, a rodent or a pad as its goal.",
    "A box or the player can stand on a pad: paint one over the other.",
    "Unsaved work is kept as a draft, even after a crash.",
)
_WITH_A_MOUSE = "Drag to use the tool. The right button erases. The wheel scrolls a large map."
_WITH_FINGERS = "Drag to use the tool. Two fingers zoom the map and move it."


class EditorHelpScreen(ListScreen[str]):
    """Returns the command that was chosen, for the editor to run."""

    BINDINGS = [
        bind("left", "scroll_legend(-1)"),
        bind("right", "scroll_legend(1)"),
        bind("help", "dismiss"),
        bind("quit", "dismiss('quit')"),
        bind_keys("save", SAVE_KEYS, "save", "dismiss('save')"),
    ]

    key_hints = (
        ("up down", "select"),
        ("confirm", "do it"),
        ("left right", "scroll the pieces"),
        ("back", "back"),
    )
    is_menu = False

    def __init__(self, editor: BaseScreen[None]) -> None:
        super().__init__()
        self.keymap = editor_keymap(self)
        self.editor = editor
        label, tiles = editor.keymap.label, self.app.tiles
        if tiles not in ("text", "ascii"):
            tiles = "6x6" if self.app.size.width >= _ROOM_FOR_LARGER_TILES else "4x4"
        idle = "An idle piece: as floor or as wall, it would leave the par the same."
        pointing = _WITH_FINGERS if self.app.is_touch else _WITH_A_MOUSE
        entries = [
            *(((), words) for words in (*_BASICS, pointing)),
            ((look_of_symbol("B").under(IDLE),), idle),
            *(
                ((look_of_symbol(s),), f"{label(f'piece:{s}')}  {about_piece(self, s)}".lstrip())
                for s in (*piece_symbols(), *WORD_SYMBOLS)
            ),
        ]
        self._legend = self.app.make(Legend, entries, TILE_SETS[tiles])

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self.choices, self._legend, id="body")
        yield self.keys

    def rows(self) -> list[Row]:
        self.heading.say("The editor", TextStyle.HEADING)
        own = [command for command in self.editor.commands if command not in SHARED_COMMANDS]
        return [self._row(command) for command in (*own, *_SHARED)]

    def describe(self, row: Row) -> None:
        """Show nothing: the legend has the preview's place."""

    def action_scroll_legend(self, way: int) -> None:
        rows = way * max(self._legend.size.height // 2, 1)
        self._legend.scroll_relative(y=rows, animate=False, immediate=True)

    def _row(self, command: str) -> Row:
        key = Span(self.editor.keymap.label(command), TextStyle.KEY)
        return Row(self.editor.commands[command].description, partial(self.dismiss, command), [key])
