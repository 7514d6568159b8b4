"""A lower bound on the pushes left: the cheapest way to give every target a box of its own.

Each box is costed as if it were alone in the room, which can only make its way shorter. So
no solution is shorter than the bound, and if there is no way to pair them all, there is no
solution. The pairing is found by the Hungarian method, and updated when one box moves.
"""

from __future__ import annotations

from operator import sub

from rodents_tui.solver.bitboards import ROUNDS_BETWEEN_CHECKS, Cells, each_cell_reversed
from rodents_tui.solver.sokoban.motion import BoxMotion

NEVER = 10**8
"""The distance to a target that cannot be reached. Any sum of real distances is far less."""

MAX_TABLE = 500_000
"""The most cells times targets that are worth measuring: about a third of a second's work."""

_NONE = -1


class Distances(dict[int, list[int]]):
    """For each cell, how many moves a lone box there needs to reach each target.

    In a vast room with many targets, walls are ignored. That never overestimates either.
    A spare box is paired with a dummy target that is no distance from anywhere.
    """

    def __init__(self, motion: BoxMotion) -> None:
        self.grid = motion.grid
        self._spare = [0] * motion.spare
        self._targets = list(each_cell_reversed(motion.targets))
        size = len(self._targets) * self.grid.floor.bit_count()
        self._tables = [_measure(motion, t) for t in self._targets] if size <= MAX_TABLE else None

    def __missing__(self, cell: int) -> list[int]:
        if self._tables is None:
            stride = self.grid.stride
            y, x = divmod(cell, stride)
            row = [abs(t // stride - y) + abs(t % stride - x) for t in self._targets]
        else:
            row = [table[cell] for table in self._tables]
        row += self._spare
        self[cell] = row
        return row


def _measure(motion: BoxMotion, target: int) -> list[int]:
    """Return every cell's distance to one target."""
    motion.grid.budget.check()
    table = [NEVER] * motion.grid.floor.bit_length()
    for distance, ring in enumerate(motion.rings(1 << target)):
        while ring:
            cell = ring.bit_length() - 1
            ring ^= 1 << cell
            table[cell] = distance
    return table


class Matching:
    """A cheapest pairing of boxes with targets. It is never changed once it is made.

    Each target has a price, such that every box has the target for which its distance less
    the price is lowest. That is what proves the pairing cheapest. A *slot* is a target's index
    in the lists here.
    """

    __slots__ = ("assigned", "cost", "distances", "prices")

    def __init__(
        self, distances: Distances, cost: int, assigned: list[int], prices: list[int]
    ) -> None:
        self.distances = distances
        self.cost = cost
        self.assigned = assigned
        """For each target, the cell of its box."""
        self.prices = prices

    @classmethod
    def of(cls, motion: BoxMotion, boxes: Cells) -> Matching | None:
        """Return the cheapest pairing of these boxes, or None if there is none at all."""
        count = boxes.bit_count()
        matching = cls(Distances(motion), 0, [_NONE] * count, [0] * count)
        for box in each_cell_reversed(boxes):
            motion.grid.budget.check()
            if not matching._assign(box):
                return None
        return matching

    def brings_nearer(self, source: int, target: int) -> bool:
        """Does moving a box bring it nearer to the target it is paired with?"""
        slot = self.assigned.index(source)
        return self.distances[target][slot] < self.distances[source][slot]

    def after(self, source: int, target: int) -> Matching | None:
        """Return the cheapest pairing after a box moves one cell, or None if there is none."""
        distances, assigned = self.distances, self.assigned.copy()
        slot = assigned.index(source)
        before = distances[source][slot]
        if distances[target][slot] < before:  # One move can save no more than one.
            assigned[slot] = target
            return Matching(distances, self.cost - 1, assigned, self.prices)
        assigned[slot] = _NONE
        updated = Matching(distances, self.cost - before, assigned, self.prices.copy())
        return updated if updated._assign(target) else None

    def _assign(self, box: int) -> bool:
        """Give a box a target by the cheapest chain of swaps that ends at a vacant one.

        This is Dijkstra's algorithm over the targets. `extra` is the least that it is known to
        cost to put a different box on each. Taking a target that has a box sends that box on
        to another, and `came_from` records which. Returns False if no chain exists.
        """
        distances, assigned, prices = self.distances, self.assigned, self.prices
        extra = list(map(sub, distances[box], prices))
        came_from = [_NONE] * len(extra)
        # Vacant targets come first, so that they win ties and keep the chain short.
        waiting, passed = sorted(range(len(extra)), key=assigned.__getitem__), []
        while True:
            slot = min(waiting, key=extra.__getitem__)
            least = extra[slot]
            if least > NEVER // 2:
                return False
            if assigned[slot] == _NONE:
                break
            waiting.remove(slot)
            passed.append(slot)
            if len(passed) % ROUNDS_BETWEEN_CHECKS == 0:
                distances.grid.budget.check()
            row = distances[assigned[slot]]
            base = least - row[slot] + prices[slot]
            for other in waiting:
                if (through := base + row[other] - prices[other]) < extra[other]:
                    extra[other], came_from[other] = through, slot
        # New prices keep every box at its cheapest target. Then each box of the chain moves up.
        for other in passed:
            prices[other] += extra[other] - least
        self.cost += least + prices[slot]
        while came_from[slot] != _NONE:
            assigned[slot], slot = assigned[came_from[slot]], came_from[slot]
        assigned[slot] = box
        return True
