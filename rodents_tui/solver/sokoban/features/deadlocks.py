"""Losses that are worth some work to see, because a search would spend far more behind them.

Every test here is sound: a position that it calls lost cannot be won.
"""

from __future__ import annotations

from rodents_tui.solver.sokoban.features.corral_search import CorralSearch
from rodents_tui.solver.sokoban.features.obstacles import Access
from rodents_tui.solver.sokoban.features.trips import Trips
from rodents_tui.solver.sokoban.grid import Cells, singles
from rodents_tui.solver.sokoban.motion import Pushing


class Deadlocks:
    """Looks for losses. Each corral is searched for up to `limit` positions."""

    def __init__(self, motion: Pushing, trips: Trips, limit: int) -> None:
        self._motion = motion
        self._trips = trips
        self._corrals = CorralSearch(motion, limit)
        self._among_frozen: dict[Cells, tuple[Access, Cells]] = {}
        """For boxes that are frozen on pads: the access among them, and the cells still live."""

    def is_lost_anywhere(self, boxes: Cells, reach: Cells) -> bool:
        """Look at every box of a position that no search has led to."""
        if self._is_cut_off(boxes, 0):
            return True
        return any(self.is_lost(boxes, reach, box) for box in singles(boxes))

    def is_lost(self, boxes: Cells, reach: Cells, moved: Cells) -> bool:
        """Look only near the box that has just moved."""
        frozen = self._motion.frozen(boxes, moved)
        if frozen and (frozen & ~self._motion.targets or self._is_cut_off(boxes ^ frozen, frozen)):
            return True
        has_corral = boxes | reach != self._motion.grid.floor
        return has_corral and self._corrals.is_lost(boxes, reach, moved)

    def _is_cut_off(self, loose: Cells, frozen: Cells) -> bool:
        """Do frozen boxes, as good as walls, leave a box with no pad or a pad with no box?"""
        trips, pads = self._trips, self._motion.targets ^ frozen
        if frozen not in self._among_frozen:
            access = trips.access(frozen)
            self._among_frozen[frozen] = access, trips.spread(pads, access, pulls=True)
        access, live = self._among_frozen[frozen]
        return bool(loose & ~live or pads & ~trips.spread(loose, access, pulls=False))
