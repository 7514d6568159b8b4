"""The half of the editor's screen that draws: the palette, the tools and the cursor."""

from __future__ import annotations

from functools import cached_property

from rodents_tui.core import Position, Wall
from rodents_tui.core.board import FLOOR
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.core.words import IS, NOUNS, TRAITS
from rodents_tui.editor.document import Document
from rodents_tui.editor.drawing import lay_words
from rodents_tui.editor.tools import Tool, Tools
from rodents_tui.play.text.guide import piece_entries
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.destinations import ToPrompt
from rodents_tui.ui.editor.base import EditorKeymap, KeyedPage
from rodents_tui.ui.editor.canvas import Canvas
from rodents_tui.ui.editor.commands import (
    BEFORE_A_STROKE,
    DRAWING,
    DURING_A_STROKE,
    piece_commands,
)
from rodents_tui.ui.editor.palette import WORD_SYMBOLS, Palette, label_of, level_of, piece_symbols
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.widgets.bars import ButtonBar

_LEAP = 10  # cells
# These carry a stroke on. Any other command finishes it first.
_WITHIN_A_STROKE = {
    *("up", "down", "left", "right", "page_up", "page_down", "first", "last", "larger", "smaller"),
    *("paint", "confirm", "erase", "piece", "next_piece", "previous_piece", "back"),
}
_GROUND = {
    "floor": "Floor is empty. Painting it erases.",
    "wall": "A wall is solid, and so is the edge of the map.",
    "outside": "Outside is solid, and drawn as nothing: it lies beyond the room's walls.",
}


def about_piece(page: KeyedPage, symbol: str) -> str:
    """Return a sentence on what a piece does."""
    if symbol == IS:
        return "IS joins a noun to a trait, or to another noun. They read across or down."
    if symbol in TRAITS:
        return f"A piece that is {symbol} {TRAITS[symbol].meaning}."
    if symbol in NOUNS:
        return (
            f"With {symbol} on the board, each {NOUNS[symbol].name} does only what the words say."
        )
    entries = list(piece_entries(level_of(symbol), page.rodents.keymap.label))
    return entries[0].words if entries else _GROUND.get(label_of(symbol), "")


