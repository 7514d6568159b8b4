"""The search for any win: push from the start, pull from the end, and meet in between.

Many levels are far easier from one end than from the other, and there is no telling which.
"""

from __future__ import annotations

from rodents_tui.solver.sokoban.front import Front, Node
from rodents_tui.solver.sokoban.grid import Push
from rodents_tui.solver.sokoban.motion import Pulling, Pushing
from rodents_tui.solver.sokoban.warehouse import Warehouse


def any_win(warehouse: Warehouse) -> list[Push] | None:
    """Return pushes that cover every pad, or None if there are none."""
    grid = warehouse.grid
    forward = Front(Pushing(warehouse))
    forward.start(
        warehouse.boxes, [grid.flood(1 << warehouse.player, grid.floor ^ warehouse.boxes)]
    )
    starts_solved = not warehouse.pads & ~warehouse.boxes
    if starts_solved:
        # Only a push wins, so the start must not count as reached until one leads back to it.
        forward.reached.clear()
    if not warehouse.spare:  # Spare boxes could end anywhere: there is no one end to pull from.
        pushes = _meet(warehouse, forward)
        if pushes or not starts_solved:
            return pushes
    while node := forward.advance():
        if not warehouse.pads & ~node.boxes:
            return node.trail()[::-1]
    return None


def _meet(warehouse: Warehouse, forward: Front) -> list[Push] | None:
    """Advance both ends until one reaches a position that the other has reached.

    Each end's first positions are the other's goal. So either one, if it runs out of
    positions, has proven that there is no win, provided that the start counts as reached.
    """
    backward = Front(Pulling(warehouse))
    backward.start(warehouse.pads, warehouse.grid.regions(warehouse.grid.floor ^ warehouse.pads))
    while True:
        # The end with fewer moves waiting is the more forced, and gains more from a turn.
        pushing = forward.backlog <= backward.backlog
        this, other = (forward, backward) if pushing else (backward, forward)
        node = this.advance()
        if node is None:
            return None
        if other.reached.get(node.boxes, 0) & node.reach:
            return forward.pushes(node.boxes, node.reach) + backward.pushes(node.boxes, node.reach)


def _join(pushed: Node, pulled: Node) -> list[Push]:
    """Return the pushes up to a position, then the pulls that led to it, each undone."""
    return pushed.trail()[::-1] + [(target, source) for source, target in pulled.trail()]
