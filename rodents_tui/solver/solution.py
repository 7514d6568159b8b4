"""Solving a level: choose a search, and check its answer on the core."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rodents_tui.core import Coin, Game, GameState, Level
from rodents_tui.solver import sokoban
from rodents_tui.solver.budget import Budget, GaveUp, Progress
from rodents_tui.solver.general.graph import is_won
from rodents_tui.solver.general.space import CoreSpace
from rodents_tui.solver.packed.space import PackedSpace, SokobanSpace
from rodents_tui.solver.packed.terrain import KNOWN
from rodents_tui.solver.space import Answer, Space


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
    game = Game(level_or_game) if isinstance(level_or_game, Level) else level_or_game.copy()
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
) -> Answer:
    """Search from where a game stands, in the space that suits it. Raises `GaveUp`."""
    if game.outcome:
        return Answer("" if is_won(game, all_coins=all_coins) else None, is_shortest=True)
    state = game.capture()
    all_coins = all_coins and game.level.count(Coin) > 0
    space = space_of(game.level, all_coins=all_coins, state=state)
    if isinstance(space, SokobanSpace):  # This saves a second game, a tenth of a small search.
        return Answer(sokoban.search(game, budget, shortest=shortest), is_shortest=shortest)
    if shortest:
        return Answer(space.shortest_win(state, budget), is_shortest=True)
    return space.good_win(state, budget)


def require_sokoban(game: Game) -> None:
    """Raise `GaveUp` unless this is a game in which pushes can be made fewest."""
    if not sokoban.is_plain(game.level):
        raise GaveUp("the fewest pushes can be found only in plain Sokoban, with push_limit = 1")


def confirm(game: Game, moves: str, *, all_coins: bool = False) -> None:
    """Play a search's answer out on a game. Raises `GaveUp` if it does not win after all."""
    game.play_all(moves)
    if not is_won(game, all_coins=all_coins):
        raise GaveUp("the moves it found did not win when replayed, which is a bug in the solver")


def space_of(
    level: Level,
    rules_off: Collection[str] = (),
    *,
    all_coins: bool = False,
    state: GameState | None = None,
) -> Space[Any]:
    """Return the space of a playable level, less the rules named in `rules_off`.

    With `all_coins`, it is a loss to end the game with a coin left. Give the `state` to search
    from if a program may have put pieces on the board that the level does not have.
    """
    kinds = level.kinds() | {piece.kind for piece in (state.pieces if state else ())}
    if level.has_words or not kinds <= KNOWN:
        return CoreSpace(level, rules_off, all_coins=all_coins)
    if sokoban.is_plain(level) and not rules_off:
        return SokobanSpace(level)
    return PackedSpace(level, rules_off, all_coins=all_coins)
