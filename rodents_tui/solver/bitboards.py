"""Sets of cells as bitboards: integers with one bit for each cell of a map.

Cells are numbered in reading order, so one shift moves every cell of a set by one step.

>>> grid = Grid(3, 2)
>>> floor = grid.cells_with(["..#", "#.."], ".")
>>> corner = 1 << grid.number(Position(0, 0))
>>> [str(grid.position(cell)) for cell in each_cell(grid.beside(corner) & floor)]
['1,0']
>>> grid.flood(corner, floor) == floor
True
"""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from rodents_tui.core import Position

Cells = int
"""A set of cells: cell number n is in it if bit n is set."""

ROUNDS_BETWEEN_CHECKS = 64
"""How often a long piece of work looks at the clock."""

_ROUNDS = range(ROUNDS_BETWEEN_CHECKS)
_CHEAP_BITS = 2000
"""Up to about this size, work on a bitboard costs little more than work on a small integer."""


def shift(cells: Cells, step: int) -> Cells:
    """Return the cells that these become after a step."""
    return cells << step if step > 0 else cells >> -step


def each_cell(cells: Cells) -> Iterator[int]:
    """Yield the number of each cell, in reading order."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def each_cell_reversed(cells: Cells) -> Iterator[int]:
    """Yield the number of each cell, from the last in reading order to the first."""
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell


def singles(cells: Cells) -> Iterator[Cells]:
    """Yield each cell as a set of one, in reading order."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


class Grid:
    """The numbering of one map's cells, and the ways to spread over them.

    A spare row comes first, and every row begins with a spare cell. These stand for the solid
    outside, so that no step wraps round to another row.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        """What a step down adds to a cell's number."""
        self.steps = (-self.stride, self.stride, -1, 1)
        """What a step up, down, left and right adds to a cell's number."""
        self.step_of = dict(zip("udlr", self.steps, strict=True))
        """The same, by the letter of each action."""

    def number(self, position: Position) -> int:
        return (position.y + 1) * self.stride + position.x + 1

    def position(self, cell: int) -> Position:
        row, column = divmod(cell, self.stride)
        return Position(column - 1, row - 1)

    def cells_with(self, rows: Sequence[str], symbols: Container[str]) -> Cells:
        """Return the cells of a map that hold one of those characters."""
        digits = {ord(each): "1" if each in symbols else "0" for each in set("".join(rows))}
        bits = "0".join(row.translate(digits) for row in rows)
        return int(bits[::-1], 2) << self.number(Position(0, 0))

    def scaled(self, states: int) -> int:
        """Return an allowance of states, cut down for a map whose bitboards are costly."""
        bits = self.stride * self.height + 1
        return states * _CHEAP_BITS // max(bits, _CHEAP_BITS)

    def check_clock(self) -> None:
        """Called now and then during long work. A subclass may raise, to stop that work."""

    def beside(self, cells: Cells) -> Cells:
        """Return every cell that is one straight step from any of these."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def around(self, cells: Cells) -> Cells:
        """Return these cells and all that touch them, by a side or a corner."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    def flood(self, cells: Cells, free: Cells) -> Cells:
        """Return these cells, and all that a walk from them over `free` can reach."""
        stride = self.stride
        free |= cells
        while True:
            for _ in _ROUNDS:
                # The carry of an addition runs right along a whole row of free cells.
                grown = ((free + cells) ^ free | cells | cells >> 1) & free
                grown |= grown << stride & free
                grown |= grown >> stride & free
                if grown == cells:
                    return cells
                cells = grown
            self.check_clock()

    def regions(self, free: Cells) -> Iterator[Cells]:
        """Yield each connected part of `free`."""
        while free:
            self.check_clock()
            region = self.flood(free & -free, free)
            yield region
            free ^= region

    def rings(self, start: int, free: Cells) -> Iterator[Cells]:
        """Yield the cells that a walk over `free` reaches in 0 steps, in 1, in 2 and so on."""
        stride = self.stride
        ring = 1 << start
        free &= ~ring
        while True:
            for _ in _ROUNDS:
                yield ring
                ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & free
                if not ring:
                    return
                free ^= ring
            self.check_clock()

    def walk(self, start: int, end: int, free: Cells) -> str:
        """Return the letters of a shortest walk over `free`, which must exist and hold `start`."""
        rings = []
        for ring in self.rings(end, free):
            if ring >> start & 1:
                break
            rings.append(ring)
        letter_of = {step: letter for letter, step in self.step_of.items()}
        here, letters = start, []
        for ring in reversed(rings):
            onward = (self.beside(1 << here) & ring).bit_length() - 1
            letters.append(letter_of[onward - here])
            here = onward
        return "".join(letters)
