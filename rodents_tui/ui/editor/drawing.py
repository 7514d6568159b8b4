"""The half of the editor's screen that draws: the palette, the tools and the cursor."""

from __future__ import annotations

from typing import Any

from textual.events import Key

from rodents_tui.core import Position, Wall
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.core.words import IS, NOUNS, TRAITS, VERBS
from rodents_tui.editor.document import Document
from rodents_tui.editor.drawing import lay_cells
from rodents_tui.editor.tools import Tool, Tools
from rodents_tui.play.text.guide import piece_entries
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.editor.canvas import Canvas
from rodents_tui.ui.editor.keymap import editor_keymap, with_piece_keys
from rodents_tui.ui.editor.palette import WORD_SYMBOLS, Palette, label_of, level_of, piece_symbols
from rodents_tui.ui.keys import bind, bind_keys
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.widgets.bars import ButtonBar

_LEAP = 10  # cells
# These carry a stroke on. Any other command finishes it first.
_WITHIN_A_STROKE = {
    *("up", "down", "left", "right", "page_up", "page_down", "first", "last", "larger", "smaller"),
    *("paint", "confirm", "erase", "next_piece", "previous_piece", "back", "copy_block"),
}
_TOOLS = {
    Tool.PEN: ("1", "pen: one cell"),
    Tool.TRAIL: ("2", "trail: paint as you go"),
    Tool.BLOCK: ("3", "block: filled rectangle"),
    Tool.FRAME: ("4", "frame: hollow rectangle"),
    Tool.MOVE: ("5", "move: carry a piece"),
    Tool.SELECT: ("7", "select: move or copy a block"),
}
_BEFORE_A_STROKE = {
    Tool.PEN: "Painting: {piece}. {pick}, then press {paint} or {click}.",
    Tool.TRAIL: "Trail: {piece}. Press {paint} to put the pen down, and it paints as you move.",
    Tool.BLOCK: "Filled rectangle: {piece}. Press {paint} at two corners, or drag.",
    Tool.FRAME: "Hollow rectangle: {piece}. Press {paint} at two corners, or drag.",
    Tool.MOVE: "Press {paint} to pick up the piece at the cursor, or drag it.",
    Tool.SELECT: "To move or copy a block, press {paint} at two of its corners, or drag.",
}
_DURING_A_STROKE = {
    Tool.PEN: "Painting.",
    Tool.TRAIL: "The pen is down. {paint} lifts it; {back} takes the trail back.",
    Tool.BLOCK: "Go to the far corner. {paint} finishes; {erase} clears it all; {back} cancels.",
    Tool.FRAME: "Go to the far corner. {paint} finishes; {erase} clears the rim; {back} cancels.",
    Tool.MOVE: "Carry it to its place. {paint} puts it down; {back} cancels.",
    Tool.SELECT: "Go to the far corner. {paint} picks the block up; {back} cancels.",
}
_HOLDING_A_BLOCK = "Carry the block. {paint} moves it here, and {copy_block} copies it here."
_HOLDING_A_COPY = "Copied. Carry it on and press {copy_block} for another copy, or {back} to stop."
_GROUND = {
    "floor": "Floor is empty. Painting it erases.",
    "wall": "A wall is solid, and so is the edge of the map.",
    "outside": "Outside is solid, and drawn as nothing: it lies beyond the room's walls.",
}


def about_piece(screen: BaseScreen[Any], symbol: str) -> str:
    """Return a sentence on what a piece does."""
    if symbol == IS:
        return "IS joins a noun to a trait, or to another noun. They read across or down."
    if symbol in TRAITS:
        return f"A piece that is {symbol} {TRAITS[symbol].meaning}."
    if symbol in VERBS:
        return f"Between two nouns: the first {VERBS[symbol].meaning.format('of the second')}."
    if symbol in NOUNS:
        return (
            f"With {symbol} on the board, each {NOUNS[symbol].name} does only what the words say."
        )
    entries = list(piece_entries(level_of(symbol), screen.app.keymap.label))
    return entries[0].words if entries else _GROUND.get(label_of(symbol), "")


