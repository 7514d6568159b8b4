"""Search on the core itself: slow, but it plays any piece, even one from outside the package."""

from __future__ import annotations

from collections import deque
from dataclasses import replace

from rodents_tui.core import Action, Coin, Game, GameState, Level, Status, Wanderer
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.packed.packing import WANDERERS


def resume(level: Level, state: GameState) -> Game:
    """Return a new game of a level, in that state."""
    game = Game(level)
    game.restore(state)
    return game


def is_won(game: Game, *, all_coins: bool = False) -> bool:
    return game.status is Status.WON and not (all_coins and game.board.count(Coin))


def search_core(game: Game, budget: Budget, *, shortest: bool, all_coins: bool = False) -> str:
    """Return a win from the game's position, which is left as it is. Raises `GaveUp`.

    An unknown piece may read anything, even the count of moves. A search for the shortest
    win therefore tells positions apart by their counts, and neither kind claims "no win".
    """
    if game.board.count(Wanderer):
        raise GaveUp(WANDERERS)
    queue = deque([(game.capture(), "")])
    game = resume(game.level, queue[0][0])
    seen: set[GameState] = set()
    while queue:
        state, moves = queue.popleft()
        budget.spend()
        for action in Action:
            game.restore(state)
            game.play(action)
            if is_won(game, all_coins=all_coins):
                return moves + action
            after = game.capture()
            key = after if shortest else replace(after, moves=0, pushes=min(after.pushes, 1))
            if not game.outcome and key not in seen:
                seen.add(key)
                queue.append((after, moves + action))
    raise GaveUp("found no win, but cannot rule one out with a piece whose rule it does not know")
