"""What a search needs to know of a game: a start, the successors of a position, and its status.

Hints and the audit know only this class. Its searches work for any subclass that gives those
three, and a subclass with a faster way overrides them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from rodents_tui.core import GameState, Status
from rodents_tui.solver.budget import Budget, collector_paused

Point = TypeVar("Point", bound=Hashable)
"""A position, in whatever form a space keeps it. Two are equal if they play alike."""

ACTIONS = "wudlrp"
"""Waiting comes first, so that a search never spells a wait as a bump into a wall."""
WANDERERS = "wanderers move at random, so no list of moves is sure to win"


class Answer(NamedTuple):
    """What a search found, and whether no shorter win exists."""

    moves: str | None
    """None if it is proven that there is no win."""
    is_shortest: bool


class Tail(NamedTuple):
    """The last moves of a win. It shares the whole string, which may be very long."""

    length: int
    whole: str

    @property
    def moves(self) -> str:
        return self.whole[len(self.whole) - self.length :]


class Space(ABC, Generic[Point]):
    """All the positions of one level, and the moves between them.

    A search starts from a captured game, or from the level's start if given None. It returns
    None only if it has proven that there is no win, and raises `GaveUp` if it cannot tell.
    """

    @abstractmethod
    def start(self, state: GameState | None = None) -> Point:
        """Return the position of a captured game, or of the level's start."""

    @abstractmethod
    def step(self, point: Point, action: str) -> Point:
        """Return the position one turn later."""

    @abstractmethod
    def status(self, point: Point) -> Status:
        """Return whether the game is won, lost or still on in a position."""

    @property
    def size(self) -> int:
        """How many positions, or sets of them, it holds in memory."""
        return 0

    def successors(self, point: Point) -> Iterable[tuple[str, Point]]:
        return [(action, self.step(point, action)) for action in ACTIONS]

    def has_failed(self, before: Point, point: Point) -> bool:
        """Should random play end a try at this step? Only if the game can no longer be won."""
        return False

    def is_deadlocked(self, point: Point) -> bool:
        """Is it known without a search that a position cannot be won? False proves nothing."""
        return False

    def same_action(self, point: Point, action: str) -> str:
        """Return what to `step` with, for an action that the core would accept there."""
        return action

    def play(self, point: Point, moves: Iterable[str]) -> Point:
        for action in moves:
            point = self.step(point, action)
        return point

    def tails(self, point: Point, moves: str) -> Iterator[tuple[Point, Tail]]:
        """Yield each position on the way of a win, with the rest of that win."""
        for done, action in enumerate(moves):
            yield point, Tail(len(moves) - done, moves)
            point = self.step(point, self.same_action(point, action))

    def any_win(self, state: GameState | None, budget: Budget) -> str | None:
        """Return the win that is quickest to find."""
        return self.good_win(state, budget).moves

    def good_win(self, state: GameState | None, budget: Budget) -> Answer:
        """Return a win, as short as a little more effort makes it."""
        return Answer(self.shortest_win(state, budget), is_shortest=True)

    @collector_paused()
    def shortest_win(
        self, state: GameState | None, budget: Budget, limit: int | None = None
    ) -> str | None:
        """Return a shortest win, or None if there is none (of at most `limit` moves)."""
        start = self.start(state)
        for point, moves in self.breadth_first(start, budget, limit, skips_deadlocks=True):
            if self.status(point) is Status.WON:
                return moves
        return None

    def win_by_way_of(
        self, state: GameState, known: Mapping[Point, Tail], budget: Budget, effort: int
    ) -> str | None:
        """Return a win, given the wins `known` from some positions. Once it has one, it spends
        up to `effort` states in all on looking for a shorter."""
        return self.good_win(state, budget).moves

    @collector_paused()
    def count_reachable(self, budget: Budget) -> int:
        """Return how many positions play can reach with the game still on."""
        found = self.breadth_first(self.start(), budget)
        return sum(self.status(point) is Status.PLAYING for point, _ in found)

    def breadth_first(
        self,
        start: Point,
        budget: Budget,
        limit: int | None = None,
        *,
        skips_deadlocks: bool = False,
    ) -> Iterator[tuple[Point, str]]:
        """Yield each position that play can reach and the fewest moves to it, nearest first."""
        seen, layer, depth = {start}, [(start, "")], 0
        yield start, ""
        while layer and depth != limit:
            last, layer, depth = layer, [], depth + 1
            for point, moves in last:
                if self.status(point) is not Status.PLAYING:
                    continue
                budget.spend()
                for action, after in self.successors(point):
                    if after in seen:
                        continue
                    seen.add(after)
                    if not (skips_deadlocks and self.is_deadlocked(after)):
                        found = after, moves + action
                        layer.append(found)
                        yield found
