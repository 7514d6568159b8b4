"""Which search suits a position on the core."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress

from rodents_tui.core import GameState, Level
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.general.best_first import BestFirst
from rodents_tui.solver.general.graph import LOST, WON, Graph, Node
from rodents_tui.solver.space import Answer, Tail

_BLIND = 300
"""How many states to search breadth first for a way back to a known win."""
_POLISH = 600
"""How many more a shorter win is worth, to someone who asked for any win."""
_COST = 10
"""How many packed states, in which a caller's `effort` is counted, one on the core is worth."""
_WITH_COUNTERS = 2_000
"""A count of moves makes the positions endless, so a search that tells them apart stops here."""
_UNPROVEN = "found no win, but cannot rule one out with a piece that may read the count of moves"


class CoreSpace(Graph):
    """Breadth first in a small room, and best first beyond that."""

    def __init__(
        self, level: Level, rules_off: Collection[str] = (), *, all_coins: bool = False
    ) -> None:
        super().__init__(level, rules_off, all_coins=all_coins)
        self._lost: set[Node] = set()
        self._best_first = BestFirst(self.game, self.keys, all_coins=all_coins)

    @property
    def size(self) -> int:
        return super().size + self._best_first.size

    def any_win(self, state: GameState | None, budget: Budget) -> str | None:
        return self._search(state or self.first, {}, budget, 0, 0).moves

    def good_win(self, state: GameState | None, budget: Budget) -> Answer:
        return self._search(state or self.first, {}, budget, 0, _POLISH)

    def win_by_way_of(
        self, state: GameState, known: Mapping[Node, Tail], budget: Budget, effort: int
    ) -> str | None:
        return self._search(state, known, budget, _BLIND, effort // _COST).moves

    def shortest_win(
        self, state: GameState | None, budget: Budget, limit: int | None = None
    ) -> str | None:
        moves = super().shortest_win(state, budget, limit)
        if self.keys.are_exact:
            return moves
        if moves is None and limit is None:
            return self._win_with_counters(state, budget)
        return self._counting().shortest_win(state, budget, len(moves) if moves else limit)

    @collector_paused()
    def _search(
        self, state: GameState, known: Mapping[Node, Tail], budget: Budget, blind: int, polish: int
    ) -> Answer:
        start = self.start(state)
        if start is WON:
            return Answer("", is_shortest=True)
        if start is LOST or start in self._lost:
            return Answer(None, is_shortest=True)
        if not self.keys.are_exact:
            known = {}  # A win from the same position at another count of moves may not hold.
        moves, is_settled = self._rejoin(start, known, budget, blind, polish)
        if not (moves or is_settled):
            by_key: dict[object, Tail] = {node.key: rest for node, rest in known.items()}
            moves = self._best_first.win(state, by_key, budget)
            if moves and polish:
                with suppress(GaveUp):  # The win in hand will do.
                    found = dict(self.tails(start, moves))
                    moves, is_settled = self._rejoin(start, found, budget, polish, polish)
        if moves is not None:
            return Answer(moves, is_settled and self.keys.are_exact)
        if not self.keys.are_exact:
            return Answer(self._win_with_counters(state, budget), is_shortest=True)
        self._lost.add(start)
        return Answer(None, is_shortest=True)

    def _rejoin(
        self, start: Node, known: Mapping[Node, Tail], budget: Budget, blind: int, effort: int
    ) -> Answer:
        """Search breadth first for a win, or a position with a `known` one. Stop after `blind`
        states if none is found, and else after `effort`. Say whether the answer is final."""
        best, before = None, budget.states
        for node, moves in self.breadth_first(start, budget):
            if node is WON:
                return Answer(moves, is_shortest=True)
            if node in known and (best is None or len(moves) + known[node].length < len(best)):
                best = moves + known[node].moves
            if best and len(best) <= len(moves):
                break
            if budget.states - before > (effort if best else blind):
                return Answer(best, is_shortest=False)
        return Answer(best, is_shortest=True)

    def _win_with_counters(self, state: GameState | None, budget: Budget) -> str:
        """Look for a win that depends on a counter. Finding none proves nothing."""
        portion = budget.portion(_WITH_COUNTERS)
        try:
            if (moves := self._counting().shortest_win(state, portion)) is not None:
                return moves
        except GaveUp:
            if portion.states <= _WITH_COUNTERS:
                raise
        raise GaveUp(_UNPROVEN)

    def _counting(self) -> Graph:
        return Graph(self.game.level, self.game.rules_off, all_coins=self.all_coins, counters=True)
