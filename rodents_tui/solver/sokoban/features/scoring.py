"""The features of a position, and those that each of its trips would lead to.

A box may have a hundred places to go. They are not scored one by one: for each feature there is
a set of cells where arriving makes it worse, and those sets cut the places into a few groups.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rodents_tui.solver.sokoban.features.obstacles import Clumps
from rodents_tui.solver.sokoban.features.packing import Plan
from rodents_tui.solver.sokoban.features.supply import Supply
from rodents_tui.solver.sokoban.features.trips import Sides, Trips, cells_of
from rodents_tui.solver.sokoban.grid import Cells, singles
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
