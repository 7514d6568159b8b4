"""What is known about one level's positions, kept from one hint to the next."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from rodents_tui.core import Game, GameState, Level, Status
from rodents_tui.formats.checking import winning_moves
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.solution import confirm, space_of
from rodents_tui.solver.space import Tail

CHEAP = 15_000
"""How many states a shorter win is worth, once some win is in hand."""
_MAX_SIZE = 300_000


class HintCache:
    """The wins found so far, and a space that remembers the positions proven lost.

    A position keeps the shortest win ever found from it, and that win is recorded for every
    position on its way. So each hinted move leads to a shorter answer, and hints cannot loop.
    """

    def __init__(self, level: Level) -> None:
        self._game = Game(level)
        self._answers: list[tuple[GameState | None, str]] = []
        self._taught: set[str] = set()
        self._reset()

    def teach(self, text: str) -> None:
        """Take note of a move string from the level's start, if it wins."""
        if text not in self._taught and (moves := winning_moves(self._game.level, text)):
            with suppress(GaveUp):  # A seeded win among wanderers says nothing of use.
                self._record(None, moves)
        self._taught.add(text)

    def win_from(self, state: GameState, budget: Budget, cheap: int = CHEAP) -> str | None:
        """Return a win, replayed on the core, or None if there is none. Raises `GaveUp`."""
        if state.outcome:
            return "" if state.outcome.status is Status.WON else None
        if self._space.size > _MAX_SIZE:
            self._reset()
        if known := self._wins.get(self._space.start(state)):
            self._game.restore(state)
            with suppress(GaveUp):  # It can fail only if a piece reads the count of moves.
                confirm(self._game, known.moves)
                return known.moves
        moves = self._space.win_by_way_of(state, {} if known else self._wins, budget, cheap)
        if moves is not None:
            self._game.restore(state)
            confirm(self._game, moves)
            self._record(state, moves)
        return moves

    def _record(self, start: GameState | None, moves: str) -> None:
        point = self._space.start(start)
        self._answers.append((start, moves))
        for each, tail in self._space.tails(point, moves):
            self._wins[each] = min(tail, self._wins.get(each, tail))

    def _reset(self) -> None:
        """Let go of all that searches explored, and keep only their answers."""
        self._space = space_of(self._game.level)
        self._wins: dict[Hashable, Tail] = {}
        answers, self._answers = self._answers, []
        for start, moves in answers:
            self._record(start, moves)
