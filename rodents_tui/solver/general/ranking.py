"""Which position a best-first search goes on from. This only ranks: it rules nothing out."""

from __future__ import annotations

from collections import defaultdict, deque
from heapq import heappop, heappush
from typing import Generic, TypeVar

from rodents_tui.core import Game
from rodents_tui.core.words import NOUNS
from rodents_tui.solver.general.estimate import Guesses
from rodents_tui.solver.general.keys import Keys
from rodents_tui.solver.general.saying import FAR

Item = TypeVar("Item")

_BAND = 6
"""What has been seen is forgotten each time a guess improves by this much."""
_PATIENCE = 800
"""How many positions the guesses alone may lead to."""
_UNGUIDED = -1, 0


class Frontier(Generic[Item]):
    """There is a queue for each set of sentences and each of the `Guesses`, and the queues take
    turns. So a position with new rules is tried at once, however many wait under the old ones.

    In a queue, positions that show something new come first: a piece that the player moved, in a
    cell where none of its kind has been. That leads a search off plateaus. Next come the nearest.
    Guesses can mislead, so after a while a third queue goes by newness alone. It also takes the
    positions that neither guess sees a win for.
    """

    def __init__(self, game: Game, keys: Keys) -> None:
        self._game, self._keys = game, keys
        self._queues: dict[object, list[tuple[int, int, int, int]]] = defaultdict(list)
        self._turns: deque[list[tuple[int, int, int, int]]] = deque()
        self._facts: dict[object, set[int]] = defaultdict(set)
        self._waiting: dict[int, Item] = {}
        self._count = 0

    def add(self, item: Item, depth: int, guesses: Guesses) -> None:
        """Queue something for the position that the game's last turn has led to."""
        self._count += 1
        self._waiting[self._count] = item
        places, facts = guesses.masks.places, self._last_facts()
        # A sentence about pieces that are not there changes nothing.
        rules = frozenset(each for each in self._game.rulebook.meaning if NOUNS[each[0]] in places)
        hopeful = [each for each in enumerate(guesses.after_the_turn()) if each[1] < FAR]
        if not hopeful or self._count > _PATIENCE:
            hopeful.append(_UNGUIDED)
        for which, guess in hopeful:
            seen = self._facts[rules, which, guess // _BAND]
            is_stale = seen.issuperset(facts)
            seen.update(facts)
            if not (queue := self._queues[rules, which]):
                self._turns.append(queue)
            heappush(queue, (is_stale, guess, depth, self._count))

    def pop(self) -> Item | None:
        while self._turns:
            queue, item = self._turns.popleft(), None
            while queue and item is None:
                item = self._waiting.pop(heappop(queue)[-1], None)
            if queue:
                self._turns.append(queue)
            if item is not None:
                return item
        return None

    def _last_facts(self) -> list[int]:
        """Return the numbers of the pieces that the last turn changed, but for MOVE ones."""
        game, number = self._game, self._keys.number
        return [
            number(type(piece), piece.__dict__)
            for piece, _, _ in game.board.journal
            if not game.rulebook.has(type(piece), "MOVE")
        ]
