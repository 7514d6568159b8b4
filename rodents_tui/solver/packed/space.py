"""The packed rules as a `Space`, and the choice of search for each kind of position.

Breadth-first search comes first: it settles a small room at once. Large push maps go on to the
guided search and the relaxed copies. With hunters, it takes turns with a best-first search.
Every search raises `GaveUp` when its budget ends.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from functools import cached_property

from rodents_tui.core import Game, GameState, Level, Status
from rodents_tui.solver import sokoban
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.packed.breadth_first import BreadthFirst, count_reachable, shortest_win
from rodents_tui.solver.packed.deadlocks import Deadlocks
from rodents_tui.solver.packed.guided import guided_win
from rodents_tui.solver.packed.hunter_search import HunterSearch
from rodents_tui.solver.packed.relaxed import relaxations
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.world import LOST, State, World
from rodents_tui.solver.space import Answer, Space, Tail

_PATIENCE = 15_000
"""With no hunter, how many states to search breadth first before trying something cleverer."""

BREADTH_FIRST_STATES = 30_000
"""How many states to search breadth first before something cleverer is worth setting up."""
SHORTENING_STATES = 200_000
"""How many states a shortest win is worth to someone who asked for any win."""


class PackedSpace(Space[State]):
    """Its searches move the player in many positions at once, as bitboards."""

    def __init__(
        self, level: Level, rules_off: Collection[str] = (), *, all_coins: bool = False
    ) -> None:
        self.level = level
        self._rules_off = rules_off
        self._all_coins = all_coins
        self._not_lost: dict[World, int] = {}
        """For some worlds, the player's cells that no search has proven lost."""

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.level, self._rules_off, all_coins=self._all_coins)

    @property
    def size(self) -> int:
        return self.rules.size

    def start(self, state: GameState | None = None) -> State:
        return self.rules.pack(state) if state else self.rules.start()

    def step(self, point: State, action: str) -> State:
        return self.rules.step(point, action)

    def status(self, point: State) -> Status:
        if point.player:
            return Status.PLAYING
        return Status.LOST if point.world is LOST else Status.WON

    def has_failed(self, before: State, point: State) -> bool:
        return point.world is not before.world and not self._winnable(point.world)

    def same_action(self, point: State, action: str) -> str:
        """Once the last hunter is gone the packed rules forget the pellets, and refuse a drop."""
        return "w" if action == "p" and point.player and not point.world.hunters else action

    def any_win(self, state: GameState | None, budget: Budget) -> str | None:
        return find_any(self.rules, self.start(state), budget)

    def good_win(self, state: GameState | None, budget: Budget) -> Answer:
        return Answer(*find_good(self.rules, self.start(state), budget))

    def shortest_win(
        self, state: GameState | None, budget: Budget, limit: int | None = None
    ) -> str | None:
        return find_shortest(self.rules, self.start(state), budget, limit)

    def count_reachable(self, budget: Budget) -> int:
        return count_reachable(self.rules, self.start(), budget)

    @collector_paused()
    def win_by_way_of(
        self, state: GameState, known: Mapping[State, Tail], budget: Budget, effort: int
    ) -> str | None:
        start = self.start(state)
        moves = None if self._is_dead(state) else self._rejoin(state, known, budget, effort)
        if moves is None:
            self._not_lost[start.world] = self._winnable(start.world) & ~(1 << start.player)
        return moves

    def _is_dead(self, state: GameState) -> bool:
        world, player = self.start(state)
        return not self._winnable(world) >> player & 1

    def _rejoin(
        self, state: GameState, known: Mapping[State, Tail], budget: Budget, effort: int
    ) -> str | None:
        """Search breadth first for a win, or a position with a known one; then some other way."""
        rules, start, before = self.rules, self.start(state), budget.states
        effort = rules.grid.scaled(effort)
        patience = math.inf if start.world.hunters else rules.grid.scaled(_PATIENCE)
        layers = BreadthFirst(rules, start, budget, self._winnable)
        among_hunters = HunterSearch(rules, start, budget)
        best: str | None = None
        while layers.frontier and budget.states - before <= (effort if best else patience):
            if not best and (moves := among_hunters.take_turn()):
                return moves
            layers.advance()
            if layers.won:
                return layers.winning_moves()
            for point, rest in known.items():
                is_reached = layers.frontier.get(point.world, 0) >> point.player & 1
                if is_reached and (best is None or layers.depth + rest.length < len(best)):
                    best = layers.moves_to(point, layers.depth) + rest.moves
            if best and len(best) <= layers.depth + 1:
                break
        if not (best or layers.frontier):
            self._not_lost.update(layers.unseen)
            return None
        return best or self._distant_win(state, budget, effort)

    def _distant_win(self, state: GameState, budget: Budget, effort: int) -> str | None:
        start = self.start(state)
        moves = guided_win(self.rules, start, budget)
        if moves:
            moves, _ = shorten(self.rules, start, moves, budget.portion(effort))
        return moves

    @cached_property
    def _deadlocks(self) -> Deadlocks:
        return Deadlocks(self.rules)

    def _winnable(self, world: World) -> int:
        """Return the player's cells from which a world might still be won."""
        cells = self._not_lost.get(world)
        return self._deadlocks(world) if cells is None else cells


