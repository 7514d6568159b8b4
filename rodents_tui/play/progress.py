"""Medals, and how far the campaign is open."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rodents_tui.core import Coin, Level, Pack, Wanderer
from rodents_tui.formats import FormatError
from rodents_tui.formats.campaign import Chapter, chapters
from rodents_tui.formats.checking import winning_moves
from rodents_tui.formats.moves import count_moves
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win

_LONGEST_REPLAY = 2000  # moves; a longer stored solution is taken at its word


class Medal(NamedTuple):
    symbol: str
    name: str
    earned: bool


class Floor(NamedTuple):
    """A chapter of the campaign, as one player finds it."""

    chapter: Chapter
    first: int
    """The number of its first level."""
    cleared: int
    is_open: bool

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + len(self.chapter.levels))

    @property
    def needed(self) -> int:
        """How many of its levels open the next: two thirds."""
        return math.ceil(len(self.chapter.levels) * 2 / 3)


@lru_cache(maxsize=1024)
def par(level: Level) -> int | None:
    """Return the length of a level's stored solution, if that wins, or with none its `par`."""
    if level.count(Wanderer):
        return None
    if not level.solution:
        return level.par
    with suppress(FormatError):
        if (length := count_moves(level.solution)) > _LONGEST_REPLAY:
            return length
    moves = winning_moves(level, level.solution)
    return None if moves is None else len(moves)


def coins_to_collect(level: Level) -> int:
    """Return how many coins a level has. Those that a word has taken over are never collected."""
    return 0 if level.has_words and Coin in level.taken_over() else level.count(Coin)


def medals(level: Level, win: Win | None) -> list[Medal]:
    """Return the medals that a level offers, and which of them a win has earned."""
    offered = [Medal("✓", "cleared", win is not None)]
    if (level.solution or level.par) and not level.count(Wanderer):
        at_par = bool(win and not win.assisted and win.moves <= (par(level) or 0))
        offered.append(Medal("★", "at par", at_par))
    if coins_to_collect(level):
        offered.append(Medal("$", "all coins", bool(win and win.all_coins)))
    return offered


def medal_count(pack: Pack, wins: Mapping[str, Win]) -> tuple[int, int]:
    """Return how many of a pack's medals are earned, and how many there are."""
    offered = [each for level in pack.levels for each in medals(level, wins.get(level_id(level)))]
    return sum(medal.earned for medal in offered), len(offered)


def floors(wins: Mapping[str, Win]) -> Iterator[Floor]:
    first, is_open = 1, True
    for chapter in chapters():
        cleared = sum(level_id(level) in wins for level in chapter.levels)
        floor = Floor(chapter, first, cleared, is_open or cleared > 0)
        yield floor
        first, is_open = floor.numbers.stop, cleared >= floor.needed


def next_to_clear(wins: Mapping[str, Win], after: int = 0) -> int | None:
    """Return the first open level not yet cleared, looking on from one and then from the top."""
    left = [
        number
        for floor in floors(wins)
        if floor.is_open
        for number, level in zip(floor.numbers, floor.chapter.levels, strict=True)
        if level_id(level) not in wins
    ]
    return min(left, key=lambda number: (number <= after, number), default=None)
