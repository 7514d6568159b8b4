"""Layouts: where all the words of a position lie, as one integer.

Each cell has a field of bits, which holds a number for the words in that cell, or 0 for none. So
one `&` with a mask shows what some cells hold, and one `^` moves some words.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from rodents_tui.core import Board, PieceState, Position, Word
from rodents_tui.core.words.sentences import read
from rodents_tui.solver.bitboards import Cells, Grid

Layout = int
Sentences = tuple[str, ...]
"""The sentences in force, in the order in which they are read."""

_FIELD_BITS = 16
_FIELD = (1 << _FIELD_BITS) - 1
_RECENT = 10_000


class Layouts:
    """Writes and reads the layouts of one level. A cell gets its field when it is first met."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._offsets: dict[Position, int] = {}
        self._cells: list[Position] = []
        """The cell of each field."""
        self._stacks: list[tuple[str, ...]] = [()]
        """The words that each number in a field stands for."""
        self._pieces: dict[tuple[Position, str], PieceState] = {}
        self._sentences: dict[Layout, Sentences] = {}
        self._recent_bitboards: dict[Layout, dict[str, Cells]] = {}

    def __len__(self) -> int:
        """How many layouts have been read."""
        return len(self._sentences)

    def mask(self, cells: Iterable[Position]) -> int:
        """Return the bits of those cells' fields."""
        mask = 0
        for cell in cells:
            mask |= _FIELD << self._offset(cell)
        return mask

    def of(self, board: Board, cells: Iterable[Position]) -> Layout:
        """Return the layout of the words that a board has in those cells."""
        layout = 0
        for cell in cells:
            stack = tuple(sorted(piece.token for piece in board.at(cell) if type(piece) is Word))
            if stack not in self._stacks:
                self._stacks.append(stack)
            layout |= self._stacks.index(stack) << self._offset(cell)
        return layout

    def words(self, layout: Layout) -> list[tuple[Position, str]]:
        """Return each word of a layout, after its cell."""
        words = []
        while layout:
            field = (layout.bit_length() - 1) // _FIELD_BITS
            number = layout >> field * _FIELD_BITS
            layout ^= number << field * _FIELD_BITS
            for text in self._stacks[number]:
                words.append((self._cells[field], text))
        return words

    def pieces(self, layout: Layout) -> list[PieceState]:
        """Return the words of a layout as captured pieces."""
        words = self.words(layout)
        for word in words:
            if word not in self._pieces:
                cell, text = word
                self._pieces[word] = Word(cell, text=text).capture()
        return [self._pieces[word] for word in words]

    def bitboards(self, layout: Layout) -> dict[str, Cells]:
        """Return the cells of each word in a layout, by its text. Do not change it."""
        boards = self._recent_bitboards.get(layout)
        if boards is None:
            if len(self._recent_bitboards) >= _RECENT:
                self._recent_bitboards.clear()
            boards = self._recent_bitboards[layout] = defaultdict(int)
            for cell, text in self.words(layout):
                boards[text] |= 1 << self._grid.number(cell)
        return boards

    def sentences(self, layout: Layout) -> Sentences:
        sentences = self._sentences.get(layout)
        if sentences is None:
            sentences = self._sentences[layout] = tuple(map(str, read(self.words(layout))))
        return sentences

    def _offset(self, cell: Position) -> int:
        offset = self._offsets.get(cell)
        if offset is None:
            offset = self._offsets[cell] = len(self._cells) * _FIELD_BITS
            self._cells.append(cell)
        return offset
