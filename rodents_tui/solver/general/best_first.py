"""Best-first search on the core. It finds a win, not a shortest one, or proves that there is none.

Where only the player moves, one move of this search is a whole walk and the step at its end: see
`walking`. Elsewhere it is one turn.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.core import Game, GameState, Position
from rodents_tui.core.words import NOUNS
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.general.graph import is_won
from rodents_tui.solver.general.heuristics import Heuristics
from rodents_tui.solver.general.keys import Keys
from rodents_tui.solver.general.sentence_cost import FAR
from rodents_tui.solver.general.shortcuts import Actions
from rodents_tui.solver.general.walking import Masks, Walking
from rodents_tui.solver.space import Answer, Tail

_BAND = 6
"""What counts as novel starts afresh each time an estimate improves by this much."""
_PATIENCE = 800
"""How many positions the heuristics alone may lead to."""
_NO_HEURISTIC = -1

_Queue = list[tuple[bool, int, int, int]]
"""A heap of positions: whether each shows nothing new, its estimate, its depth and its serial."""


class _Visit(NamedTuple):
    """A position that has been seen: the one before it, and what was done there."""

    before: _Visit | None
    state: GameState
    """The position before, or with none before, this one."""
    walk_to: Position | None
    action: str
    total: int
    """The sum of this position's pieces: see `keys`."""
    depth: int


class BestFirst:
    """Searches on a game that it is lent, and remembers the positions that it has proven lost."""

    def __init__(self, game: Game, *, all_coins: bool) -> None:
        self._game = game
        self._keys = Keys(game, all_coins=all_coins)
        self._all_coins = all_coins
        self._actions = Actions(game)
        self._walking = Walking(game)
        self.lost: set[Hashable] = set()
        self.turns_played = 0

    def key_of(self, state: GameState) -> Hashable:
        self._game.restore(state)
        return self._keys.key(self._keys.whole_sum())

    def search(
        self, state: GameState, known: Mapping[Hashable, Tail], budget: Budget
    ) -> Iterator[Answer | None]:
        """Yield None after each position, and then the answer.

        A win may end with one that is `known` by its position's key.
        """
        game, keys = self._game, self._keys
        seen = {self.key_of(state)}
        frontier = _Frontier(game, keys)
        visit: _Visit | None = _Visit(None, state, None, "", keys.whole_sum(), 0)
        while visit:
            budget.spend()
            here = self._go_to(visit)
            masks = self._walking.masks(here)
            heuristics = Heuristics(game, self._walking, masks)
            for after in self._expand(visit, here, masks, seen):
                self.turns_played += 1
                if game.outcome:
                    if is_won(game, all_coins=self._all_coins):
                        yield Answer(self._moves_to(after), is_shortest=False)
                        return
                elif (key := keys.key(after.total)) in known:
                    yield Answer(self._moves_to(after) + known[key].moves, is_shortest=False)
                    return
                elif key not in seen and key not in self.lost:
                    seen.add(key)
                    frontier.add(after, heuristics)
            visit = frontier.pop()
            yield None
        self.lost |= seen
        yield Answer(None, is_shortest=True)

    def _go_to(self, visit: _Visit) -> GameState:
        game = self._game
        game.restore(visit.state)
        if visit.walk_to:
            game.board.move(game.player, visit.walk_to)
        if visit.action:
            game.play(visit.action)
        self.turns_played += 1
        return game.capture()

    def _expand(
        self, visit: _Visit, state: GameState, masks: Masks, seen: set[Hashable]
    ) -> Iterator[_Visit]:
        """Yield what can follow the game's position, each while the game stands in it."""
        game, keys, depth = self._game, self._keys, visit.depth + 1
        if not self._walking.is_free():
            for action in self._actions.distinct():
                game.play(action)
                yield _Visit(visit, state, None, action, visit.total + keys.change_of_sum(), depth)
                game.take_back()
            return
        player = game.player
        others = visit.total - keys.number(type(player), vars(player))
        region = self._walking.region(masks)
        # All the positions that differ only by a walk are one.
        key: Hashable = keys.key(others), player.symbol, region
        if key in seen or key in self.lost:
            return
        seen.add(key)
        for cell, action in self._walking.exits(region, masks):
            game.board.move(player, cell)
            total = others + keys.number(type(player), vars(player))
            game.play(action)
            if game.moves > state.moves:
                yield _Visit(visit, state, cell, action, total + keys.change_of_sum(), depth)
            game.take_back()

    def _moves_to(self, last: _Visit) -> str:
        """Return the moves that lead to a position, with every walk written out."""
        parts = []
        while last.before:
            parts.append(last.action)
            if last.walk_to:
                self._game.restore(last.state)
                parts.append(self._walking.route(self._walking.masks(last.state), last.walk_to))
            last = last.before
        return "".join(reversed(parts))


class _Frontier:
    """Chooses which position to go on from. This only ranks: it rules nothing out.

    There is a queue for each set of sentences and each heuristic, and the queues take turns. So a
    position with new rules is tried at once, however many wait under the old ones.

    In a queue, novel positions come first: those with a piece that the player moved in a cell
    where none of its kind has been. That leads a search off plateaus. Next come the nearest.
    Heuristics can mislead, so after a while a third queue goes by novelty alone. It also takes the
    positions that neither heuristic sees a win for.
    """

    def __init__(self, game: Game, keys: Keys) -> None:
        self._game = game
        self._keys = keys
        self._queues: dict[object, _Queue] = defaultdict(list)
        self._turns: deque[_Queue] = deque()
        self._pieces_seen: dict[object, set[int]] = defaultdict(set)
        self._waiting: dict[int, _Visit] = {}
        self._count = 0

    def add(self, visit: _Visit, heuristics: Heuristics) -> None:
        """Queue the position that the game's last turn has led to."""
        self._count += 1
        self._waiting[self._count] = visit
        places, changed = heuristics.masks.places, self._changed_pieces()
        # A sentence about pieces that are not there changes nothing.
        rules = frozenset(each for each in self._game.rulebook.meaning if NOUNS[each[0]] in places)
        estimates = [
            (heuristic, estimate)
            for heuristic, estimate in enumerate(heuristics.after_the_turn())
            if estimate < FAR
        ]
        if not estimates or self._count > _PATIENCE:
            estimates.append((_NO_HEURISTIC, 0))
        for heuristic, estimate in estimates:
            seen = self._pieces_seen[rules, heuristic, estimate // _BAND]
            is_stale = seen.issuperset(changed)
            seen.update(changed)
            queue = self._queues[rules, heuristic]
            if not queue:
                self._turns.append(queue)
            heappush(queue, (is_stale, estimate, visit.depth, self._count))

    def pop(self) -> _Visit | None:
        while self._turns:
            queue, visit = self._turns.popleft(), None
            while queue and visit is None:
                visit = self._waiting.pop(heappop(queue)[-1], None)
            if queue:
                self._turns.append(queue)
            if visit is not None:
                return visit
        return None

    def _changed_pieces(self) -> list[int]:
        """Return the numbers of the pieces that the last turn changed, but for MOVE ones."""
        game, number = self._game, self._keys.number
        return [
            number(type(piece), piece.__dict__)
            for piece, _, _ in game.board.journal
            if not game.rulebook.has(type(piece), "MOVE")
        ]
