"""Planning by sentences: decide what must become true, then search for the pushes.

A deep room is won in stages, and the early ones bring WIN no nearer, so no one heuristic leads
the way. Instead, each *situation* that play reaches gets a goal for every sentence that the player
could make there, and each goal gets a small best-first search of its own. Whatever a search
reaches in another situation is handed on to the goals of that one.

The planner only ever finds wins. It proves nothing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count, product
from typing import NamedTuple

from rodents_tui.core import Status
from rodents_tui.core.words import NOUNS
from rodents_tui.core.words.sentences import ALL_VERBS, is_grammatical
from rodents_tui.solver.bitboards import Cells, each_cell
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.general.graph import Context, Graph, Node
from rodents_tui.solver.general.layouts import Layout
from rodents_tui.solver.general.sentence_cost import FAR, Floor, sentence_cost, wedged
from rodents_tui.solver.general.walking import open_cells

_SLICE = 50
"""How many positions a goal's search takes at a time."""
_TURN_FOR_WIN = 0.25
"""What a turn counts for a sentence with WIN, which so gets four times as many."""

Target = tuple[str, str, str]
"""The three words of a sentence."""


class _Setting(NamedTuple):
    """What the planner needs to know of a context. It leaves out where the moving pieces stand."""

    sentences: tuple[str, ...]
    pieces: frozenset[tuple[type, int]]
    """How many pieces there are of each class."""
    room: Cells
    """Where a word could be pushed."""
    region: Cells
    """Where the player could walk, if no loose word were in the way."""
    near: int
    """The mask of that region, for layouts."""


@dataclass(eq=False)
class _Goal:
    """The search for one sentence in one situation. With no target it is breadth first, which
    finds what needs no new sentence: a walk to a win, a wait, or a sentence broken."""

    target: Target | None
    setting: _Setting
    queue: list[tuple[int, int, Node]] = field(default_factory=list)
    seen: set[Node] = field(default_factory=set)
    costs: dict[Layout, int] = field(default_factory=dict)
    turns: float = 0
    """How many turns this search has had, some of which count for less."""


class Planner:
    """One search from one position."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._room = open_cells(graph.game, graph.grid)
        self._settings: dict[Context, _Setting] = {}
        self._goals: dict[Hashable, list[_Goal]] = {}
        """The goals of each situation: a setting, and the words out of the player's reach."""
        self._waiting: list[tuple[float, int, _Goal]] = []
        """The goals that have positions to try. The one that has had the fewest turns is next."""
        self._came_from: dict[Node, tuple[Node, str] | None] = {}
        self._serials = count()

    def search(
        self, start: Node, is_end: Callable[[Node], bool], budget: Budget
    ) -> Iterator[str | None]:
        """Yield None after each slice of work, and then the moves to an end if one is found."""
        self._came_from[start] = None
        self._hand_on(start)
        while self._waiting:
            _, _, goal = heappop(self._waiting)
            if end := self._pursue(goal, is_end, budget):
                yield self._moves_to(end)
                return
            is_for_win = goal.target is not None and "WIN" in goal.target
            goal.turns += _TURN_FOR_WIN if is_for_win else 1
            if goal.queue:
                self._wait(goal)
            yield None

    def _pursue(self, goal: _Goal, is_end: Callable[[Node], bool], budget: Budget) -> Node | None:
        """Go on with one goal's search for a slice. Return an end, if it reaches one."""
        for _ in range(_SLICE):
            if not goal.queue:
                break
            budget.spend()
            _, _, node = heappop(goal.queue)
            distant = node[1] & ~goal.setting.near
            for action, after in self._graph.successors(node):
                if after in goal.seen:
                    continue
                goal.seen.add(after)
                is_new = after not in self._came_from
                if is_new:
                    self._came_from[after] = node, action
                    if is_end(after):
                        return after
                context, layout = after
                if context.status is not Status.PLAYING or self._graph.is_deadlocked(after):
                    continue
                if self._setting(after) == goal.setting and layout & ~goal.setting.near == distant:
                    self._enqueue(goal, after)
                elif is_new:
                    self._hand_on(after)
        return None

    def _hand_on(self, node: Node) -> None:
        """Give a position to every goal of its situation."""
        setting = self._setting(node)
        situation = setting, node[1] & ~setting.near
        if situation not in self._goals:
            targets = [None, *self._targets(node, setting)]
            self._goals[situation] = [_Goal(target, setting) for target in targets]
        for goal in self._goals[situation]:
            was_idle = not goal.queue
            goal.seen.add(node)
            self._enqueue(goal, node)
            if was_idle and goal.queue:
                self._wait(goal)

    def _wait(self, goal: _Goal) -> None:
        heappush(self._waiting, (goal.turns, next(self._serials), goal))

    def _enqueue(self, goal: _Goal, node: Node) -> None:
        _, layout = node
        cost = goal.costs.get(layout)
        if cost is None:
            cost = goal.costs[layout] = self._cost(goal, layout)
        if cost < FAR:
            heappush(goal.queue, (cost, next(self._serials), node))

    def _cost(self, goal: _Goal, layout: Layout) -> int:
        """Return how many pushes a goal's sentence is from being made, at the least."""
        if goal.target is None:
            return 0
        boards = self._graph.layouts.bitboards(layout)
        setting, stride = goal.setting, self._graph.grid.stride
        loose = 0
        for cells in boards.values():
            loose |= cells
        stuck = wedged(loose, setting.room, stride)
        floor = Floor(stride, setting.room & ~stuck, setting.region & ~stuck, stuck)
        subject, verb, predicate = goal.target
        cost, _ = sentence_cost(boards[subject], boards[verb], boards[predicate], floor)
        return cost

    def _targets(self, node: Node, setting: _Setting) -> list[Target]:
        """Return the sentences that the words could spell about pieces that are there."""
        words = Counter(text for _, text in self._graph.layouts.tokens(node[1]))
        kinds = {kind for kind, _ in setting.pieces}
        subjects = [text for text in words if NOUNS.get(text) in kinds]
        verbs = [text for text in words if text in ALL_VERBS]
        return [
            (subject, verb, predicate)
            for subject, verb, predicate in product(subjects, verbs, words)
            if is_grammatical(subject, verb, predicate)
            and (predicate != subject or words[subject] > 1)
            and f"{subject} {verb} {predicate}" not in setting.sentences
        ]

    def _setting(self, node: Node) -> _Setting:
        context, _ = node
        if context not in self._settings:
            game, grid = self._graph.game, self._graph.grid
            game.restore(self._graph.state(node))
            assert context.state
            room, players = self._room, 0
            for piece in game.board.changeable():
                traits = game.traits(piece)
                if traits.is_player:
                    players |= 1 << grid.number(piece.position)
                elif traits.solid and not traits.pushable:
                    room &= ~(1 << grid.number(piece.position))
            region = grid.flood(players, room)
            near = self._graph.layouts.mask(grid.position(cell) for cell in each_cell(region))
            pieces = frozenset(Counter(piece.kind for piece in context.state.pieces).items())
            self._settings[context] = _Setting(context.sentences, pieces, room, region, near)
        return self._settings[context]

    def _moves_to(self, node: Node) -> str:
        moves = []
        while link := self._came_from[node]:
            node, action = link
            moves.append(action)
        return "".join(reversed(moves))
