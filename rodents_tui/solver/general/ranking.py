"""Which position a best-first search goes on from. This only ranks: it rules nothing out."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Generic, TypeVar

from rodents_tui.core import Game
from rodents_tui.solver.general.estimate import Distance
from rodents_tui.solver.general.keys import Keys

Item = TypeVar("Item")


@dataclass
class _Line(Generic[Item]):
    """The positions that wait under one set of sentences."""

    waiting: list[tuple[int, int, int, int, Item]] = field(default_factory=list)
    facts: set[Hashable] = field(default_factory=set)


class Frontier(Generic[Item]):
    """Each set of sentences has a queue of its own, and the queues take turns. So a position with
    new rules is tried at once, however many wait under the old ones.

    In a queue, positions that show something new come first: a piece in a cell where none of its
    kind has been at this distance from a win. That leads a search off plateaus. Next, the nearest.
    """

    def __init__(self, game: Game, keys: Keys) -> None:
        self._game = game
        self._keys = keys
        self._distance = Distance(game)
        self._lines: dict[Hashable, _Line[Item]] = {}
        self._turns: deque[_Line[Item]] = deque()
        self._count = 0

    def add(self, item: Item, depth: int) -> None:
        """Queue something for the position that the game's last turn has led to."""
        game, number = self._game, self._keys.number
        rules = game.rulebook.meaning
        line = self._lines.get(rules) or self._lines.setdefault(rules, _Line())
        if not line.waiting:
            self._turns.append(line)
        distance, before = self._distance(), len(line.facts)
        line.facts.update(
            [(distance, number(type(each), vars(each))) for each, _, _ in game.board.journal]
        )
        is_stale = len(line.facts) == before
        self._count += 1
        heappush(line.waiting, (is_stale, distance, depth, self._count, item))

    def pop(self) -> Item | None:
        if not self._turns:
            return None
        line = self._turns.popleft()
        item = heappop(line.waiting)[-1]
        if line.waiting:
            self._turns.append(line)
        return item