class SokobanSpace(PackedSpace):
    """Plain Sokoban, which has searches of its own that think in pushes."""

    def good_win(self, state: GameState | None, budget: Budget) -> Answer:
        return Answer(sokoban.search(self._game(state), budget), is_shortest=False)

    def shortest_win(
        self, state: GameState | None, budget: Budget, limit: int | None = None
    ) -> str | None:
        moves = sokoban.search(self._game(state), budget, shortest=True)
        return None if moves and limit is not None and len(moves) > limit else moves

    def _is_dead(self, state: GameState) -> bool:
        return super()._is_dead(state) or sokoban.is_dead(self._game(state))

    def _distant_win(self, state: GameState, budget: Budget, effort: int) -> str | None:
        return self.good_win(state, budget).moves

    def _game(self, state: GameState | None) -> Game:
        if state:
            self._scratch.restore(state)
            return self._scratch
        return Game(self.level)

    @cached_property
    def _scratch(self) -> Game:
        return Game(self.level)


class _TooLarge(Exception):  # noqa: N818 - it only changes the method
    """Breadth-first search is not the way to go."""


def find_any(rules: Rules, start: State, budget: Budget) -> str | None:
    """Return a win, or None if there is none."""
    try:
        return _breadth_first(rules, start, budget)
    except _TooLarge:
        return guided_win(rules, start, budget)


@collector_paused()
def find_good(rules: Rules, start: State, budget: Budget) -> tuple[str | None, bool]:
    """Return a win or None if there is none, and whether it is proven to be a shortest one."""
    if start.player and start.world.hunters:
        layers = BreadthFirst(rules, start, budget, Deadlocks(rules))
        among_hunters = HunterSearch(rules, start, budget)
        while layers.frontier and not layers.won:
            if moves := among_hunters.take_turn():
                return moves, False
            layers.advance()
        return layers.winning_moves(), True
    try:
        return _breadth_first(rules, start, budget), True
    except _TooLarge:
        moves = guided_win(rules, start, budget)
    if moves is None:
        return None, True
    return shorten(rules, start, moves, budget.portion(rules.grid.scaled(SHORTENING_STATES)))


def find_shortest(
    rules: Rules, start: State, budget: Budget, limit: int | None = None
) -> str | None:
    """Return a shortest win, or None if there is none (of at most `limit` moves)."""
    try:
        return _breadth_first(rules, start, budget, limit)
    except _TooLarge:
        if limit is not None:
            return bounded_win(rules, start, budget, limit)
    moves = guided_win(rules, start, budget)
    if not moves:
        return moves
    return bounded_win(rules, start, budget, len(moves) - 1) or moves


def shorten(rules: Rules, start: State, moves: str, budget: Budget) -> tuple[str, bool]:
    """Return a shortest win and True if the budget runs to that, or else `moves` and False."""
    try:
        return bounded_win(rules, start, budget, len(moves) - 1) or moves, True
    except GaveUp:
        return moves, False


@collector_paused()
def bounded_win(rules: Rules, start: State, budget: Budget, limit: int) -> str | None:
    """Return a shortest win of at most `limit` moves, if any, where no hunter is left.

    The cost grows steeply with the moves to spare, so the bound is raised by degrees.
    """
    if not rules.terrain.flags:
        return shortest_win(rules, start, budget, limit)
    copies = relaxations(rules, start)
    bound, rise, last_cost = 0, 1, 0
    while bound < limit:
        bound, before = min(bound + rise, limit), budget.states
        coarser = None
        for copy in copies:
            if copy.measure(bound, coarser, budget) is None:
                break
            coarser = copy
        else:
            if moves := shortest_win(rules, start, budget, bound, copies[-1].within):
                return moves
        cost = budget.states - before
        # The cost can leap after a flat stretch, so a rise stays short beside the bound.
        rise = 2 * rise if cost <= 2 * last_cost else rise // 2
        rise = max(1, min(rise, bound // 16))
        last_cost = cost
    return None


def _breadth_first(
    rules: Rules, start: State, budget: Budget, limit: int | None = None
) -> str | None:
    if start.player and start.world.hunters:
        return shortest_win(rules, start, budget, limit)
    allowance = rules.grid.scaled(BREADTH_FIRST_STATES)
    portion = budget.portion(allowance)
    try:
        return shortest_win(rules, start, portion, limit)
    except GaveUp:
        if portion.states > allowance:
            raise _TooLarge from None
        raise
