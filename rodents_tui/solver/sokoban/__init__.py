"""The searches for plain Sokoban, which work in pushes and add the walking last.

`warehouse` packs a game into bitboards. `motion` says which moves are worth making, and `matching`
how far there is to go. To find any win, `bidirectional` shares the time between a `front` from
each end of the level and the searches of `features`. `best_wins` finds a best win, or improves a
known one. docs/sokoban-search.md explains them all.
"""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rodents_tui.core import Game
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.sokoban.best_wins import FEWEST_MOVES, FEWEST_PUSHES, best_win, cheaper_wins
from rodents_tui.solver.sokoban.bidirectional import any_win
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.warehouse import FloorGrid, Warehouse, is_plain

__all__ = ["FloorGrid", "improve", "is_dead", "is_plain", "search"]

MAX_MEMORY = 420 * 2**20
"""What a search may add to its process, which then stays under 500 MB."""

_SMALL = 20_000  # Boxes times cells, up to which pairing boxes with pads is quick.


def search(
    game: Game, budget: Budget, *, shortest: bool = False, fewest_pushes: bool = False
) -> str | None:
    """Return moves that win from where the game stands, or None if it is proven that none do.

    `shortest` asks for the fewest moves, and `fewest_pushes` for the fewest pushes and then
    moves. Raises `GaveUp` when the budget runs out. The game must be one whose level
    `is_plain`, and is left as it is.
    """
    if game.outcome:
        return ""
    warehouse = Warehouse.of(game, budget)
    if warehouse is None:
        return None
    with _searching():
        # Even when only the best will do, this is much the quicker way to prove a loss.
        pushes = any_win(warehouse.with_budget(budget.portion(None, MAX_MEMORY)))
        if pushes and (shortest or fewest_pushes):
            pushes = best_win(warehouse, FEWEST_PUSHES if fewest_pushes else FEWEST_MOVES)
    if pushes is None:
        return None
    return warehouse.grid.letters(warehouse.player, warehouse.boxes, pushes)


def improve(
    game: Game, moves: str, budget: Budget, *, fewest_pushes: bool = False
) -> tuple[str, bool]:
    """Return a win no worse than `moves`, and whether it is proven that none is better.

    `moves` must win from where the game stands, with the last of them. Better means fewer moves,
    or with `fewest_pushes`, fewer pushes and then moves. This stops when the budget runs out.
    """
    # Reading the moves and writing the answer must not be cut short.
    warehouse = Warehouse.of(game, Budget(max_memory=None))
    assert warehouse
    pushes = warehouse.grid.pushes(warehouse.player, warehouse.boxes, moves)
    limited = warehouse.with_budget(budget.portion(None, MAX_MEMORY))
    is_best = False
    with suppress(GaveUp), _searching():
        for win in cheaper_wins(limited, pushes, FEWEST_PUSHES if fewest_pushes else FEWEST_MOVES):
            pushes = win
        is_best = True
    return warehouse.grid.letters(warehouse.player, warehouse.boxes, pushes), is_best


def is_dead(game: Game) -> bool:
    """Can it be seen without a search that the game cannot be won? False proves nothing."""
    if game.outcome:
        return False
    warehouse = Warehouse.of(game, Budget(max_memory=None))
    if warehouse is None:
        return True
    boxes, motion = warehouse.boxes, Pushing(warehouse)
    if motion.is_stranded(boxes) or not any(motion.moves(boxes, warehouse.reach)):
        return True
    is_small = boxes.bit_count() * warehouse.grid.floor.bit_count() <= _SMALL
    return is_small and Matching.of(motion, boxes) is None


@contextmanager
def _searching() -> Iterator[None]:
    """Pause the garbage collector, and let go of the search's memory as soon as it gives up."""
    with collector_paused():
        try:
            yield
        except GaveUp as stop:
            traceback.clear_frames(stop.__traceback__)
            raise
