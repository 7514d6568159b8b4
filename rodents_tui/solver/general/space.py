"""A level on the core as a `Space`: three searches take turns, until one has an answer.

Breadth-first search is best at small rooms, at the way back to a known win, and at proving that
there is none. `best_first` is best at open rooms in which a sentence or two win, and the `planner`
at rooms that are won in several stages.

Turns are measured in work, never by the clock, so a level gets the same answer on every machine.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rodents_tui.core import GameState, Level, Rodent, Status, Word
from rodents_tui.core.words import IS, NOUNS
from rodents_tui.core.words.table import makes_a_roamer
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.general.best_first import BestFirst
from rodents_tui.solver.general.graph import Graph, Node
from rodents_tui.solver.general.layouts import Layout
from rodents_tui.solver.general.planner import Planner
from rodents_tui.solver.general.sentence_cost import Floor, can_line_up
from rodents_tui.solver.general.walking import open_cells
from rodents_tui.solver.space import Answer, Space, Tail

# The unit of work is a position whose turns are all remembered, searched breadth first.
_TURN_WORK = 8
"""What it costs to play one turn on the core."""
_LAYOUT_WORK = 6
"""What it costs to read a layout that has not been met before."""
_SLICE = 200
"""How much work breadth-first search does at a time."""
_SHORTENING = 25_000
"""What a shorter win is worth, to someone who asked for any win."""
_PACKED_STATE_WORK = 2
"""What one state of a caller's `effort` is worth."""

_WITH_COUNTERS = 2_000
"""A count of moves makes the positions endless, so a search that tells them apart stops here."""
_UNPROVEN = (
    "found no win, but cannot rule one out with a piece or a word that may read the count of moves"
)


class _Share(NamedTuple):
    """When one search gets turns."""

    delay: int
    """It begins once each of the others has done this much work, times that one's weight."""
    weight: int
    """Its part of the work from then on."""


class _Schedule(NamedTuple):
    """How the three searches share the work."""

    breadth_first: _Share
    best_first: _Share
    planner: _Share


_WITHOUT_RODENTS = _Schedule(_Share(10_000, 1), _Share(0, 18), _Share(10_000, 1))
"""Where walks can be merged, best-first search is by far the likeliest to find a win."""
_WITH_RODENTS = _Schedule(_Share(25_000, 2), _Share(0, 1), _Share(25_000, 3))
"""With a rodent afoot they cannot be, and a win tends to take several stages."""
_FOR_A_PROOF = _Schedule(_Share(2_000, 8), _Share(0, 1), _Share(2_000, 1))
"""The audit asks for any win where it expects that there is none."""
_FOR_A_HINT = _Schedule(_Share(0, 8), _Share(1_000, 1), _Share(1_000, 1))
"""A position near a known win either leads back to it soon, or is lost."""


@dataclass
class _Runner:
    """A search that can be paused."""

    steps: Iterator[Answer | None]
    share: _Share
    work: int = 0

    @property
    def next_turn(self) -> float:
        """When it is due to go on. The search with the lowest goes next."""
        return self.share.delay + self.work / self.share.weight


