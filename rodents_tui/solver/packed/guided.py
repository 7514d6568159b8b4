"""Best-first search for large maps with no hunter left. It finds a win, not a shortest one.

Two guides take turns, since each is misled where the other is not. One is the estimate of the
pushes left. The other is an *outline*: a win of the same map with its plain boxes taken away.
Neither rules anything out: every placing is tried before the search says that there is no win.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from heapq import heappop, heappush
from itertools import cycle

from rodents_tui.core import Pad
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.collector import collector_paused
from rodents_tui.solver.packed.breadth_first import BreadthFirst
from rodents_tui.solver.packed.dead_ends import EVERYWHERE, DeadEnds
from rodents_tui.solver.packed.estimate import Estimate, Novelty
from rodents_tui.solver.packed.push_moves import Placing, PushMove, PushMoves
from rodents_tui.solver.packed.relaxed import is_cut_off
from rodents_tui.solver.packed.rules import Rules, State
from rodents_tui.solver.packed.terrain import Boards, Layout

_OUTLINE_STATES = 20_000
_PROOF_STATES = 100_000

Outline = dict[Boards, int]
"""The layouts along a win without plain boxes, each with how many are left to go."""
_Entry = tuple[tuple[int, ...], int, int, Placing, int]
"""A priority; moves so far and a serial number, for ties; a placing; its place in the outline."""


@collector_paused()
def guided_win(rules: Rules, start: State, budget: Budget) -> str | None:
    """Return a win, or None if there is none. Raises `GaveUp`."""
    assert not start.world.hunters
    outline: Outline | None = {}
    # If it is the whole budget that runs out, the next state spent says so again.
    with suppress(GaveUp):
        outline = _outline(rules, start, budget.portion(rules.grid.scaled(_OUTLINE_STATES)))
        portion = budget.portion(rules.grid.scaled(_PROOF_STATES))
        if outline is None and is_cut_off(rules, start, portion):
            return None
    push_moves = PushMoves(rules, budget)
    first = push_moves.placing(start.world.layout, 1 << start.player)
    plan = _plan(push_moves, first, outline or {})
    return None if plan is None else _spell(rules, start, set(push_moves.trim(first, plan)), budget)


def _outline(rules: Rules, start: State, budget: Budget) -> Outline | None:
    """Return None if the map has no win without its plain boxes. That alone proves nothing."""
    layout, level = start.world.layout, rules.level
    if not rules.terrain.flags or layout.boards.without_plain_boxes() == layout.boards:
        return {}
    no_pads = {symbol: tuple(set(kinds) - {Pad}) for symbol, kinds in level.legend.items()}
    push_moves = PushMoves(Rules(replace(level, legend=no_pads), rules.off), budget)
    first = push_moves.placing(
        push_moves.rules.terrain.layout(layout.boards.without_plain_boxes()), 1 << start.player
    )
    if (plan := _plan(push_moves, first, {})) is None:
        return None
    return {each.boards: left for left, each in enumerate(reversed(push_moves.trim(first, plan)))}


def _plan(push_moves: PushMoves, first: Placing, outline: Outline) -> list[PushMove] | None:
    if push_moves.is_won(first, None):
        return []
    terrain, winnable = push_moves.rules.terrain, DeadEnds(push_moves.rules).of_layout
    estimate = Estimate(terrain, push_moves.budget)
    novelty, novelty_in_outline = Novelty(terrain), Novelty(terrain)
    came: dict[Placing, tuple[Placing, PushMove] | None] = {first: None}
    tried: set[Placing] = set()
    queues: list[list[_Entry]] = [
        [((), 0, 0, first, len(outline))] for _ in range(1 + bool(outline))
    ]
    for queue in cycle(queues):
        while queue and queue[0][3] in tried:
            heappop(queue)
        if not queue:
            break
        _, count, _, placing, stage = heappop(queue)
        tried.add(placing)
        for move in push_moves.worth_trying(placing):
            if not (after := push_moves.after(placing, move)):
                continue
            if push_moves.is_won(after, move):
                return [*_moves_to(placing, came), move]
            layout, region = after
            if after in came or not winnable(layout) & region:
                continue
            came[after] = placing, move
            place = outline.get(layout.boards.without_plain_boxes())
            entry = count + 1, len(came), after, stage + 1 if place is None else place
            left = estimate(layout, region)
            heappush(queues[0], ((novelty.rank(layout, [region], left, move), left), *entry))
            if outline:
                group = entry[3], estimate.chores(layout)
                rank = novelty_in_outline.rank(layout, [region], group, move) + (place is None)
                heappush(queues[1], ((rank, sum(group), left), *entry))
    return None


def _moves_to(
    placing: Placing, came: dict[Placing, tuple[Placing, PushMove] | None]
) -> list[PushMove]:
    plan = []
    while link := came[placing]:
        placing, move = link
        plan.append(move)
    return plan[::-1]


def _spell(rules: Rules, start: State, layouts: set[Layout], budget: Budget) -> str:
    """Return the fewest moves that win by way of these layouts alone."""
    layers = BreadthFirst(
        rules, start, budget, lambda world: EVERYWHERE if world.layout in layouts else 0
    )
    while layers.frontier and not layers.won:
        layers.advance()
    if moves := layers.winning_moves():
        return moves
    raise GaveUp("the plan it found could not be played, which is a bug in the solver")
