"""A win that does without a rule, and that can be played with the rule still on."""

from __future__ import annotations

from typing import Any

from rodents_tui.core import GameState, Status
from rodents_tui.solver.space import Space

Pair = tuple[Any, Any]


class Both(Space[Pair]):
    """Two spaces played with the same moves. Only a win in both at once is a win."""

    def __init__(self, one: Space[Any], other: Space[Any]) -> None:
        self._one, self._other = one, other

    def start(self, state: GameState | None = None) -> Pair:
        return self._one.start(state), self._other.start(state)

    def step(self, point: Pair, action: str) -> Pair:
        return self._one.step(point[0], action), self._other.step(point[1], action)

    def status(self, point: Pair) -> Status:
        status = self._one.status(point[0])
        return status if status is self._other.status(point[1]) else Status.LOST
