"""The cursor, the chosen piece and the chosen tool: what keys and the mouse both drive."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from rodents_tui.core import Level, Position, Wall
from rodents_tui.core.board import FLOOR
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.editor import drawing
from rodents_tui.editor.document import Document
from rodents_tui.editor.drawing import CellRange


class Tool(StrEnum):
    """What a stroke does between its first cell and its last."""

    PEN = "pen"
    TRAIL = "trail"
    """A pen that stays down: a drag, for the keyboard."""
    BLOCK = "block"
    FRAME = "frame"
    MOVE = "move"
    SELECT = "select"
    """Marks out a block, which is then held, to be moved or copied."""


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
        if self.tool is Tool.SELECT:
            return self.before
        if self.tool is Tool.MOVE:
            return drawing.move(self.before, start, end)
        cells = self.path
        if self.tool in (Tool.BLOCK, Tool.FRAME):
            cells = drawing.rectangle(start, end, filled=self.tool is Tool.BLOCK)
        return drawing.paint(self.before, cells, self.symbol, on_top=self.on_top)


@dataclass
class HeldBlock:
    """A block that has been selected, and goes where the cursor goes. One undo takes it back."""

    before: Level
    source: CellRange
    place: CellRange
    is_copy: bool = False
    on_top: bool = False
    has_edited: bool = False

    def result(self) -> Level:
        return drawing.move_block(
            self.before, self.source, self.place, copy=self.is_copy, on_top=self.on_top
        )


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
        self.held: HeldBlock | None = None

    @property
    def cursor(self) -> Position:
        return self._on_map(self._cursor)

    @property
    def selection(self) -> CellRange | None:
        """The cells that are being selected, or where the held block now lies."""
        if self.stroke and self.stroke.tool is Tool.SELECT:
            return CellRange.between(self.stroke.path[0], self.stroke.path[-1])
        return self.held.place if self.held else None

    def go_to(self, cell: Position) -> None:
        """Move the cursor, and with it the end of any stroke, or the block that is held."""
        before, self._cursor = self.cursor, self._on_map(cell)
        if self._cursor == before:
            return
        if self.stroke:
            self.stroke.path += drawing.line(before, self._cursor)
            self._draw(self.stroke)
        elif self.held:
            self._carry(self.held, before)

    def point_at(self, cell: Position) -> None:
        """Put the cursor on a cell, and leave the held block where it is."""
        self._cursor = self._on_map(cell)

    def press(self, tool: Tool | None = None, symbol: str | None = None) -> None:
        """Begin a stroke at the cursor, with the chosen tool and piece unless others are given."""
        self.release()
        level = self._document.level
        piece = symbol or self.piece
        self.stroke = Stroke(tool or self.tool, piece, level, [self.cursor], self.on_top)
        self._draw(self.stroke)

    def finish(self) -> None:
        """End a stroke as its tool does: one that selects picks its block up."""
        area = self.selection if self.stroke else None
        self.release()
        if area:
            self.held = HeldBlock(self._document.level, area, area, on_top=self.on_top)

    def release(self) -> None:
        """Leave what has been drawn or carried as it now is."""
        self.stroke = self.held = None

    def cancel(self) -> None:
        work = self.stroke or self.held
        if work and work.has_edited:
            self._document.retract()
        self.release()

    def copy_block(self) -> None:
        """Leave the held block both where it came from and where it is, and hold a further copy."""
        if held := self.held:
            held.is_copy = True
            self._draw(held)
            level = self._document.level
            self.held = HeldBlock(level, held.place, held.place, is_copy=True, on_top=self.on_top)

    def erase(self) -> None:
        """Erase the selection or the rectangle that is being drawn, or else the cursor's cell."""
        area = self.held.source if self.held else self.selection
        if area:
            self.cancel()
            self._document.edit(drawing.paint(self._document.level, area.cells(), FLOOR))
        elif self.stroke and self.stroke.tool in (Tool.BLOCK, Tool.FRAME):
            self.stroke.symbol = FLOOR
            self._draw(self.stroke)
            self.release()
        else:
            self.dab(FLOOR)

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
        if self.tool in (Tool.MOVE, Tool.SELECT):
            self.tool = Tool.PEN

    def _carry(self, held: HeldBlock, was_at: Position) -> None:
        """Move a block as far as the cursor has gone. Both stop where it meets the map's edge."""
        place, level = held.place, held.before
        dx = max(-place.left, min(self._cursor.x - was_at.x, level.width - 1 - place.right))
        dy = max(-place.top, min(self._cursor.y - was_at.y, level.height - 1 - place.bottom))
        self._cursor = Position(was_at.x + dx, was_at.y + dy)
        held.place = place.shifted(dx, dy)
        self._draw(held)

    def _draw(self, work: Stroke | HeldBlock) -> None:
        if work.has_edited:
            self._document.retract()
        work.has_edited = self._document.edit(work.result())

    def _on_map(self, cell: Position) -> Position:
        level = self._document.level
        x, y = (
            min(cell.x, level.width - 1, MAX_SIDE - 1),
            min(cell.y, level.height - 1, MAX_SIDE - 1),
        )
        return Position(max(x, 0), max(y, 0) if level.width else 0)
