"""The feature searches of one level, each in a style of its own.

How long a search takes depends greatly on small choices, and no choice is best everywhere. So
three searches with a third of the time each win more levels than any one with all of it.
"""

from __future__ import annotations

from typing import NamedTuple

from rodents_tui.solver.sokoban.features.deadlocks import BoxDeadlocks
from rodents_tui.solver.sokoban.features.packing import Plan, packing_plan
from rodents_tui.solver.sokoban.features.scoring import Scorer
from rodents_tui.solver.sokoban.features.search import FeatureSearch
from rodents_tui.solver.sokoban.features.trips import Trips
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.warehouse import Warehouse


class Style(NamedTuple):
    """The choices that tell one search from another."""

    joins_after: int
    """How many states are first spent for each cell, so that an easy level sets up only one."""
    corners_first: bool
    counts_blockers: bool
    parks_far: bool


STYLES = (
    Style(joins_after=0, corners_first=True, counts_blockers=False, parks_far=False),
    Style(joins_after=15, corners_first=False, counts_blockers=True, parks_far=False),
    Style(joins_after=100, corners_first=True, counts_blockers=True, parks_far=True),
)

_MAX_CELLS = 2_800  # On a map of more than about 50 by 50, the tables take too long to set up.
_CORRAL_LIMIT = 60
_FIRST_CORRAL_LIMIT = 200  # The position at the start is worth a closer look than the rest.


def suits(warehouse: Warehouse) -> bool:
    """Can the feature searches be used here?"""
    is_small = warehouse.grid.floor.bit_length() <= _MAX_CELLS
    return is_small and not warehouse.spare and warehouse.boxes != warehouse.pads


class Portfolio:
    """Sets up each search when it is due. They share their plans and what they know is lost."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self._motion = Pushing(warehouse)
        self._trips = Trips(warehouse.grid)
        self._deadlocks = BoxDeadlocks(self._motion, self._trips, _CORRAL_LIMIT)
        self._plans: dict[bool, Plan] = {}
        self._searches: dict[Style, FeatureSearch] = {}

    def start_is_lost(self) -> bool:
        """Is there a deadlock anywhere at the start? False proves nothing."""
        deadlocks = BoxDeadlocks(self._motion, self._trips, _FIRST_CORRAL_LIMIT)
        return deadlocks.is_lost_anywhere(self._warehouse.boxes, self._warehouse.reach)

    def searches(self, spent: int) -> list[FeatureSearch]:
        """Return the searches that have joined once the portfolio has spent this many states."""
        cells = self._warehouse.grid.floor.bit_count()
        for style in STYLES:
            if spent >= style.joins_after * cells and style not in self._searches:
                self._searches[style] = self.search_in(style)
        return list(self._searches.values())

    def search_in(self, style: Style) -> FeatureSearch:
        """Return a new search, which has visited the start."""
        warehouse, trips, corners_first = self._warehouse, self._trips, style.corners_first
        if corners_first not in self._plans:
            self._plans[corners_first] = packing_plan(warehouse, trips, corners_first=corners_first)
        plan = self._plans[corners_first]
        scorer = Scorer(warehouse, trips, plan, counts_blockers=style.counts_blockers)
        search = FeatureSearch(self._motion, scorer, self._deadlocks, parks_far=style.parks_far)
        search.start(warehouse.boxes, warehouse.reach)
        return search
