"""The search for plain Sokoban, which thinks in pushes and leaves the walking till last."""

from __future__ import annotations

from heapq import heappop, heappush

from rodents_tui.core import Game
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban.deadlocks import Deadlocks
from rodents_tui.solver.sokoban.grid import Push, each, shift
from rodents_tui.solver.sokoban.room import Room, applies

__all__ = ["applies", "is_dead", "search"]


def search(game: Game, budget: Budget, *, shortest: bool = False) -> str | None:
    """Return moves that win from where the game stands, or None if it is proven that none do."""
    if game.outcome:
        return ""
    room = Room.of(game, budget)
    if room is None:
        return None
    grid, live = room.grid, Deadlocks(room).live
    queue: list[tuple[int, int, int, int, list[Push]]] = [(0, 0, room.boxes, room.player, [])]
    seen = set()
    while queue:
        _, moves, boxes, player, pushes = heappop(queue)
        if pushes and not room.pads & ~boxes:
            return grid.spell(room.player, room.boxes, pushes)
        if (boxes, player) in seen:
            continue
        seen.add((boxes, player))
        budget.spend()
        free = grid.floor ^ boxes
        for cost, ring in enumerate(grid.ripples(player, free), moves + 1):
            for step in grid.steps:
                for box in each(shift(ring, step) & boxes & shift(free & live, -step)):
                    after = boxes ^ 1 << box ^ 1 << box + step
                    rank = cost if shortest else (room.pads & ~after).bit_count()
                    heappush(queue, (rank, cost, after, box, [*pushes, (box, box + step)]))
    return None


def is_dead(game: Game) -> bool:
    """Can it be seen at a glance that the game cannot be won? False proves nothing."""
    if game.outcome:
        return False
    room = Room.of(game, Budget(max_memory=None))
    return room is None or bool(room.boxes & ~Deadlocks(room).live)
