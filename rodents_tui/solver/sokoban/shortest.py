"""The search for a best win: in the fewest moves, or in the fewest pushes and then moves.

This is A* in which one edge is a shortest walk and then a push. A step of the walk costs 1, and
a push costs `push_cost`. Every push lowers the matching's cost by at most 1, so that cost times
`push_cost` never overestimates, and a position is first taken from the queue by a cheapest way.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells, each_cell_reversed
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.warehouse import FloorGrid, Push, Warehouse

FEWEST_MOVES = 1
"""The cost of a push when it is a move like any other."""

FEWEST_PUSHES = 1 << 29
"""The cost of a push when no amount of walking makes up for one."""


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
    """Return the pushes of a cheapest win, or None if there is no win."""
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
        for walk, source, target in with_walks(grid, node, legal_pushes(motion, node.boxes, reach)):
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


def legal_pushes(motion: Pushing, boxes: Cells, reach: Cells) -> list[Push]:
    """Return every push onto a live cell."""
    return [
        (source, source + step)
        for step, movable in zip(motion.grid.steps, motion.pushes(boxes, reach), strict=True)
        for source in each_cell_reversed(movable)
    ]


def with_walks(grid: FloorGrid, node: Node, pushes: list[Push]) -> Iterator[tuple[int, int, int]]:
    """Yield the two cells of each push, after the length of the walk to where it is made from."""
    behind = 0
    for source, target in pushes:
        behind |= 1 << 2 * source - target
    walks = grid.walks(node.player, grid.floor ^ node.boxes, behind)
    for source, target in pushes:
        yield walks[2 * source - target], source, target
