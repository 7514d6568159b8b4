"""The feature search itself: which trip to try next.

Positions with the same features form a *bucket*, and each bucket has a queue of the trips that
start from its positions. Every bucket gets turns, the better ones more. So a position that looks
good and is lost takes only its own bucket's share of the time, and progress of any kind starts a
new bucket.

A queue puts first the trip with the least *weight*, which adds up along the way from the start.
An *advised* trip, the best for improving one of the features, weighs nothing.
"""

from __future__ import annotations

import itertools
import random
from bisect import insort
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells, singles
from rodents_tui.solver.sokoban.features.deadlocks import BoxDeadlocks
from rodents_tui.solver.sokoban.features.obstacles import Clumps
from rodents_tui.solver.sokoban.features.scoring import (
    Assessment,
    BoxTrips,
    FeatureCounts,
    Scorer,
    split,
)
from rodents_tui.solver.sokoban.features.trips import cells_of
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.warehouse import Push

Bucket = tuple[int, ...]
"""The features that tell buckets apart: all but the blockers."""

VISIT_STATES = 2
"""What scoring a position counts as: it takes about as long as this many single pushes."""


@dataclass(slots=True, eq=False, repr=False)
class Visit:
    """A position, and the trip that led to it."""

    boxes: Cells
    reach: Cells
    clumps: Clumps
    parent: Visit | None = None
    source: Cells = 0
    target: Cells = 0
    bucket: Bucket = ()
    places: dict[Cells, Cells] = field(default_factory=dict)
    """Where each box can be taken from here."""


class _Candidate(NamedTuple):
    """Trips of one box that are expected to give the same features. Those order the candidates."""

    features: FeatureCounts
    distance: int
    """How far the box is from a pad. Near boxes go first, as they are in the way of the rest."""
    serial: int
    places: Cells
    is_repeat: bool
    """Could these trips have been made before the last one?"""
    trips: BoxTrips
    visit: Visit


