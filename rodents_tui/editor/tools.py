"""The cursor, the chosen piece and the chosen tool: what keys and the mouse both drive."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from rodents_tui.core import Level, Position, Wall
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.editor import drawing
from rodents_tui.editor.document import Document


class Tool(StrEnum):
    """What a stroke does between its first cell and its last."""

    PEN = "pen"
    TRAIL = "trail"
    """A pen that stays down: a drag, for the keyboard."""
    BLOCK = "block"
    FRAME = "frame"
    MOVE = "move"


@dataclass
class Stroke:
    """What is drawn between a press and a release. One undo takes it back."""

    tool: Tool
    symbol: str
    before: Level
    path: list[Position]
    on_top: bool = False
    has_edited: bool = False

    def result(self) -> Level:
        start, end = self.path[0], self.path[-1]
        if self.tool is Tool.MOVE:
            return drawing.move(self.before, start, end)
        cells = self.path
        if self.tool in (Tool.BLOCK, Tool.FRAME):
            cells = drawing.rectangle(start, end, filled=self.tool is Tool.BLOCK)
        return drawing.paint(self.before, cells, self.symbol, on_top=self.on_top)


class Tools:
    """The cursor and what it draws with.

    A stroke is in the document from its first cell on, so a crash loses none of it.
    """

    def __init__(self, document: Document) -> None:
        self._document = document
        self._cursor = Position(1, 1)
        self.piece = Wall.symbol
        """A map character or a word."""
        self.tool = Tool.PEN
        self.on_top = False
        """Whether a piece joins what is in a cell, and does not replace it."""
        self.stroke: Stroke | None = None

    @property
    def cursor(self) -> Position:
        return self._on_map(self._cursor)

    def go_to(self, cell: Position) -> None:
        """Move the cursor, and with it the end of any stroke."""
        before, self._cursor = self.cursor, self._on_map(cell)
        if self.stroke and self._cursor != before:
            self.stroke.path += drawing.line(before, self._cursor)
            self._draw(self.stroke)

    def press(self, tool: Tool | None = None, symbol: str | None = None) -> None:
        """Begin a stroke at the cursor, with the chosen tool and piece unless others are given."""
        level = self._document.level
        piece = symbol or self.piece
        self.stroke = Stroke(tool or self.tool, piece, level, [self.cursor], self.on_top)
        self._draw(self.stroke)

    def release(self) -> None:
        self.stroke = None

    def cancel(self) -> None:
        if self.stroke and self.stroke.has_edited:
            self._document.retract()
        self.stroke = None

    def dab(self, symbol: str) -> None:
        """Paint the one cell under the cursor."""
        self.press(Tool.PEN, symbol)
        self.release()

    def choose(self, symbol: str) -> None:
        """Choose a piece. A rectangle that is being drawn changes to it."""
        self.piece = symbol
        if self.stroke and self.stroke.tool in (Tool.BLOCK, Tool.FRAME):
            self.stroke.symbol = symbol
            self._draw(self.stroke)
        else:
            self.release()
        if self.tool is Tool.MOVE:
            self.tool = Tool.PEN

    def _draw(self, stroke: Stroke) -> None:
        if stroke.has_edited:
            self._document.retract()
        stroke.has_edited = self._document.edit(stroke.result())

    def _on_map(self, cell: Position) -> Position:
        level = self._document.level
        x, y = (
            min(cell.x, level.width - 1, MAX_SIDE - 1),
            min(cell.y, level.height - 1, MAX_SIDE - 1),
        )
        return Position(max(x, 0), max(y, 0) if level.width else 0)
