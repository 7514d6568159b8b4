"""The search for any win: push from the start, pull from the end, and meet in between.

Many levels are far easier from one end than from the other, and there is no telling which.
"""

from __future__ import annotations

from rodents_tui.solver.sokoban.front import Front, Node
from rodents_tui.solver.sokoban.grid import Push
from rodents_tui.solver.sokoban.motion import Pulling, Pushing
from rodents_tui.solver.sokoban.room import Room


def any_win(room: Room) -> list[Push] | None:
    """Return pushes that cover every pad, or None if there are none."""
    grid = room.grid
    forward = Front(Pushing(room))
    forward.start(room.boxes, [grid.flood(1 << room.player, grid.floor ^ room.boxes)])
    starts_solved = not room.pads & ~room.boxes
    if starts_solved:
        # Only a push wins, so the start must not count as reached until one leads back to it.
        forward.reached.clear()
    if not room.spare:  # Spare boxes could end anywhere: there is no one end to pull from.
        pushes = _meet(room, forward)
        if pushes or not starts_solved:
            return pushes
    while node := forward.advance():
        if not room.pads & ~node.boxes:
            return node.trail()[::-1]
    return None


def _meet(room: Room, forward: Front) -> list[Push] | None:
    """Advance both ends until one reaches a position that the other has reached.

    Each end's first positions are the other's goal. So either one, if it runs out of
    positions, has proven that there is no win, provided that the start counts as reached.
    """
    backward = Front(Pulling(room))
    backward.start(room.pads, room.grid.regions(room.grid.floor ^ room.pads))
    while True:
        # The end with fewer moves waiting is the more forced, and gains more from a turn.
        pushing = forward.backlog <= backward.backlog
        this, other = (forward, backward) if pushing else (backward, forward)
        node = this.advance()
        if node is None:
            return None
        if other.reached.get(node.boxes, 0) & node.reach:
            twin = other.find(node.boxes, node.reach)
            return _join(node, twin) if pushing else _join(twin, node)


def _join(pushed: Node, pulled: Node) -> list[Push]:
    """Return the pushes up to a position, then the pulls that led to it, each undone."""
    return pushed.trail()[::-1] + [(target, source) for source, target in pulled.trail()]
