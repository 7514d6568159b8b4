"""Layouts: where all the loose pieces of a position lie, as one integer.

The *loose* pieces are the words, and the boxes and keys that no word has taken over. They never
act, and no piece looks for them: they matter only to what tries to enter their cell.

Each cell has a field of bits, which holds a number for the loose pieces in it, or 0 for none. So
one `&` with a mask shows what some cells hold, and one `^` moves some pieces.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from rodents_tui.core import (
    BlueBox,
    Board,
    Box,
    Entity,
    Key,
    Level,
    PieceState,
    Position,
    RedBox,
    Word,
)
from rodents_tui.core.words.sentences import read
from rodents_tui.solver.bitboards import Cells, Grid
from rodents_tui.solver.general.shortcuts import allows_shortcuts

Layout = int
Sentences = tuple[str, ...]
"""The sentences in force, in the order in which they are read."""

_FIELD_BITS = 16
_FIELD = (1 << _FIELD_BITS) - 1
_RECENT = 10_000
_MAX_LOOSE = 500
"""With more loose pieces than this, a layout takes longer to read than a turn takes to play."""


def loose_kinds(level: Level) -> frozenset[type[Entity]]:
    """Return the classes that a level's layouts hold. Without shortcuts there are none."""
    if not allows_shortcuts(level):
        return frozenset()
    kinds = (level.kinds() & {Word, Box, RedBox, BlueBox, Key}) - level.taken_over()
    count = sum(level.count(kind) for kind in kinds)
    return frozenset(kinds if count <= _MAX_LOOSE else ())


class Layouts:
    """Writes and reads the layouts of one level. A cell gets its field when it is first met."""

    def __init__(self, grid: Grid, kinds: frozenset[type[Entity]]) -> None:
        self.kinds = kinds
        """The classes of the loose pieces."""
        self._grid = grid
        self._offsets: dict[Position, int] = {}
        self._cells: list[Position] = []
        """The cell of each field."""
        self._stacks: list[tuple[str, ...]] = [()]
        """The tokens that each number in a field stands for."""
        self._samples: dict[str, PieceState] = {}
        """One captured piece for each token."""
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
        """Return the layout of the loose pieces that a board has in those cells."""
        layout = 0
        for cell in cells:
            loose = [piece for piece in board.at(cell) if type(piece) in self.kinds]
            stack = tuple(sorted(piece.token for piece in loose))
            if stack not in self._stacks:
                self._stacks.append(stack)
                self._samples.update({piece.token: piece.capture() for piece in loose})
            layout |= self._stacks.index(stack) << self._offset(cell)
        return layout

    def tokens(self, layout: Layout) -> list[tuple[Position, str]]:
        """Return each piece of a layout as its cell and its token: a word, or a map character."""
        tokens = []
        while layout:
            field = (layout.bit_length() - 1) // _FIELD_BITS
            number = layout >> field * _FIELD_BITS
            layout ^= number << field * _FIELD_BITS
            for token in self._stacks[number]:
                tokens.append((self._cells[field], token))
        return tokens

    def pieces(self, layout: Layout) -> list[PieceState]:
        """Return a layout as captured pieces. No rule reads the way that these face."""
        tokens = self.tokens(layout)
        for cell, token in tokens:
            if (cell, token) not in self._pieces:
                self._pieces[cell, token] = self._samples[token]._replace(position=cell)
        return [self._pieces[each] for each in tokens]

    def bitboards(self, layout: Layout) -> dict[str, Cells]:
        """Return the cells of each token in a layout. Do not change it."""
        boards = self._recent_bitboards.get(layout)
        if boards is None:
            if len(self._recent_bitboards) >= _RECENT:
                self._recent_bitboards.clear()
            boards = self._recent_bitboards[layout] = defaultdict(int)
            for cell, token in self.tokens(layout):
                boards[token] |= 1 << self._grid.number(cell)
        return boards

    def sentences(self, layout: Layout) -> Sentences:
        sentences = self._sentences.get(layout)
        if sentences is None:
            sentences = self._sentences[layout] = tuple(map(str, read(self.tokens(layout))))
        return sentences

    def _offset(self, cell: Position) -> int:
        offset = self._offsets.get(cell)
        if offset is None:
            offset = self._offsets[cell] = len(self._cells) * _FIELD_BITS
            self._cells.append(cell)
        return offset
