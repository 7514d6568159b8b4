"""Making a win cheaper by searching near it.

A *layout* is a set of cells with boxes on them, and a win passes through one for each push. Its
*vicinity* is those layouts and others that differ from one of them in where a single box stands.
The cheapest way through a vicinity can be found exactly, and is never worse than the win itself.
The vicinity is widened whenever it has little more to give.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice

from rodents_tui.solver.bitboards import Cells, each_cell_reversed
from rodents_tui.solver.budget import GaveUp
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.shortest import Node, best_win, legal_pushes, with_walks
from rodents_tui.solver.sokoban.warehouse import Push, Warehouse, layouts_of

_WIDTHS = ((2, 0), (2, 1), (8, 1), (30, 2), (100, 4), (100, 10), (100, 100))
"""The vicinities in turn: by how many trips one may be shifted, and by how many cells a box."""

_WORTH_REPEATING = 0.02
"""A vicinity is searched again, round the new win, if it has just saved this share of the cost."""


def cheaper_wins(warehouse: Warehouse, pushes: list[Push], push_cost: int) -> Iterator[list[Push]]:
    """Yield wins, each no worse than the one before, until one is proven best or `GaveUp`."""
    motion = Pushing(warehouse)
    for trips, cells in _WIDTHS:
        while True:
            layouts = layouts_of(warehouse.boxes, pushes)
            vicinity = {*layouts, *_reordered(motion, layouts, pushes, trips)}
            vicinity.update(_displaced(motion, layouts, cells))
            search = _VicinitySearch(warehouse, motion, pushes, push_cost)
            try:
                search.run(vicinity)
            except GaveUp:
                yield search.best()
                raise
            pushes = search.best()
            yield pushes
            if search.saving < _WORTH_REPEATING * search.known_cost:
                break
    del search, vicinity
    yield best_win(warehouse, push_cost) or pushes


def _reordered(
    motion: Pushing, layouts: list[Cells], pushes: list[Push], distance: int
) -> Iterator[Cells]:
    """Yield the layouts met if one trip is made up to `distance` trips earlier or later.

    A trip is a run of pushes of one box. It changes a layout at two cells, so an exclusive or
    makes it in a layout from before it, and takes it back in one from after.
    """
    ends = [n for n in range(1, len(pushes)) if pushes[n][0] != pushes[n - 1][1]]
    ends = [0, *ends, len(pushes)]
    for trip in range(len(ends) - 1):
        start, end = ends[trip], ends[trip + 1]
        first, last = 1 << pushes[start][0], 1 << pushes[end - 1][1]
        route = [1 << target for _, target in pushes[start:end]]
        nearby = ends[max(0, trip - distance) : trip + distance + 2]
        for moment in [*range(nearby[0], start), *range(end + 1, nearby[-1] + 1)]:
            motion.grid.budget.check()
            # While other boxes move, this one waits at the other end of its trip...
            yield layouts[moment] ^ first ^ last
            if moment in nearby:  # ...and it is moved between two of their trips.
                others = layouts[moment] ^ (first if moment < start else last)
                yield from (others ^ cell for cell in route)


def _displaced(motion: Pushing, layouts: list[Cells], distance: int) -> Iterator[Cells]:
    """Yield each layout with any one box up to `distance` cells from where it is."""
    grid = motion.grid
    for layout in layouts if distance else ():
        for box in each_cell_reversed(layout):
            grid.budget.check()
            near = sum(islice(grid.rings(box, motion.live), distance + 1))
            yield from (
                layout ^ 1 << box | 1 << cell for cell in each_cell_reversed(near & ~layout)
            )


class _VicinitySearch:
    """Dijkstra's algorithm from the start, which notes the best shortcut to a known win so far."""

    def __init__(
        self, warehouse: Warehouse, motion: Pushing, pushes: list[Push], push_cost: int
    ) -> None:
        self._warehouse = warehouse
        self._motion = motion
        self._pushes = pushes
        self._push_cost = push_cost
        self._start = Node(0, 0, warehouse.boxes, warehouse.player, -1, None)
        self._shortcut = self._start, 0
        """A way to a position of the known win, and how many of that win's pushes it replaces."""
        self.known_cost = 0
        self.saving = 0

    def best(self) -> list[Push]:
        """Return the cheapest win so far."""
        node, replaced = self._shortcut
        return node.pushes() + self._pushes[replaced:]

    def run(self, vicinity: set[Cells]) -> None:
        motion, grid, pads = self._motion, self._motion.grid, self._warehouse.pads
        known = self._known_positions()
        whole_win = max(known.values())
        self.known_cost, _ = whole_win
        costs: dict[tuple[Cells, int], int] = {}
        queue = [self._start]
        while queue:
            node = heappop(queue)
            position = node.boxes, node.player
            if node.bound > costs.get(position, node.bound):
                continue
            grid.budget.spend()
            is_won = node.before is not None and not pads & ~node.boxes
            old_cost, replaced = whole_win if is_won else known.get(position, (0, 0))
            if node.before and old_cost - node.bound > self.saving:
                self._shortcut, self.saving = (node, replaced), old_cost - node.bound
            if is_won:
                return
            reach = grid.flood(1 << node.player, grid.floor ^ node.boxes)
            pushes = [
                (source, target)
                for source, target in legal_pushes(motion, node.boxes, reach)
                if node.boxes ^ 1 << source ^ 1 << target in vicinity
            ]
            for walk, source, target in with_walks(grid, node, pushes):
                boxes = node.boxes ^ 1 << source ^ 1 << target
                cost = node.bound + walk + self._push_cost
                if cost < costs.get((boxes, source), cost + 1):
                    costs[boxes, source] = cost
                    heappush(queue, Node(cost, 0, boxes, source, target, node))

    def _known_positions(self) -> dict[tuple[Cells, int], tuple[int, int]]:
        """Return, for each position of the known win, its cost and its count of pushes."""
        grid, node, known = self._motion.grid, self._start, {}
        for count, push in enumerate(self._pushes, 1):
            grid.budget.check()
            ((walk, source, target),) = with_walks(grid, node, [push])
            boxes = node.boxes ^ 1 << source ^ 1 << target
            node = Node(node.bound + walk + self._push_cost, 0, boxes, source, target, None)
            known[boxes, source] = node.bound, count
        return known