class FeatureSearch:
    """One search from the start. With `parks_far`, a box goes as far from the pads as it can."""

    def __init__(
        self, motion: Pushing, scorer: Scorer, deadlocks: BoxDeadlocks, *, parks_far: bool
    ) -> None:
        self.reached: dict[Cells, Cells] = {}
        """For each layout of the boxes, every cell the player has had within reach."""
        self._seen: dict[Cells, Cells] = {}
        """The same, with the positions that turned out to be lost."""
        self._motion = motion
        self._scorer = scorer
        self._deadlocks = deadlocks
        self._parks_far = parks_far
        self._visits: list[Visit] = []
        self._queues: dict[Bucket, list[tuple[int, _Candidate]]] = {}
        self._buckets: list[Bucket] = []
        """The buckets that have a queue, best first."""
        self._used: dict[Bucket, tuple[Cells, Cells]] = {}
        self._serials = itertools.count(0, -1)  # Of equal candidates, the newest comes first.
        self._chance = random.Random(0)

    @property
    def has_candidates(self) -> bool:
        return bool(self._buckets)

    def start(self, boxes: Cells, reach: Cells) -> None:
        self._seen[boxes] = reach
        self._visit(Visit(boxes, reach, self._scorer.trips.obstacles.clumps(boxes)), weight=0)

    def advance(self) -> Visit | None:
        """Visit one more position and return it, or None if there are no more."""
        while self._buckets:
            bucket = self._next_bucket()
            queue = self._queues[bucket]
            while queue:
                if visit := self._take(queue):
                    return visit
            del self._queues[bucket]
            self._buckets.remove(bucket)
        return None

    def pushes(self, boxes: Cells, reach: Cells) -> list[Push]:
        """Return the pushes from the start to a position that is in `reached`."""
        visit = next(v for v in self._visits if v.boxes == boxes and v.reach & reach)
        pushes: list[Push] = []
        while parent := visit.parent:
            others = parent.boxes ^ visit.source
            trip = others, visit.source, parent.reach, visit.target, visit.reach
            pushes[:0] = self._scorer.trips.pushes(*trip)
            visit = parent
        return pushes

    def _next_bucket(self) -> Bucket:
        """Draw a bucket. Half the draws fall in the best eighth of them."""
        return self._buckets[int(len(self._buckets) * self._chance.random() ** 3)]

    def _take(self, queue: list[tuple[int, _Candidate]]) -> Visit | None:
        """Make one trip of the first candidate. Returns None if it is no use: seen, or lost."""
        grid, trips = self._motion.grid, self._scorer.trips
        weight, candidate = heappop(queue)
        box, parent = candidate.trips.box, candidate.visit
        target = self._choose(box, candidate.places)
        boxes = parent.boxes ^ box | target
        grid.budget.spend()
        # The player may be able to end on several sides of the box, in different regions.
        standing = trips.standing_cells(target, candidate.trips.ends)
        players = sum(standing) & ~self._seen.get(boxes, 0)
        visit = None
        if players and not self._motion.is_jammed(boxes, target):
            reach = grid.flood(players & -players, grid.floor ^ boxes)
            players &= ~reach
            self._seen[boxes] = self._seen.get(boxes, 0) | reach
            if not self._deadlocks.is_lost(boxes, reach, target):
                clumps = trips.obstacles.without_box(parent.clumps, box)
                clumps = trips.obstacles.with_box(clumps, target)
                visit = Visit(boxes, reach, clumps, parent, box, target)
                self._visit(visit, weight)
            if players:  # The same place is to be tried again, from another side.
                heappush(queue, (weight, candidate))
                return visit
        # The rest of the group is much the same as the place just tried, so it weighs more.
        if rest := candidate.places ^ target:
            if visit:
                weight += 1
            heappush(queue, (weight, candidate._replace(places=rest)))
        return visit

    def _choose(self, box: Cells, places: Cells) -> Cells:
        """Return one of a group's places: the farthest from the pads, or the nearest to the box."""
        if self._parks_far:
            cells = next(ring for ring in reversed(self._scorer.rings) if ring & places)
        else:
            cells = box
            while not cells & places:
                cells |= self._motion.grid.beside(cells)
        return next(singles(cells & places))

    def _visit(self, visit: Visit, weight: int) -> None:
        """Note a position, and put all its trips in its bucket's queue."""
        grid = self._motion.grid
        grid.budget.spend(VISIT_STATES)
        self._visits.append(visit)
        self.reached[visit.boxes] = self.reached.get(visit.boxes, 0) | visit.reach
        regions = 1 + len(list(grid.regions(grid.floor ^ visit.boxes ^ visit.reach)))
        assessment = Assessment(self._scorer, visit.boxes, visit.clumps, regions)
        visit.bucket = assessment.features[:-1]
        if self._is_novel(visit):
            weight //= 2
        # A position that is worse than one before it stays in that one's bucket. Otherwise every
        # way of making things worse would get a share of the time.
        if visit.parent:
            visit.bucket = min(visit.bucket, visit.parent.bucket)
        if visit.bucket not in self._queues:
            self._queues[visit.bucket] = []
            insort(self._buckets, visit.bucket)
        queue, candidates = self._queues[visit.bucket], self._candidates(visit, assessment)
        for candidate, extra in zip(
            candidates, _weights(assessment.features, candidates), strict=True
        ):
            heappush(queue, (weight + extra, candidate))

    def _is_novel(self, visit: Visit) -> bool:
        """Has the player reached a cell, or has a box left its start, for the first time?

        Only positions with as many steps left and as many regions are compared.
        """
        vacated = self._visits[0].boxes & ~visit.boxes
        reached_before, vacated_before = self._used.get(visit.bucket[:2], (0, 0))
        self._used[visit.bucket[:2]] = reached_before | visit.reach, vacated_before | vacated
        return bool(visit.reach & ~reached_before or vacated & ~vacated_before)

    def _candidates(self, visit: Visit, assessment: Assessment) -> list[_Candidate]:
        """Return a position's trips in groups, best first."""
        earlier = visit.parent.places if visit.parent else {}
        # The box that has just moved is left out: all its trips were on offer before that move.
        movable = cells_of(self._motion.moves(visit.boxes, visit.reach)) & ~visit.target
        candidates = []
        for box in singles(movable):
            trips, groups = assessment.trips_of(box, visit.reach)
            visit.places[box] = trips.places
            distance, repeats = self._scorer.distance.get(box, 0), earlier.get(box, 0)
            for features, group in groups:
                for is_repeat, places in reversed(split(group, repeats)):
                    serial = next(self._serials)
                    candidates.append(
                        _Candidate(
                            features, distance, serial, places, bool(is_repeat), trips, visit
                        )
                    )
        candidates.sort()
        return candidates


def _weights(now: FeatureCounts, candidates: list[_Candidate]) -> list[int]:
    """Return what each of a position's candidates weighs. They must be in order, best first.

    Each feature has one advised candidate: the first that improves it, of those that do not set the
    plan or its supply back. One more is advised for moving a box that shuts off an area, even
    if it then shuts off another. Any other candidate weighs 1, and more for each harm that it does.
    """
    weights = []
    unimproved = list(range(len(now)))  # The features that have no advised candidate yet.
    wants_opening = True
    for candidate in candidates:
        after = candidate.features
        sets_back = after.steps_left > now.steps_left
        cuts_supply = after.unsupplied > now.unsupplied
        is_advised = False
        if not (sets_back or cuts_supply):
            for feature in unimproved:
                if after[feature] < now[feature]:
                    unimproved = [f for f in unimproved if after[f] >= now[f]]
                    is_advised = True
                    break
            if wants_opening and not is_advised and candidate.trips.regions < now.regions:
                is_advised, wants_opening = True, False
        harm = sets_back + cuts_supply + (after.regions > now.regions) + candidate.is_repeat
        weights.append(0 if is_advised else 1 + harm)
    return weights
