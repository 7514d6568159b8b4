"""Which search suits a packed position."""

from __future__ import annotations

import math

from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed import Rules, State
from rodents_tui.solver.sweep import shortest_win


def find_shortest(
    rules: Rules, start: State, budget: Budget, limit: int | None = None
) -> str | None:
    """Return a shortest win, or None if there is none (of at most `limit` moves)."""
    return shortest_win(rules, start, budget, limit)


def blind_allowance(rules: Rules, start: State) -> float:
    """Return how many states to search breadth first before a guided search takes over."""
    return math.inf


def find_any(
    rules: Rules, start: State, budget: Budget, *, blind: bool = True
) -> tuple[str | None, bool]:
    """Return a win or None if there is none, and whether it is known to be a shortest one."""
    return shortest_win(rules, start, budget), True
