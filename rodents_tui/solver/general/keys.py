"""Telling positions apart cheaply.

Each state that a piece is ever seen in gets a random 128-bit number, and a position's key is the
sum of its pieces' numbers. A turn changes the sum only by the pieces in the board's journal, so
a key costs what changed. Two positions share a key with a chance of 1 in 10^38.
"""

from __future__ import annotations

import random
from collections.abc import Hashable
from typing import Any

from rodents_tui.core import Coin, Entity, Game
from rodents_tui.core.legend import BUILT_IN


class Keys:
    """The keys of one game's positions. They leave out whatever no rule of its level reads."""

    def __init__(self, game: Game, *, all_coins: bool, counters: bool) -> None:
        self._game = game
        self._counters = counters
        self._all_coins = all_coins
        kinds = game.level.kinds()
        self.are_exact = counters or not any(each.reads_counters for each in kinds - BUILT_IN)
        """Do two positions with one key surely play alike?"""
        self._may_draw = not kinds <= BUILT_IN
        """Might a piece draw a random number? Wanderers do, but they are never searched."""
        self._all_face = counters or not self.are_exact
        has_movers = any(text == "MOVE" for _, text in game.level.words())
        self._faceless = BUILT_IN - game.level.taken_over() if has_movers else BUILT_IN
        self._ignored = () if all_coins or game.has_words or kinds - BUILT_IN else (Coin,)
        self._draw = random.Random(0).getrandbits
        self._numbers: dict[object, int] = {}
        self._by_what_matters: dict[object, int] = {}

    def whole_sum(self) -> int:
        return sum(self.number(type(each), vars(each)) for each in self._game.board.changeable())

    def change_of_sum(self) -> int:
        """Return what the last turn added to the sum."""
        board, number, change, counted = self._game.board, self.number, 0, set()
        for piece, was_there, before in board.journal:
            if id(piece) not in counted:
                counted.add(id(piece))
                if was_there:
                    change -= number(type(piece), before)
                if piece in board:
                    change += number(type(piece), piece.__dict__)
        return change

    def key(self, total: int) -> Hashable:
        """Return the key of the game as it stands, given the sum of its pieces."""
        game = self._game
        has_pushed = game.goal.needs_a_push and game.pushes > 0
        seed = game.chance.state if self._may_draw else 0
        key = total, game.switch_on, game.pellets_left, has_pushed, seed
        if self._counters:
            return key, game.moves, game.pushes, game.coins
        # The pieces do not show whether a coin that has gone was collected or sunk.
        return (key, game.coins) if self._all_coins else key

    def number(self, kind: type[Entity], attributes: dict[str, Any]) -> int:
        state = kind, *attributes.items()
        number = self._numbers.get(state)
        if number is None:
            skipped = "facing" if kind in self._faceless and not self._all_face else ""
            matters = kind, frozenset(item for item in attributes.items() if item[0] != skipped)
            fresh = 0 if kind in self._ignored else self._draw(128)
            number = self._numbers[state] = self._by_what_matters.setdefault(matters, fresh)
        return number
