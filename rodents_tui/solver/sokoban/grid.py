"""Sets of cells as the bits of one integer, so that a shift moves them all at once."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, pairwise

from rodents_tui.solver.budget import Budget

Cells = int
"""A set of cells: cell number n is in it if bit n is set."""

Push = tuple[int, int]
"""The cell a box leaves and the cell it enters."""

ROUNDS_BETWEEN_CHECKS = 64
"""How often a long piece of work looks at the clock."""

_ROUNDS = range(ROUNDS_BETWEEN_CHECKS)


def each(cells: Cells) -> Iterator[int]:
    """Yield the number of each cell in a set, highest first."""
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell


def singles(cells: Cells) -> Iterator[Cells]:
    """Yield each cell of a set as a set of one, lowest first."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def layouts_of(boxes: Cells, pushes: list[Push]) -> list[Cells]:
    """Return where the boxes are at the start, and after each push."""
    changes = (1 << source | 1 << target for source, target in pushes)
    return list(accumulate(changes, int.__xor__, initial=boxes))


class FloorGrid:
    """The floor of a room, numbered in reading order.

    A solid row comes first, and every row ends in a solid cell, so that no step wraps round
    to the next row. Work that can be long in a large room looks at the budget's clock as
    it goes.
    """

    def __init__(self, floor: Cells, width: int, budget: Budget) -> None:
        self.floor = floor
        self.width = width
        self.budget = budget
        self.steps = (-width, width, -1, 1)
        """What a step up, down, left and right adds to a cell's number."""

    def beside(self, cells: Cells) -> Cells:
        """Return every cell that is one step from any of these."""
        return cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def around(self, cells: Cells) -> Cells:
        """Return these cells and all that touch them, by a side or a corner."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.width | cells >> self.width

    def flood(self, cells: Cells, free: Cells) -> Cells:
        """Return the part of `free` that can be walked to from `cells`, which lie in it."""
        width = self.width
        while True:
            for _ in _ROUNDS:
                # The carry of an addition runs right along a whole row of free cells.
                grown = ((free + cells) ^ free | cells | cells >> 1) & free
                grown |= grown << width & free
                grown |= grown >> width & free
                if grown == cells:
                    return cells
                cells = grown
            self.budget.spend(0)

    def regions(self, free: Cells) -> Iterator[Cells]:
        """Yield each connected part of `free`."""
        while free:
            self.budget.spend(0)
            region = self.flood(free & -free, free)
            yield region
            free ^= region

    def rings(self, start: int, free: Cells) -> Iterator[Cells]:
        """Yield the cells that a walk over `free` reaches in 0 steps, in 1, in 2 and so on."""
        width = self.width
        ring = 1 << start
        free &= ~ring
        while True:
            for _ in _ROUNDS:
                yield ring
                ring = (ring << 1 | ring >> 1 | ring << width | ring >> width) & free
                if not ring:
                    return
                free ^= ring
            self.budget.spend(0)

    def walks(self, start: int, free: Cells, ends: Cells) -> dict[int, int]:
        """Return how many steps it takes to walk to each cell of `ends` that can be reached."""
        steps = {}
        for count, ring in enumerate(self.rings(start, free)):
            if found := ring & ends:
                for cell in each(found):
                    steps[cell] = count
                ends ^= found
            if not ends:
                break
        return steps

    def pushes(self, player: int, boxes: Cells, letters: str) -> list[Push]:
        """Return the pushes that these moves make. Any that is not a legal step is skipped."""
        steps, pushes = dict(zip("udlr", self.steps, strict=True)), []
        for step in [steps[letter] for letter in letters if letter in steps]:
            ahead, free = player + step, self.floor ^ boxes
            if free >> ahead & 1:
                player = ahead
            elif boxes >> ahead & 1 and free >> ahead + step & 1:
                pushes.append((ahead, ahead + step))
                player, boxes = ahead, boxes ^ 1 << ahead ^ 1 << ahead + step
        return pushes

    def letters(self, player: int, boxes: Cells, pushes: list[Push]) -> str:
        """Return the moves that make those pushes, with a shortest walk before each."""
        path = [player]
        for source, target in pushes:
            self.budget.spend(0)
            behind = 2 * source - target
            if path[-1] != behind:
                path += self._walk(path[-1], behind, self.floor ^ boxes)
            path.append(source)
            boxes ^= 1 << source | 1 << target
        letters = dict(zip(self.steps, "udlr", strict=True))
        return "".join([letters[after - before] for before, after in pairwise(path)])

    def _walk(self, start: int, end: int, free: Cells) -> list[int]:
        """Return the cells after `start` on a shortest way to `end`, which must exist."""
        rings = []
        for ring in self.rings(end, free):
            if ring >> start & 1:
                break
            rings.append(ring)
        here, path = 1 << start, []
        for ring in reversed(rings):
            cell = (self.beside(here) & ring).bit_length() - 1
            path.append(cell)
            here = 1 << cell
        return path