class DrawingPage(KeyedPage):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.tools = Tools(document)
        self.board = Canvas(self.tools, self._pointed)
        self.tool_bar = ButtonBar(self.obey)
        self.palette = Palette(
            lambda symbol: self.keymap.label(f"piece:{symbol}"),
            lambda symbol: self.obey(f"piece:{symbol}"),
        )
        self._said: list[Span] = []
        self._pieces = piece_symbols()

    @cached_property
    def keymap(self) -> Keymap:
        return EditorKeymap(self.rodents.keymap, piece_commands() | DRAWING)

    @property
    def is_on_words(self) -> bool:
        """Does the palette show its page of words?"""
        return self.tools.piece in WORD_SYMBOLS

    def changed(self) -> None:
        """Follow up anything that may have changed the document or the tools."""
        raise NotImplementedError

    def pause_search(self) -> None:
        """Leave the solver free for something else. The next change takes the search up again."""
        raise NotImplementedError

    def say(self, text: str, style: TextStyle = TextStyle.PLAIN) -> None:
        """Show a message until the next command. With none, the line gives advice."""
        self._said = [Span(f" {text}", style)] if text else []
        self.show_tools()

    def advice(self) -> str:
        """Return what the message line says when there is no message."""
        return self._filled(BEFORE_A_STROKE[self.tools.tool])

    def show_tools(self) -> None:
        self.palette.show(self.tools.piece)
        self.tool_bar.show_buttons(list(map(self._tool_button, Tool)))
        if self._said:
            self.message.show(self._said)
        elif stroke := self.tools.stroke:
            self.message.say(self._filled(DURING_A_STROKE[stroke.tool]), TextStyle.ACCENT)
        else:
            self.message.say(self.advice(), TextStyle.DIM)

    def obey(self, command: str) -> bool:
        name = command.partition(":")[0]
        if not self.has_command(name):
            return False
        self._said = []
        if name not in _WITHIN_A_STROKE:
            self.tools.release()
        super().obey(command)
        self.changed()
        return True

    def do_up(self) -> None:
        self._step(0, -1)

    def do_down(self) -> None:
        self._step(0, 1)

    def do_left(self) -> None:
        self._step(-1, 0)

    def do_right(self) -> None:
        self._step(1, 0)

    def do_page_up(self) -> None:
        self._step(0, -_LEAP)

    def do_page_down(self) -> None:
        self._step(0, _LEAP)

    def do_first(self) -> None:
        self._step(-MAX_SIDE, 0)

    def do_last(self) -> None:
        self._step(MAX_SIDE, 0)

    def do_paint(self) -> None:
        tools = self.tools
        if tools.stroke:
            tools.release()
        elif tools.tool is Tool.PEN:
            tools.dab(tools.piece)
        else:
            tools.press()

    def do_confirm(self) -> None:
        self.do_paint()

    def do_erase(self) -> None:
        tools, piece = self.tools, self.tools.piece
        if tools.stroke and tools.stroke.tool in (Tool.BLOCK, Tool.FRAME):
            tools.choose(FLOOR)
            tools.release()
            tools.piece = piece
        else:
            tools.dab(FLOOR)

    def do_piece(self, symbol: str) -> None:
        self.tools.choose(symbol)
        self.say(about_piece(self, symbol))

    def do_next_piece(self) -> None:
        self._step_piece(1)

    def do_previous_piece(self) -> None:
        self._step_piece(-1)

    def do_words(self) -> None:
        self.do_piece(Wall.symbol if self.is_on_words else WORD_SYMBOLS[0])

    def do_stack(self) -> None:
        self.tools.on_top = not self.tools.on_top
        where = "on top of what is in a cell" if self.tools.on_top else "in place of what is there"
        self.say(f"Painting now puts a piece {where}.")

    def do_sentence(self) -> None:
        def lay(answer: str) -> None:
            self.document.edit(lay_words(self.document.level, self.tools.cursor, answer))
            self.rodents.back()

        question = "Words to lay across from the cursor, such as BOX IS WIN. Add 'down' to go down:"
        self.rodents.open(ToPrompt("Type words", question, lay))

    def do_tool(self, name: str) -> None:
        self.tools.tool = Tool(name)

    def do_undo(self) -> None:
        if not self.document.undo():
            self.say("Nothing to undo.", TextStyle.DIM)

    def do_redo(self) -> None:
        if not self.document.redo():
            self.say("Nothing to redo.", TextStyle.DIM)

    def do_larger(self) -> None:
        self.board.zoom(1)

    def do_smaller(self) -> None:
        self.board.zoom(-1)

    def _tool_button(self, tool: Tool) -> tuple[str, list[Span]]:
        command = f"tool:{tool}"
        key = self.keymap.label(command)
        if tool is self.tools.tool:
            return command, [Span(f">{key} {tool} ", TextStyle.SELECTED), Span(" ")]
        return command, [Span(f" {key}", TextStyle.KEY), Span(f" {tool}  ", TextStyle.DIM)]

    def _filled(self, words: str) -> str:
        keys = {name: self.keymap.label(name) for name in ("paint", "erase", "back")}
        pick = "Pick a piece by its key"
        if self.is_on_words:
            pick = f"Pick one with {self.keymap.label('next_piece')}"
        return words.format(
            pick=pick, piece=label_of(self.tools.piece) + ", on top" * self.tools.on_top, **keys
        )

    def _step_piece(self, by: int) -> None:
        symbols = WORD_SYMBOLS if self.is_on_words else self._pieces
        self.do_piece(symbols[(symbols.index(self.tools.piece) + by) % len(symbols)])

    def _step(self, dx: int, dy: int) -> None:
        x, y = self.tools.cursor
        self.tools.go_to(Position(x + dx, y + dy))

    def _pointed(self) -> None:
        if self.tools.stroke:
            self._said = []
        self.changed()
