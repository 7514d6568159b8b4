"""Keep a level's stored solutions true: each is replayed on the core before it is kept."""

from __future__ import annotations

from dataclasses import replace

from rodents_tui.core import Coin, Level
from rodents_tui.formats.checking import winning_moves


def own_win(level: Level, text: str, *, all_coins: bool = False) -> str | None:
    """Return the moves that count, if a move string wins a level that may have a misspelt key."""
    return winning_moves(replace(level, faults=()), text, all_coins=all_coins) if text else None


def with_best(level: Level, solution: str = "", all_coins: str = "") -> Level:
    """Return a level with the shortest wins among its own and these, and none that fails.

    Where they are equally short, its own stays as it was written. A level that cannot be played
    keeps what it has, since its solutions may well win once it is mended.

    >>> with_best(Level(("P.F",), solution="r"), "rr").solution
    'rr'
    """
    if level.errors():
        return level
    greedy = [level.solution_all_coins, all_coins] if level.count(Coin) else []
    return replace(
        level,
        solution=_shortest(level, [level.solution, solution], all_coins=False),
        solution_all_coins=_shortest(level, greedy, all_coins=True),
    )


def _shortest(level: Level, texts: list[str], *, all_coins: bool) -> str:
    wins = {text: own_win(level, text, all_coins=all_coins) for text in texts}
    lengths = {text: len(moves) for text, moves in wins.items() if moves is not None}
    return min(lengths, key=lengths.__getitem__, default="")
