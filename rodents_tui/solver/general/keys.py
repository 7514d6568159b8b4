"""Keys for a transposition table, which tell positions apart cheaply. This is Zobrist hashing.

Each state that a piece is ever seen in gets a random 128-bit number, and a position's key is the
sum of its pieces' numbers. A turn changes the sum only by the pieces in the board's journal, so
a key costs what changed. Two positions share a key with a chance of 1 in 10^38.
"""

from __future__ import annotations

import random
from collections.abc import Collection, Hashable
from typing import Any

from rodents_tui.core import Coin, Entity, Game, Level
from rodents_tui.core.guard import blaming
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.solver.general.shortcuts import (
    allows_shortcuts,
    words_allow_shortcuts,
    words_read_facing,
)


class Keys:
    """The keys of one game's positions. They leave out whatever no rule of its level reads.

    They also leave out the pieces of the classes in `left_out`, and unless `counters` is set, the
    counts of moves, pushes and coins.
    """

    def __init__(
        self,
        game: Game,
        *,
        all_coins: bool,
        counters: bool = False,
        left_out: Collection[type[Entity]] = (),
    ) -> None:
        level = game.level
        self._game = game
        self._counters = counters
        self._all_coins = all_coins
        self.are_exact = counters or not _may_read_counters(level)
        """Do two positions with one key surely play alike?"""
        # Of the game's own pieces only wanderers draw on chance, and they are never searched.
        self._seed_matters = not allows_shortcuts(level)
        self._without_facing = _kinds_whose_facing_is_unread(level)
        self._left_out = set(left_out)
        if allows_shortcuts(level) and not level.has_words and not all_coins:
            self._left_out.add(Coin)
        self._draw = random.Random(0).getrandbits
        self._numbers: dict[object, int] = {}
        self._numbers_by_what_matters: dict[object, int] = {}

    def whole_sum(self) -> int:
        """Return the sum of the pieces on the board."""
        return sum(self.number(type(each), vars(each)) for each in self._game.board.changeable())

    def change_of_sum(self) -> int:
        """Return what the last turn added to the sum."""
        board = self._game.board
        change = 0
        counted = set()
        for piece, was_there, before in board.journal:
            if id(piece) not in counted:
                counted.add(id(piece))
                if was_there:
                    change -= self.number(type(piece), before)
                if piece in board:
                    change += self.number(type(piece), piece.__dict__)
        return change

    def key(self, total: int) -> Hashable:
        """Return the key of the game as it stands, given the sum of its pieces."""
        game = self._game
        has_pushed = game.goal.needs_a_push and game.pushes > 0
        seed = game.chance.state if self._seed_matters else 0
        key = total, game.switch_on, game.pellets_left, has_pushed, seed
        if self._counters:
            return key, game.moves, game.pushes, game.coins
        # The pieces do not show whether a coin that has gone was collected or sunk.
        return (key, game.coins) if self._all_coins else key

    def number(self, kind: type[Entity], attributes: dict[str, Any]) -> int:
        """Return the number of a piece of that class with those attributes."""
        if kind in self._left_out:
            return 0
        state = kind, *attributes.items()
        try:
            number = self._numbers.get(state)
        except TypeError:  # A piece from another package keeps a list, say.
            with blaming(kind, "its attributes, which must be immutable"):
                raise
        if number is None:
            matters = dict(attributes)
            if kind in self._without_facing:
                del matters["facing"]
            number = self._numbers_by_what_matters.setdefault(
                (kind, frozenset(matters.items())), self._draw(128)
            )
            self._numbers[state] = number
        return number


def _may_read_counters(level: Level) -> bool:
    """Might a rule of this level read a counter, or the way that any piece faces?"""
    outsiders = level.kinds() - BUILT_IN
    return any(kind.reads_counters for kind in outsiders) or not words_allow_shortcuts(level)


def _kinds_whose_facing_is_unread(level: Level) -> frozenset[type[Entity]]:
    if _may_read_counters(level):
        return frozenset()
    if words_read_facing(level):
        return BUILT_IN - level.taken_over()
    return BUILT_IN
