"""The solver's front door: choose a search, and check its answer on the core."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from rodents_tui.core import Coin, Game, Level
from rodents_tui.solver import sokoban
from rodents_tui.solver.budget import Budget, GaveUp, Progress
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.search import find_good, find_shortest
from rodents_tui.solver.packed.terrain import UnknownPiece
from rodents_tui.solver.plain import is_won, resume, search_core


class Result(StrEnum):
    """A search's answer. Giving up says nothing about whether there is a win."""

    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    GAVE_UP = "gave_up"


@dataclass(frozen=True)
class Solution:
    """What `solve` found, and what that cost."""

    result: Result
    moves: str | None = None
    states: int = 0
    seconds: float = 0.0
    reason: str = ""
    """Why there are no moves."""
    shortest: bool = False
    """Is it proven that no win has fewer moves?"""


def solve(
    level_or_game: Level | Game,
    *,
    shortest: bool = False,
    all_coins: bool = False,
    timeout: float | None = None,
    max_states: int | None = None,
    on_progress: Progress | None = None,
    fewest_pushes: bool = False,
) -> Solution:
    """Search for a win from a level's start, or from where a game stands.

    The game is left as it is. With `shortest`, only a proven shortest win will do, and with
    `all_coins`, only one that leaves no coin. With `fewest_pushes`, only a win proven to have
    the fewest pushes, and then the fewest moves: it gives up unless the level is plain Sokoban.
    Raises `LevelError` for an unplayable level, and `ValueError` if asked for both kinds of best.

    >>> solve(Level.from_map("PKDF")).moves
    'rrr'
    """
    if shortest and fewest_pushes:
        raise ValueError("ask for either the shortest win or the one with the fewest pushes")
    budget = Budget(max_states, timeout, on_progress=on_progress)
    if isinstance(level_or_game, Level):
        game = Game(level_or_game)
    else:
        game = resume(level_or_game.level, level_or_game.capture())
    try:
        if fewest_pushes:
            require_sokoban(game)
            moves, proven = sokoban.search(game, budget, fewest_pushes=True), False
        else:
            moves, proven = search_game(game, budget, shortest=shortest, all_coins=all_coins)
        if moves is not None:
            confirm(game, moves, all_coins=all_coins)
    except GaveUp as stop:
        return Solution(Result.GAVE_UP, None, budget.states, budget.seconds, stop.reason)
    if moves is None:
        reason = f"no sequence of moves wins{' with every coin' if all_coins else ''}"
        return Solution(Result.UNSOLVABLE, None, budget.states, budget.seconds, reason)
    return Solution(Result.SOLVED, moves, budget.states, budget.seconds, shortest=proven)


def search_game(
    game: Game, budget: Budget, *, shortest: bool = False, all_coins: bool = False
) -> tuple[str | None, bool]:
    """Return a win or None if there is none, and whether it is known to be a shortest one."""
    if game.outcome:
        return "" if is_won(game, all_coins=all_coins) else None, True
    all_coins = all_coins and game.board.count(Coin) > 0
    if not all_coins and sokoban.applies(game):
        return sokoban.search(game, budget, shortest=shortest), shortest
    try:
        rules = Rules(game.level, all_coins=all_coins)
        start = rules.pack(game.capture())
    except UnknownPiece:
        return search_core(game, budget, shortest=shortest, all_coins=all_coins), shortest
    if shortest:
        return find_shortest(rules, start, budget), True
    return find_good(rules, start, budget)


def require_sokoban(game: Game) -> None:
    """Raise `GaveUp` unless this is a game in which pushes can be made fewest."""
    if not sokoban.applies(game):
        raise GaveUp("the fewest pushes can be found only in plain Sokoban")


def confirm(game: Game, moves: str, *, all_coins: bool = False) -> None:
    """Play a search's answer out on a game. Raises `GaveUp` if it does not win after all."""
    game.play_all(moves)
    if not is_won(game, all_coins=all_coins):
        raise GaveUp("the moves it found did not win when replayed, which is a bug in the solver")
