"""Keep a level's stored solutions true: each is replayed on the core before it is kept."""

from __future__ import annotations

from dataclasses import replace

from rodents_tui.core import Coin, Game, Level, LevelError
from rodents_tui.formats import FormatError, parse_moves
from rodents_tui.formats.checking import play_out
from rodents_tui.solver.plain import is_won


def moves_to_win(level: Level, text: str, *, all_coins: bool = False) -> int | None:
    """Return how many moves a move string takes to win, or None if it does not."""
    if not text or (all_coins and not level.count(Coin)):
        return None
    try:
        game = Game(replace(level, faults=()))  # A misspelt key does not spoil a solution.
        play_out(game, parse_moves(text))
    except (FormatError, LevelError):
        return None
    return game.moves if is_won(game, all_coins=all_coins) else None


def with_best(level: Level, solution: str = "", all_coins: str = "") -> Level:
    """Return a level with the shortest wins among its own and these, and none that fails.

    Where they are equally short, its own stays as it was written.

    >>> with_best(Level(("P.F",), solution="r"), "rr").solution
    'rr'
    """
    return replace(
        level,
        solution=_shortest(level, [level.solution, solution], all_coins=False),
        solution_all_coins=_shortest(level, [level.solution_all_coins, all_coins], all_coins=True),
    )


def _shortest(level: Level, texts: list[str], *, all_coins: bool) -> str:
    lengths = {text: moves_to_win(level, text, all_coins=all_coins) for text in set(texts)}
    winners = [text for text in texts if lengths[text] is not None]
    return min(winners, key=lambda text: lengths[text] or 0, default="")
