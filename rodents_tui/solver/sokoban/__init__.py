"""The search for plain Sokoban, which thinks in pushes and leaves the walking till last.

`room` packs a game into the sets of cells of `grid`. `motion` and `corrals` say which moves
are worth making, `distances` and `matching` how far there is to go. `meeting` runs a `front`
from each end of the level to find any win, and `shortest` finds one in the fewest moves.
"""

from __future__ import annotations

import traceback

from rodents_tui.core import Game
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.collector import collector_paused
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.meeting import any_win
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.room import Room, applies
from rodents_tui.solver.sokoban.shortest import shortest_win

__all__ = ["applies", "is_dead", "search"]

_SMALL = 20_000  # Boxes times cells, up to which pairing boxes with pads is quick.


def search(game: Game, budget: Budget, *, shortest: bool = False) -> str | None:
    """Return moves that win from where the game stands, or None if it is proven that none do.

    `shortest` asks for the fewest moves. Raises `GaveUp` when the budget runs out. The game
    must be one that this search `applies` to, and is left as it is.
    """
    if game.outcome:
        return ""
    room = Room.of(game, budget)
    if room is None:
        return None
    with collector_paused():
        try:
            # Even when only the shortest will do, this is much the quicker way to prove a loss.
            pushes = any_win(room)
            if pushes and shortest:
                pushes = shortest_win(room)
        except GaveUp as stop:
            traceback.clear_frames(stop.__traceback__)  # Or it would keep the whole search alive.
            raise
    return None if pushes is None else room.grid.spell(room.player, room.boxes, pushes)


def is_dead(game: Game) -> bool:
    """Can it be seen without a search that the game cannot be won? False proves nothing."""
    if game.outcome:
        return False
    room = Room.of(game, Budget(max_memory=None))
    if room is None:
        return True
    grid, boxes, motion = room.grid, room.boxes, Pushing(room)
    reach = grid.flood(1 << room.player, grid.floor ^ boxes)
    if motion.is_stranded(boxes) or not any(motion.moves(boxes, reach)):
        return True
    is_small = boxes.bit_count() * grid.floor.bit_count() <= _SMALL
    return is_small and Matching.of(motion, boxes) is None
