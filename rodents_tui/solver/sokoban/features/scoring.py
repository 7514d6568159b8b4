"""The features of a position, and those that each of its trips would lead to.

A box may have a hundred places to go. They are not scored one by one: for each feature there is
a set of cells where arriving makes it worse, and those sets cut the places into a few groups.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells, singles
from rodents_tui.solver.sokoban.features.obstacles import Clumps
from rodents_tui.solver.sokoban.features.packing import Plan
from rodents_tui.solver.sokoban.features.trips import Sides, Trips, cells_of
from rodents_tui.solver.sokoban.warehouse import Warehouse


class FeatureCounts(NamedTuple):
    """What is counted in a position. Less is better, and the earlier fields matter most."""

    steps_left: int
    """The steps of the packing plan after the latest stage that the position contains."""
    regions: int
    """The separate areas of free floor."""
    joined_walls: int
    """The ways round a wall that boxes have closed."""
    unsupplied: int
    """The steps left that no box could make."""
    blockers: int
    """The boxes that stand where they cut some other box off from every pad."""


class BoxTrips(NamedTuple):
    """Where one box can be taken."""

    box: Cells
    ends: Sides
    places: Cells
    """The cells where a trip can end. The box's own counts if the player ends up elsewhere."""
    regions: int
    """How many regions the floor has without this box."""


class Scorer:
    """What does not change during a search: a plan, and tables of the empty floor."""

    def __init__(
        self, warehouse: Warehouse, trips: Trips, plan: Plan, *, counts_blockers: bool
    ) -> None:
        self.trips = trips
        self.pads = warehouse.pads
        self.rings: list[Cells] = []
        """The cells from which a lone box needs 0 pushes to reach a pad, 1 push, and so on."""
        self.live = trips.spread(self.pads, trips.access(0), pulls=True, rings=self.rings)
        self.distance = {
            cell: distance
            for distance, ring in reversed(list(enumerate(self.rings)))
            for cell in singles(ring)
        }
        self.plan = plan
        self.supply = Supply(trips, self.plan)
        self.cut_off: list[tuple[Cells, Cells]] = []
        """Each cell where a box cuts others off from every pad, with the cells that it cuts off."""
        for cell in singles(self.live & ~self.pads if counts_blockers else 0):
            still_live = trips.spread(self.pads, trips.access(cell), pulls=True)
            if cut_off := self.live & ~still_live & ~cell:
                self.cut_off.append((cell, cut_off))


class Assessment:
    """One position's features, and the means to predict them after a trip."""

    def __init__(self, scorer: Scorer, boxes: Cells, clumps: Clumps, regions: int) -> None:
        self._scorer = scorer
        self._boxes = boxes
        self._clumps = clumps
        self._close_stages = [
            (steps_left, stage)
            for steps_left, stage in enumerate(reversed(scorer.plan))
            if (stage & ~boxes).bit_count() <= 1
        ]
        """The stages that lack at most one box, latest first. No trip can reach any other."""
        self._census = scorer.supply.census(boxes)
        loose = boxes & ~scorer.pads
        self._blocking = sum([cell for cell, cut_off in scorer.cut_off if cut_off & loose])
        steps_left = next(steps for steps, stage in self._close_stages if not stage & ~boxes)
        self.features = FeatureCounts(
            steps_left,
            regions,
            scorer.trips.obstacles.joined_walls(clumps),
            scorer.supply.shortage(steps_left, boxes, self._census)[0],
            (boxes & self._blocking).bit_count(),
        )

    def trips_of(
        self, box: Cells, reach: Cells
    ) -> tuple[BoxTrips, list[tuple[FeatureCounts, Cells]]]:
        """Return a box's trips, and their places in groups, each with the features expected."""
        trips, regions = self._scorer.trips, self.features.regions
        clumps = trips.obstacles.without_box(self._clumps, box)
        access = trips.obstacles.access(trips.grid.floor ^ self._boxes ^ box, clumps)
        ends = trips.explore(trips.sides(box, reach), access, self._scorer.live, pulls=False)
        places, splitting = cells_of(ends) & ~box, access.splitting()
        if box & splitting:
            regions -= access.regions_added(box)
            if sum(trips.standing_cells(box, ends)) & ~reach:
                places |= box
        joined, blocking = access.joined_walls, self._blocking
        blockers = self.features.blockers - bool(box & blocking)
        groups = [
            (
                FeatureCounts(steps, regions + splits, joined + joins, short, blockers + blocks),
                group,
            )
            for steps, short, by_plan in self._groups_by_plan(box, places)
            for splits, by_regions in split(by_plan, splitting)
            for joins, by_walls in split(by_regions, access.joins_walls)
            for blocks, group in split(by_walls, blocking)
        ]
        return BoxTrips(box, ends, places, regions), groups

    def _groups_by_plan(self, box: Cells, places: Cells) -> Iterator[tuple[int, int, Cells]]:
        """Yield groups of places, each after its steps left and its steps unsupplied."""
        supply, others = self._scorer.supply, self._boxes ^ box
        census = self._census - supply.digit[box]
        for steps_left, stage in self._close_stages:
            missing = stage & ~others
            if not missing:
                # The other boxes make this stage, so it is the one for all remaining places.
                unsupplied, helpful = supply.shortage(steps_left, others, census)
                for helps, cells in split(places, helpful):
                    yield steps_left, unsupplied - helps, cells
                return
            if missing & places and missing.bit_count() == 1:
                after = census + supply.digit[missing]
                yield steps_left, supply.shortage(steps_left, others | missing, after)[0], missing
                places ^= missing


def split(cells: Cells, by: Cells) -> tuple[tuple[int, Cells], ...]:
    """Return 0 with the cells that are not in `by`, and 1 with those that are. Neither is empty."""
    inside = cells & by
    if not inside:
        return ((0, cells),) if cells else ()
    if inside == cells:
        return ((1, cells),)
    return (0, cells ^ inside), (1, inside)


class Supply:
    """Counts the steps of a plan that no box can make.

    Packing a pad can cut other boxes off from the pads that come later in the plan. Each step of
    the plan has a set of cells from which a box could make it, given the steps before. Matching
    boxes to steps counts how many steps would be left without a box.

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
    node. The search for such a chain is breadth first. If it fails, one more box on any cell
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
