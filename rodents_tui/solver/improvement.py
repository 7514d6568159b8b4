"""Shortening a level's stored solution."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from rodents_tui.core import Game, Level
from rodents_tui.formats.checking import winning_moves
from rodents_tui.solver import sokoban
from rodents_tui.solver.budget import Budget, GaveUp, Progress
from rodents_tui.solver.solution import Result, Solution, confirm, search_game, solve


def improve(
    level: Level,
    *,
    fewest_pushes: bool = False,
    all_coins: bool = False,
    timeout: float | None = None,
    on_progress: Progress | None = None,
) -> Solution:
    """Return the best win found in the time, which is never worse than the stored solution.

    If no stored solution wins, the level is solved first. Best means in the fewest moves. With
    `fewest_pushes`, in plain Sokoban, it means in the fewest pushes and then moves.

    >>> improve(Level.from_map("P.F", solution="rlrr")).moves
    'rr'
    """
    budget = Budget(timeout=timeout, on_progress=on_progress)
    stored = level.solution_all_coins if all_coins else level.solution
    moves = winning_moves(level, stored, all_coins=all_coins)
    if moves is None:
        first = solve(level, all_coins=all_coins, timeout=timeout, on_progress=on_progress)
        if first.moves is None or first.shortest:
            return first
        moves, budget.states = first.moves, first.states
    is_shortest = False
    with suppress(GaveUp):
        for win, is_proven in _more_wins(level, moves, budget, fewest_pushes, all_coins):
            confirm(Game(level), win, all_coins=all_coins)
            moves, is_shortest = win, is_proven
    return Solution(Result.SOLVED, moves, budget.states, budget.seconds, shortest=is_shortest)


def _more_wins(
    level: Level, moves: str, budget: Budget, fewest_pushes: bool, all_coins: bool
) -> Iterator[tuple[str, bool]]:
    """Yield wins, each no worse than the one before, and whether it is proven shortest."""
    game = Game(level)
    if sokoban.is_plain(game.level):
        win, is_best = sokoban.improve(game, moves, budget, fewest_pushes=fewest_pushes)
        yield win, is_best and not fewest_pushes
        return
    # Other levels have no search near a win, so they are solved afresh: quickly, then exactly.
    for shortest in (False, True):
        found, is_proven = search_game(game, budget, shortest=shortest, all_coins=all_coins)
        if found and len(found) <= len(moves):
            moves = found
            yield found, is_proven
        if is_proven:
            return