class DrawingScreen(BaseScreen[None]):
    """Paints pieces onto the document's level. `EditorScreen` adds everything else."""

    BINDINGS = [
        bind("up", "step(0, -1)"),
        bind("down", "step(0, 1)"),
        bind("left", "step(-1, 0)"),
        bind("right", "step(1, 0)"),
        bind("page_up", f"step(0, -{_LEAP})"),
        bind("page_down", f"step(0, {_LEAP})"),
        bind("first", f"step(-{MAX_SIDE}, 0)"),
        bind("last", f"step({MAX_SIDE}, 0)"),
        bind("confirm"),
        bind("undo"),
        bind("redo"),
        bind("larger", "zoom(1)"),
        bind("smaller", "zoom(-1)"),
        bind_keys("paint", ["space"], "paint, or use the tool"),
        bind_keys("erase", ["delete", "backspace"], "erase"),
        bind_keys("next_piece", ["tab"], "next piece", "step_piece(1)"),
        bind_keys("previous_piece", ["shift+tab"], "previous piece", "step_piece(-1)"),
        *(
            bind_keys(f"tool:{tool}", [key], description, f"tool('{tool}')")
            for tool, (key, description) in _TOOLS.items()
        ),
        bind_keys("copy_block", ["C"], "copy the selected block here"),
        bind_keys("words", ["W"], "words, or back to the pieces"),
        bind_keys("sentence", ["/"], "type words and pieces"),
        bind_keys("stack", ["6"], "stack: paint on top, or replace"),
    ]

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.keymap = with_piece_keys(editor_keymap(self))
        self.document = document
        self.tools = Tools(document)
        self.board = self.app.make(Canvas, self.tools, self._pointed)
        self.tool_bar = ButtonBar(self.run_command)
        self.palette = self.app.make(
            Palette,
            lambda symbol: self.keymap.label(f"piece:{symbol}"),
            self.pick_piece,
        )
        self._said: list[Span] = []
        self._pieces = piece_symbols()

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

    def say_in_full(self, text: str, style: TextStyle) -> None:
        """Show a message that must not be missed. One that is too long is also shown as a toast."""
        self.say(text, style)
        if len(text) >= self.size.width:
            self.warn(text)

    def advice(self) -> str:
        """Return what the message line says when there is no message."""
        return self._filled(_BEFORE_A_STROKE[self.tools.tool])

    def show_tools(self) -> None:
        self.palette.show(self.tools.piece)
        self.tool_bar.show_buttons(list(map(self._tool_button, Tool)))
        if self._said:
            self.message.show(self._said)
        elif stroke := self.tools.stroke:
            self.message.say(self._filled(_DURING_A_STROKE[stroke.tool]), TextStyle.ACCENT)
        elif held := self.tools.held:
            words = _HOLDING_A_COPY if held.is_copy else _HOLDING_A_BLOCK
            self.message.say(self._filled(words), TextStyle.ACCENT)
        else:
            self.message.say(self.advice(), TextStyle.DIM)

    def take_key(self, event: Key) -> bool:
        """Pick a piece by its key. Other packages add pieces, so these are not in `BINDINGS`."""
        command = self.keymap.command(event) or ""
        if command.startswith("piece:"):
            self.pick_piece(command.removeprefix("piece:"))
            return True
        return super().take_key(event)

    def pick_piece(self, symbol: str) -> None:
        self.tools.choose(symbol)
        self.say(about_piece(self, symbol))
        self.changed()

    def before_command(self, command: str) -> bool:
        self._said = []
        if command not in _WITHIN_A_STROKE:
            self.tools.release()
        return False

    def after_command(self) -> None:
        self.changed()

    def action_step(self, dx: int, dy: int) -> None:
        x, y = self.tools.cursor
        self.tools.go_to(Position(x + dx, y + dy))

    def action_paint(self) -> None:
        tools = self.tools
        if tools.stroke or tools.held:
            tools.finish()
        elif tools.tool is Tool.PEN:
            tools.dab(tools.piece)
        else:
            tools.press()

    def action_confirm(self) -> None:
        self.action_paint()

    def action_erase(self) -> None:
        self.tools.erase()

    def action_copy_block(self) -> None:
        if self.tools.held:
            self.tools.copy_block()
        else:
            self.say(f"Select a block first: {self.keymap.label('tool:select')} is the tool.")

    def action_step_piece(self, by: int) -> None:
        symbols = WORD_SYMBOLS if self.is_on_words else self._pieces
        self.pick_piece(symbols[(symbols.index(self.tools.piece) + by) % len(symbols)])

    def action_words(self) -> None:
        self.pick_piece(Wall.symbol if self.is_on_words else WORD_SYMBOLS[0])

    def action_stack(self) -> None:
        self.tools.on_top = not self.tools.on_top
        where = "on top of what is in a cell" if self.tools.on_top else "in place of what is there"
        self.say(f"Painting now puts a piece {where}.")

    def action_sentence(self) -> None:
        def lay(answer: str) -> None:
            self.document.edit(lay_cells(self.document.level, self.tools.cursor, answer))

        question = (
            "Cells to lay across from the cursor, as a grid has them: BOX IS WIN, or # B . P+F. "
            "End with 'down' to lay them downward:"
        )
        self.app.push_screen(PromptScreen("Type words and pieces", question, lay))

    def action_tool(self, name: str) -> None:
        self.tools.tool = Tool(name)

    def action_undo(self) -> None:
        if not self.document.undo():
            self.say("Nothing to undo.", TextStyle.DIM)

    def action_redo(self) -> None:
        if not self.document.redo():
            self.say("Nothing to redo.", TextStyle.DIM)

    def action_zoom(self, by: int) -> None:
        self.board.zoom(by)

    def _tool_button(self, tool: Tool) -> tuple[str, list[Span]]:
        command = f"tool:{tool}"
        key = self.keymap.label(command)
        if tool is self.tools.tool:
            return command, [Span(f">{key} {tool} ", TextStyle.SELECTED)]
        return command, [Span(f" {key}", TextStyle.KEY), Span(f" {tool} ", TextStyle.DIM)]

    def _filled(self, words: str) -> str:
        keys = {name: self.keymap.label(name) for name in ("paint", "erase", "back", "copy_block")}
        pick = "Pick a piece by its key"
        if self.is_on_words:
            pick = f"Pick one with {self.keymap.label('next_piece')}"
        click = "click"
        if self.app.is_touch:
            pick, click = "Tap a piece", "tap the board"
        piece = label_of(self.tools.piece)
        if self.tools.on_top:
            piece += ", on top"
        return words.format(pick=pick, click=click, piece=piece, **keys)

    def _pointed(self) -> None:
        if self.tools.stroke:
            self._said = []
        self.changed()
