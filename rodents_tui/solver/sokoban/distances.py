"""How far each cell is from each target, for a box that has the room to itself."""

from __future__ import annotations

from rodents_tui.solver.sokoban.grid import each
from rodents_tui.solver.sokoban.motion import BoxMotion

NEVER = 10**8
"""The distance to a target that cannot be reached. Any sum of real distances is far less."""

MAX_TABLE = 500_000
"""The most cells times targets that are worth measuring: about a third of a second's work."""


class Distances(dict[int, list[int]]):
    """For each cell, how many moves a lone box there needs to reach each target.

    In a vast room with many targets, walls are ignored. That never overestimates either.
    A spare box is paired with a dummy target that is no distance from anywhere.
    """

    def __init__(self, motion: BoxMotion) -> None:
        self.grid = motion.grid
        self._spare = [0] * motion.spare
        self._targets = list(each(motion.targets))
        size = len(self._targets) * self.grid.floor.bit_count()
        self._tables = [_measure(motion, t) for t in self._targets] if size <= MAX_TABLE else None

    def __missing__(self, cell: int) -> list[int]:
        if self._tables is None:
            width = self.grid.width
            y, x = divmod(cell, width)
            row = [abs(t // width - y) + abs(t % width - x) for t in self._targets]
        else:
            row = [table[cell] for table in self._tables]
        row += self._spare
        self[cell] = row
        return row


def _measure(motion: BoxMotion, target: int) -> list[int]:
    """Return every cell's distance to one target."""
    motion.grid.budget.spend(0)
    table = [NEVER] * motion.grid.floor.bit_length()
    for distance, ring in enumerate(motion.rings(1 << target)):
        while ring:
            cell = ring.bit_length() - 1
            ring ^= 1 << cell
            table[cell] = distance
    return table
