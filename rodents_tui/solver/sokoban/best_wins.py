"""The best win, in the fewest moves or the fewest pushes: found exactly, or approached from a win.

A *layout* is a set of cells with boxes on them, and a win passes through one for each push. Its
*vicinity* is those layouts and others that differ from one of them in where a single box stands.
The cheapest way through a vicinity can be found exactly, and is never worse than the win itself.
The vicinity is widened whenever it has little more to give.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells, each_cell_reversed
from rodents_tui.solver.budget import GaveUp
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.warehouse import FloorGrid, Push, Warehouse, layouts_of

FEWEST_MOVES = 1
"""The cost of a push when it is a move like any other."""

FEWEST_PUSHES = 1 << 29
"""The cost of a push when no amount of walking makes up for one."""

_WIDTHS = ((2, 0), (2, 1), (8, 1), (30, 2), (100, 4), (100, 10), (100, 100))
"""The vicinities in turn: by how many trips one may be shifted, and by how many cells a box."""

_WORTH_REPEATING = 0.02
"""A vicinity is searched again, round the new win, if it has just saved this share of the cost."""


class Node(NamedTuple):
    """A position, and how it was reached. The first four fields order the queue."""

    bound: int
    """The least that a win this way can cost."""
    cost_left: int
    """The part of `bound` that is still to come."""
    boxes: Cells
    player: int
    target: int
    """Where the last push left its box. The player stands where the box was."""
    before: Node | None

    def pushes(self) -> list[Push]:
        pushes, node = [], self
        while node.before:
            pushes.append((node.player, node.target))
            node = node.before
        return pushes[::-1]


def best_win(warehouse: Warehouse, push_cost: int) -> list[Push] | None:
    """Return the pushes of a cheapest win, or None if there is no win.

    This is A* in which one edge is a shortest walk and then a push. A step of the walk costs 1,
    and a push costs `push_cost`. Every push lowers the matching's cost by at most 1, so that cost
    times `push_cost` never overestimates. A position first leaves the queue by a cheapest way.
    """
    motion, grid = Pushing(warehouse), warehouse.grid
    first = Matching.of(motion, warehouse.boxes)
    if first is None:
        return None
    matchings: dict[Cells, Matching | None] = {warehouse.boxes: first}
    bounds: dict[tuple[Cells, int], int] = {}
    least = first.cost * push_cost
    queue = [Node(least, least, warehouse.boxes, warehouse.player, -1, None)]
    while queue:
        node = heappop(queue)
        if node.before and not node.cost_left:
            return node.pushes()
        if node.bound > bounds.get((node.boxes, node.player), node.bound):
            continue
        grid.budget.spend()
        matching = matchings[node.boxes]
        assert matching
        reach = grid.flood(1 << node.player, grid.floor ^ node.boxes)
        # A corral may be cheaper to open later, but one that can never be opened is a loss.
        if not any(motion.moves(node.boxes, reach)):
            continue
        for walk, source, target in _with_walks(
            grid, node, _legal_pushes(motion, node.boxes, reach)
        ):
            boxes = node.boxes ^ 1 << source ^ 1 << target
            if boxes not in matchings:
                grid.budget.check()
                jammed = motion.is_jammed(boxes, 1 << target)
                matchings[boxes] = None if jammed else matching.after(source, target)
            if after := matchings[boxes]:
                cost_left = after.cost * push_cost
                bound = node.bound - node.cost_left + walk + push_cost + cost_left
                if bound < bounds.get((boxes, source), bound + 1):
                    bounds[boxes, source] = bound
                    heappush(queue, Node(bound, cost_left, boxes, source, target, node))
    return None


def _legal_pushes(motion: Pushing, boxes: Cells, reach: Cells) -> list[Push]:
    """Return every push onto a live cell."""
    return [
        (source, source + step)
        for step, movable in zip(motion.grid.steps, motion.pushes(boxes, reach), strict=True)
        for source in each_cell_reversed(movable)
    ]


def _with_walks(grid: FloorGrid, node: Node, pushes: list[Push]) -> Iterator[tuple[int, int, int]]:
    """Yield the two cells of each push, after the length of the walk to where it is made from."""
    behind = 0
    for source, target in pushes:
        behind |= 1 << 2 * source - target
    walks = grid.walks(node.player, grid.floor ^ node.boxes, behind)
    for source, target in pushes:
        yield walks[2 * source - target], source, target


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
                for source, target in _legal_pushes(motion, node.boxes, reach)
                if node.boxes ^ 1 << source ^ 1 << target in vicinity
            ]
            for walk, source, target in _with_walks(grid, node, pushes):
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
            ((walk, source, target),) = _with_walks(grid, node, [push])
            boxes = node.boxes ^ 1 << source ^ 1 << target
            node = Node(node.bound + walk + self._push_cost, 0, boxes, source, target, None)
            known[boxes, source] = node.bound, count
        return known
