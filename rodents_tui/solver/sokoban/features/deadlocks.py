"""Deadlocks that are worth some work to see, because a search would spend far more behind them.

Every test here is sound: a position that it calls lost cannot be won.
"""

from __future__ import annotations

from heapq import heappop, heappush

from rodents_tui.solver.bitboards import Cells, singles
from rodents_tui.solver.sokoban.features.obstacles import Access
from rodents_tui.solver.sokoban.features.trips import Trips
from rodents_tui.solver.sokoban.motion import Pushing

_BOX_COST = 4  # In the order of the search, one box more counts as this many cells shut in.


class BoxDeadlocks:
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


class CorralSearch:
    """A small search that shows when a corral can never be opened. It remembers its answers.

    Take every box off the board but those that shut in an area, and take one of those off too once
    it is pushed clear. Fewer boxes only make things easier. So if no pushes then open the area, or
    put the boxes that are left on pads, the real position is lost. A search that reaches `limit`
    positions shows nothing. All this holds only if there are no spare boxes.
    """

    def __init__(self, motion: Pushing, limit: int) -> None:
        self._motion = motion
        self._limit = limit
        self._is_lost: dict[tuple[Cells, Cells], bool] = {}

    def is_lost(self, boxes: Cells, reach: Cells, moved: Cells) -> bool:
        """Is a corral by a box that has just moved shown to be shut for ever?"""
        grid = self._motion.grid
        beside, shut = grid.beside, grid.floor ^ boxes ^ reach
        seeds, touched = grid.around(grid.around(moved)) & shut, False
        # First each area alone, with the boxes beside it and those that may hold them in place.
        while seeds:
            area = grid.flood(seeds & -seeds, shut)
            seeds &= ~area
            fence = beside(area) & boxes
            fence |= beside(fence) & boxes
            if fence & moved:
                if self._cannot_open(fence, reach):
                    return True
                touched = True
        if not touched:
            return False
        # Then all of them together, with the shut areas that are next to them.
        area = grid.flood(grid.around(moved) & shut, shut | boxes & ~beside(reach))
        for _ in range(2):
            fence = (beside(area) | area) & boxes
            area = grid.flood(area | beside(fence) & shut, shut | area)
        return self._cannot_open(grid.around(area) & boxes, reach)

    def _cannot_open(self, boxes: Cells, reach: Cells) -> bool:
        """Answer for a board that has only these boxes on it."""
        motion = self._motion
        if not boxes & ~motion.targets:
            return False
        start = boxes, motion.grid.flood(reach, motion.grid.floor ^ boxes)
        if start not in self._is_lost:
            lost = self._search(*start)
            self._is_lost[start] = False
            self._is_lost.update(dict.fromkeys(lost, True))
        return self._is_lost[start]

    def _search(self, boxes: Cells, reach: Cells) -> list[tuple[Cells, Cells]]:
        """Return every position that can be reached if all are lost, or else none."""
        motion, grid = self._motion, self._motion.grid
        floor, off_pads = grid.floor, ~motion.targets
        near = floor ^ reach | grid.beside(boxes)
        positions, reached = [(boxes, reach)], {boxes: reach}
        queue = [(0, 0, boxes, reach)]
        while queue:
            _, _, boxes, reach = heappop(queue)
            grid.budget.spend()
            for step, movable in zip(grid.steps, motion.pushes(boxes, reach), strict=True):
                while movable:
                    box = movable & -movable
                    movable ^= box
                    moved = box << step if step > 0 else box >> -step
                    after = boxes ^ box | moved
                    if motion.frozen(after, moved) & off_pads:
                        continue
                    if not moved & near:
                        after ^= moved
                    if reached.get(after, 0) & box:
                        continue
                    # Unless the box now stands in it, the old reach is part of the new.
                    known_reach = box if after & reach else box | reach
                    new_reach = grid.flood(known_reach, floor ^ after)
                    if self._is_lost.get((after, new_reach)):
                        continue
                    shut = floor ^ after ^ new_reach
                    if not shut or not after & off_pads or len(positions) > self._limit:
                        return []
                    positions.append((after, new_reach))
                    reached[after] = reached.get(after, 0) | new_reach
                    cost = shut.bit_count() + _BOX_COST * after.bit_count()
                    heappush(queue, (cost, -len(positions), after, new_reach))
        return positions
