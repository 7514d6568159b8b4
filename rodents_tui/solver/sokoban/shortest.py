"""The search for a win in the fewest moves, walking included.

This is A* in which one edge is a shortest walk and then a push. Every push is a move and
changes the matching's cost by at least -1, so that cost never overestimates, and a position
is first taken from the queue by a shortest way to it.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.solver.sokoban.grid import Cells, Push, each
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.room import Room


class _Way(NamedTuple):
    """A position, and how it was reached. The first four fields order the queue."""

    bound: int
    pushes_left: int
    boxes: Cells
    player: int
    target: int
    """Where the last push left its box. The player stands where the box was."""
    before: _Way | None

    def pushes(self) -> list[Push]:
        pushes, way = [], self
        while way.before:
            pushes.append((way.player, way.target))
            way = way.before
        return pushes[::-1]


def shortest_win(room: Room) -> list[Push] | None:
    """Return the pushes of a win in the fewest moves, or None if there is no win."""
    motion, budget = Pushing(room), room.grid.budget
    first = Matching.of(motion, room.boxes)
    if first is None:
        return None
    matchings: dict[Cells, Matching | None] = {room.boxes: first}
    bounds: dict[tuple[Cells, int], int] = {}
    queue = [_Way(first.cost, first.cost, room.boxes, room.player, -1, None)]
    while queue:
        way = heappop(queue)
        if way.before and not way.pushes_left:
            return way.pushes()
        if way.bound > bounds.get((way.boxes, way.player), way.bound):
            continue
        budget.spend()
        matching = matchings[way.boxes]
        assert matching
        for moves, source, target in _pushes(motion, way.boxes, way.player):
            boxes = way.boxes ^ 1 << source ^ 1 << target
            if boxes not in matchings:
                budget.spend(0)
                jammed = motion.is_jammed(boxes, 1 << target)
                matchings[boxes] = None if jammed else matching.after(source, target)
            if after := matchings[boxes]:
                bound = way.bound - way.pushes_left + moves + after.cost
                if bound < bounds.get((boxes, source), bound + 1):
                    bounds[boxes, source] = bound
                    heappush(queue, _Way(bound, after.cost, boxes, source, target, way))
    return None


def _pushes(motion: Pushing, boxes: Cells, player: int) -> Iterator[tuple[int, int, int]]:
    """Yield each push as the moves it takes, the walk included, and its two cells."""
    grid = motion.grid
    rings = list(grid.ripples(player, grid.floor ^ boxes))
    reach = sum(rings)
    # A corral may be cheaper to open later, but one that can never be opened is a loss.
    if not any(motion.moves(boxes, reach)):
        return
    for step, movable in zip(grid.steps, motion.pushes(boxes, reach), strict=True):
        for source in each(movable):
            behind = 1 << source - step
            for walk, ring in enumerate(rings):
                if ring & behind:
                    yield walk + 1, source, source + step
                    break
