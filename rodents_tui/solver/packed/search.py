"""Which search suits a packed position. Each function raises `GaveUp` when its budget ends.

Breadth-first search comes first: it settles a small room at once. Large push maps go on to the
guided search and the relaxed copies. With hunters, it takes turns with a best-first search.
"""

from __future__ import annotations

from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.collector import collector_paused
from rodents_tui.solver.packed.breadth_first import BreadthFirst, shortest_win
from rodents_tui.solver.packed.dead_ends import DeadEnds
from rodents_tui.solver.packed.guided import guided_win
from rodents_tui.solver.packed.hunter_search import HunterSearch
from rodents_tui.solver.packed.relaxed import relaxations
from rodents_tui.solver.packed.rules import Rules, State

BLIND = 30_000
"""How many states to search breadth first before something cleverer is worth setting up."""
POLISH = 200_000
"""How many states a shortest win is worth to someone who asked for any win."""


class _TooLarge(Exception):  # noqa: N818 - it only changes the method
    """Breadth-first search is not the way to go."""


def find_any(rules: Rules, start: State, budget: Budget) -> str | None:
    """Return a win, or None if there is none."""
    try:
        return _blind(rules, start, budget)
    except _TooLarge:
        return guided_win(rules, start, budget)


@collector_paused()
def find_good(rules: Rules, start: State, budget: Budget) -> tuple[str | None, bool]:
    """Return a win or None if there is none, and whether it is proven to be a shortest one."""
    if start.player and start.world.hunters:
        layers, among_hunters = (
            BreadthFirst(rules, start, budget, DeadEnds(rules)),
            HunterSearch(rules, start, budget),
        )
        while layers.frontier and not layers.won:
            if moves := among_hunters.take_turn():
                return moves, False
            layers.advance()
        return layers.winning_moves(), True
    try:
        return _blind(rules, start, budget), True
    except _TooLarge:
        moves = guided_win(rules, start, budget)
    return (
        shorten(rules, start, moves, budget.portion(rules.grid.scaled(POLISH)))
        if moves
        else (None, True)
    )


def find_shortest(
    rules: Rules, start: State, budget: Budget, limit: int | None = None
) -> str | None:
    """Return a shortest win, or None if there is none (of at most `limit` moves)."""
    try:
        return _blind(rules, start, budget, limit)
    except _TooLarge:
        if limit is not None:
            return bounded_win(rules, start, budget, limit)
    moves = guided_win(rules, start, budget)
    return moves and (bounded_win(rules, start, budget, len(moves) - 1) or moves)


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
    bound, stride, last_cost = 0, 1, 0
    while bound < limit:
        bound, before = min(bound + stride, limit), budget.states
        coarser = None
        for copy in copies:
            if copy.measure(bound, coarser, budget) is None:
                break
            coarser = copy
        else:
            if moves := shortest_win(rules, start, budget, bound, copies[-1].within):
                return moves
        cost = budget.states - before
        # The cost can leap after a flat stretch, so a stride stays short beside the bound.
        stride = min(2 * stride if cost <= 2 * last_cost else stride // 2, bound // 16) or 1
        last_cost = cost
    return None


def _blind(rules: Rules, start: State, budget: Budget, limit: int | None = None) -> str | None:
    if start.player and start.world.hunters:
        return shortest_win(rules, start, budget, limit)
    allowance = rules.grid.scaled(BLIND)
    portion = budget.portion(allowance)
    try:
        return shortest_win(rules, start, portion, limit)
    except GaveUp:
        if portion.states > allowance:
            raise _TooLarge from None
        raise
