"""Whether the boxes that are not yet packed can still get to the pads that are left.

Packing a pad can cut other boxes off from the pads that come later in the plan. Each step of
the plan has a set of cells from which a box could make it, given the steps before. Matching
boxes to steps counts how many steps would be left without a box.
"""

from __future__ import annotations

from itertools import pairwise

from rodents_tui.solver.sokoban.features.packing import Plan
from rodents_tui.solver.sokoban.features.trips import Trips
from rodents_tui.solver.sokoban.grid import Cells, singles


class Supply:
    """Counts the steps of a plan that no box can make.

    Cells that supply the same steps are alike, so the answer depends only on how many boxes
    stand on each kind of cell. A *census* holds those counts as the digits of one integer.
    """

    def __init__(self, trips: Trips, plan: Plan) -> None:
        self._plan = plan
        self._sources: list[list[Cells]] = [[]]
        """For each number of steps left, the cells from which each of them can get a box."""
        for after, before in pairwise(reversed(plan)):
            later = self._sources[-1]
            if after.bit_count() > before.bit_count():
                later = [*later, trips.spread(after & ~before, trips.access(before), pulls=True)]
            self._sources.append(later)
        kinds = [trips.grid.floor]
        for cells in dict.fromkeys(self._sources[-1]):
            kinds = [part for kind in kinds for part in (kind & cells, kind & ~cells) if part]
        base = plan[-1].bit_count() + 1
        self.digit = {cell: base**n for n, kind in enumerate(kinds) for cell in singles(kind)}
        """What a box on each cell adds to a census."""
        self._known: dict[tuple[int, int], tuple[int, Cells]] = {}

    def census(self, boxes: Cells) -> int:
        return sum(self.digit[box] for box in singles(boxes))

    def shortage(self, steps_left: int, boxes: Cells, census: int) -> tuple[int, Cells]:
        """Return how many of the steps left get no box, and where one more box would help."""
        known = self._known.get((steps_left, census))
        if known is None:
            known = _match(self._sources[steps_left], boxes & ~self._plan[-1 - steps_left])
            self._known[steps_left, census] = known
        return known


def _match(steps: list[Cells], boxes: Cells) -> tuple[int, Cells]:
    """Give as many steps as possible a box from among their cells. Returns as `shortage` does.

    A step with no unused box may take another step's, if that step can then get one in the same
    way. The search for such a chain is breadth first. If it fails, one more box on any cell
    that it looked at would have completed a chain.
    """
    step_of: dict[Cells, Cells] = {}
    unused, short, helpful = boxes, 0, 0
    for step in steps:
        # Each chain is a step that needs a box, and the boxes that change steps if it gets one.
        chains: list[tuple[Cells, tuple[tuple[Cells, Cells], ...]]] = [(step, ())]
        looked_at = 0
        for cells, changes in chains:
            if found := cells & unused:
                box = found & -found
                unused ^= box
                step_of[box] = cells
                step_of.update(changes)
                break
            for box in singles(cells & boxes & ~looked_at):
                chains.append((step_of[box], (*changes, (box, cells))))
            looked_at |= cells
        else:
            short += 1
            helpful |= looked_at
    return short, helpful
