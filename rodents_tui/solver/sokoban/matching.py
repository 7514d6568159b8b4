"""A lower bound on the pushes left: the cheapest way to give every target a box of its own.

Each box is costed as if it were alone in the room, which can only make its way shorter. So
no solution is shorter than the bound, and if there is no way to pair them all, there is no
solution. The pairing is found by the Hungarian method, and mended when one box moves.
"""

from __future__ import annotations

from operator import sub

from rodents_tui.solver.sokoban.distances import NEVER, Distances
from rodents_tui.solver.sokoban.grid import ROUNDS_BETWEEN_CHECKS, Cells, each
from rodents_tui.solver.sokoban.motion import Motion

_VACANT = -1


class Matching:
    """A cheapest pairing of boxes with targets. It is never changed once it is made.

    Each target has a price, such that every box has the target for which its distance less
    the price is lowest. That is what proves the pairing cheapest.
    """

    __slots__ = ("cost", "distances", "holders", "prices")

    def __init__(
        self, distances: Distances, cost: int, holders: list[int], prices: list[int]
    ) -> None:
        self.distances = distances
        self.cost = cost
        self.holders = holders
        """For each target, the cell of its box."""
        self.prices = prices

    @classmethod
    def of(cls, motion: Motion, boxes: Cells) -> Matching | None:
        """Return the cheapest pairing of these boxes, or None if there is none at all."""
        count = boxes.bit_count()
        matching = cls(Distances(motion), 0, [_VACANT] * count, [0] * count)
        for box in each(boxes):
            motion.grid.budget.spend(0)
            if not matching._seat(box):
                return None
        return matching

    def brings_nearer(self, source: int, target: int) -> bool:
        """Does moving a box bring it nearer to the target it is paired with?"""
        seat = self.holders.index(source)
        return self.distances[target][seat] < self.distances[source][seat]

    def after(self, source: int, target: int) -> Matching | None:
        """Return the cheapest pairing after a box moves one cell, or None if there is none."""
        distances, holders = self.distances, self.holders.copy()
        seat = holders.index(source)
        before = distances[source][seat]
        if distances[target][seat] < before:  # One move can save no more than one.
            holders[seat] = target
            return Matching(distances, self.cost - 1, holders, self.prices)
        holders[seat] = _VACANT
        mended = Matching(distances, self.cost - before, holders, self.prices.copy())
        return mended if mended._seat(target) else None

    def _seat(self, box: int) -> bool:
        """Give a box a target by the cheapest chain of swaps that ends at a vacant one."""
        distances, holders, prices = self.distances, self.holders, self.prices
        extra = list(map(sub, distances[box], prices))
        came_from = [_VACANT] * len(extra)
        # Vacant targets come first, so that they win ties and keep the chain short.
        waiting, passed = sorted(range(len(extra)), key=holders.__getitem__), []
        while True:
            seat = min(waiting, key=extra.__getitem__)
            least = extra[seat]
            if least > NEVER // 2:
                return False
            if holders[seat] == _VACANT:
                break
            waiting.remove(seat)
            passed.append(seat)
            if len(passed) % ROUNDS_BETWEEN_CHECKS == 0:
                distances.grid.budget.spend(0)
            row = distances[holders[seat]]
            base = least - row[seat] + prices[seat]
            for other in waiting:
                if (through := base + row[other] - prices[other]) < extra[other]:
                    extra[other], came_from[other] = through, seat
        for other in passed:
            prices[other] += extra[other] - least
        self.cost += least + prices[seat]
        while came_from[seat] != _VACANT:
            holders[seat], seat = holders[came_from[seat]], came_from[seat]
        holders[seat] = box
        return True