class CoreSpace(Graph):
    """The graph of a level with its searches. It remembers the positions proven lost."""

    def __init__(
        self, level: Level, rules_off: Collection[str] = (), *, all_coins: bool = False
    ) -> None:
        super().__init__(level, rules_off, all_coins=all_coins)
        self._lost: set[Node] = set()
        self._deadlocked: dict[Layout, bool] = {}
        self._best_first = BestFirst(self.game, all_coins=all_coins)

    @property
    def size(self) -> int:
        # A lost position takes about a quarter of the memory of anything else that is counted.
        return super().size + len(self._best_first.lost) + len(self._lost) // 4

    def any_win(self, state: GameState | None, budget: Budget) -> str | None:
        return self._search(state, {}, budget, _FOR_A_PROOF, effort=0).moves

    def good_win(self, state: GameState | None, budget: Budget) -> Answer:
        return self._search(state, {}, budget, self._schedule_for_a_win, _SHORTENING)

    def win_by_way_of(
        self, state: GameState, known: Mapping[Node, Tail], budget: Budget, effort: int
    ) -> str | None:
        schedule = _FOR_A_HINT if known else self._schedule_for_a_win
        return self._search(state, known, budget, schedule, effort * _PACKED_STATE_WORK).moves

    def shortest_win(
        self, state: GameState | None, budget: Budget, limit: int | None = None
    ) -> str | None:
        moves = super().shortest_win(state, budget, limit)
        if self.keys.are_exact:
            return moves
        if moves is None and limit is None:
            return self._win_with_counters(state, budget)
        return self._counting().shortest_win(state, budget, len(moves) if moves else limit)

    def is_deadlocked(self, point: Node) -> bool:
        context, layout = point
        if context.status is not Status.PLAYING:
            return False
        return point in self._lost or self._cannot_win(layout)

    @cached_property
    def _schedule_for_a_win(self) -> _Schedule:
        level = self.game.level
        has_rodent = any(issubclass(kind, Rodent) for kind in level.kinds() - level.taken_over())
        may_make_one = any(makes_a_roamer(text) for _, text in level.words())
        return _WITH_RODENTS if has_rodent or may_make_one else _WITHOUT_RODENTS

    @collector_paused()
    def _search(
        self,
        state: GameState | None,
        known: Mapping[Node, Tail],
        budget: Budget,
        schedule: _Schedule,
        effort: int,
    ) -> Answer:
        """Find a win, and then spend up to `effort` on a shorter one."""
        start = self.start(state)
        if self.status(start) is Status.WON:
            return Answer("", is_shortest=True)
        if self.status(start) is Status.LOST or self.is_deadlocked(start):
            return Answer(None, is_shortest=True)
        if not self.keys.are_exact:
            known = {}  # A win from the same position at another count of moves may not hold.
        runners = [
            _Runner(self._rejoin(start, known, budget), schedule.breadth_first),
            _Runner(self._search_best_first(state, known, budget), schedule.best_first),
            _Runner(self._plan(start, known, budget), schedule.planner),
        ]
        moves, is_shortest = self._race(runners, budget)
        if moves is None and not self.keys.are_exact:
            return Answer(self._win_with_counters(state, budget), is_shortest=True)
        if moves is None:
            self._lost.add(start)
        elif effort and not is_shortest:
            moves, is_shortest = self._shorten(start, moves, budget, effort)
        return Answer(moves, is_shortest and self.keys.are_exact)

    def _race(self, runners: list[_Runner], budget: Budget) -> Answer:
        """Go on with whichever search is furthest behind its share, until one has an answer."""
        while True:
            runner = min(runners, key=lambda each: each.next_turn)
            before = self._work(budget)
            try:
                answer = next(runner.steps)
            except StopIteration:  # Only the planner can run out with no answer.
                runners.remove(runner)
                continue
            if answer is not None:
                return answer
            runner.work += self._work(budget) - before

    def _work(self, budget: Budget) -> int:
        turns = self.turns_played + self._best_first.turns_played
        return budget.states + _TURN_WORK * turns + _LAYOUT_WORK * len(self.layouts)

    def _rejoin(
        self, start: Node, known: Mapping[Node, Tail], budget: Budget
    ) -> Iterator[Answer | None]:
        """Search breadth first for a win, or for a position with a `known` one."""
        seen = []
        pause_at = self._work(budget) + _SLICE
        for node, moves in self.breadth_first(start, budget, skips_deadlocks=True):
            if self.status(node) is Status.WON:
                yield Answer(moves, is_shortest=True)
            if node in known:
                yield Answer(moves + known[node].moves, is_shortest=False)
            seen.append(node)
            if self._work(budget) >= pause_at:
                yield None
                pause_at = self._work(budget) + _SLICE
        if self.keys.are_exact:
            self._lost.update(seen)
        yield Answer(None, is_shortest=True)

    def _search_best_first(
        self, state: GameState | None, known: Mapping[Node, Tail], budget: Budget
    ) -> Iterator[Answer | None]:
        best_first = self._best_first
        by_key = {best_first.key_of(self.state(node)): rest for node, rest in known.items()}
        yield from best_first.search(state or self.first, by_key, budget)

    def _plan(
        self, start: Node, known: Mapping[Node, Tail], budget: Budget
    ) -> Iterator[Answer | None]:
        if Word not in self.layouts.kinds:
            return

        def is_end(node: Node) -> bool:
            return self.status(node) is Status.WON or node in known

        for moves in Planner(self).search(start, is_end, budget):
            if moves is None:
                yield None
            else:
                end = self.play(start, moves)
                yield Answer(moves + known[end].moves if end in known else moves, is_shortest=False)

    def _shorten(self, start: Node, moves: str, budget: Budget, effort: int) -> Answer:
        """Search breadth first for a shorter win, or a shortcut to a position of this one."""
        tails = dict(self.tails(start, moves))
        stop_at = self._work(budget) + effort
        with suppress(GaveUp):  # The win in hand will do.
            for node, way in self.breadth_first(start, budget, skips_deadlocks=True):
                if self.status(node) is Status.WON:
                    return Answer(way, is_shortest=True)
                if node in tails and len(way) + tails[node].length < len(moves):
                    moves = way + tails[node].moves
                if self._work(budget) > stop_at:
                    break
        return Answer(moves, is_shortest=False)

    def _cannot_win(self, layout: Layout) -> bool:
        """Does the level need a sentence with WIN, which these words can never make again?

        Words move only by straight pushes. So this asks where each could be pushed if nothing but
        the fixed walls were in its way, with a pusher wherever there is room for one.
        """
        is_deadlocked = self._deadlocked.get(layout)
        if is_deadlocked is None:
            goal = self.game.goal
            is_deadlocked = False
            if Word in self.layouts.kinds and goal.has_win_word and not goal.has_flag:
                boards = self.layouts.bitboards(layout)
                nouns = 0
                for text in NOUNS.keys() & boards.keys():
                    nouns |= boards[text]
                is_deadlocked = not can_line_up(nouns, boards[IS], boards["WIN"], self._bare_floor)
            self._deadlocked[layout] = is_deadlocked
        return is_deadlocked

    @cached_property
    def _bare_floor(self) -> Floor:
        room = open_cells(self.game, self.grid)
        return Floor(self.grid.stride, room, reach=room, stuck=0)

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

    def _counting(self) -> Space[Node]:
        return Graph(self.game.level, self.game.rules_off, all_coins=self.all_coins, counters=True)
