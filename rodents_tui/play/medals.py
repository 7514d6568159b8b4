"""Par and medals."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rodents_tui.core import Coin, Level, Pack, Wanderer
from rodents_tui.formats import FormatError
from rodents_tui.formats.checking import unless_a_piece_fails, winning_moves
from rodents_tui.formats.moves import count_moves
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win

_LONGEST_REPLAY = 2000  # moves; a longer stored solution is taken at its word


class Medal(NamedTuple):
    """One of the medals that a level offers."""

    symbol: str
    name: str
    earned: bool


@lru_cache(maxsize=1024)
def par(level: Level) -> int | None:
    """Return the number of moves that earns the star, if there is one.

    It is the length of the stored solution, if that wins. A level that was shared without its
    solution has a `par` instead. A level with wanderers has no par, since chance decides it.
    """
    if level.count(Wanderer):
        return None
    if not level.solution:
        return level.par
    with suppress(FormatError):
        length = count_moves(level.solution)
        if length > _LONGEST_REPLAY:
            return length
    moves = None
    with unless_a_piece_fails():
        moves = winning_moves(level, level.solution)
    return None if moves is None else len(moves)


def coins_to_collect(level: Level) -> int:
    """Return how many coins a level has. Those that a word has taken over are never collected."""
    return 0 if level.has_words and Coin in level.taken_over() else level.count(Coin)


def medals(level: Level, win: Win | None) -> list[Medal]:
    """Return the medals that a level offers, and which of them a win has earned."""
    offered = [Medal("✓", "cleared", win is not None)]
    if (level.solution or level.par) and not level.count(Wanderer):
        at_par = win is not None and _is_at_par(level, win)
        offered.append(Medal("★", "at par", at_par))
    if coins_to_collect(level):
        offered.append(Medal("$", "all coins", win is not None and win.all_coins))
    return offered


def _is_at_par(level: Level, win: Win) -> bool:
    if win.assisted:
        return False
    target = par(level)
    return target is not None and win.moves <= target


def medal_count(pack: Pack, wins: Mapping[str, Win]) -> tuple[int, int]:
    """Return how many of a pack's medals are earned, and how many there are."""
    offered: list[Medal] = []
    for level in pack.levels:
        offered += medals(level, wins.get(level_id(level)))
    return sum(medal.earned for medal in offered), len(offered)
