"""Best-first search for large maps with no hunter left. It finds a win, not a shortest one.

Two guides take turns, since each is misled where the other is not. One is the estimate of the
pushes left. The other is an *outline*: a win of the same map with its plain boxes taken away.
Neither rules anything out: every scene is tried before the search says that there is no win.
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
from rodents_tui.solver.packed.push_moves import PushMove, PushMoves, Scene
from rodents_tui.solver.packed.relaxed import is_cut_off
from rodents_tui.solver.packed.rules import Rules, State
from rodents_tui.solver.packed.terrain import Boards, Layout

_OUTLINE_STATES = 20_000
_PROOF_STATES = 100_000

Outline = dict[Boards, int]
"""The layouts along a win without plain boxes, each with how many are left to go."""
_Entry = tuple[tuple[int, ...], int, int, Scene, int]
"""A priority; deeds so far and a serial number, for ties; a scene; its place in the outline."""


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
    deeds = PushMoves(rules, budget)
    first = deeds.scene(start.world.layout, 1 << start.player)
    plan = _plan(deeds, first, outline or {})
    return None if plan is None else _spell(rules, start, set(deeds.trim(first, plan)), budget)


def _outline(rules: Rules, start: State, budget: Budget) -> Outline | None:
    """Return None if the map has no win without its plain boxes. That alone proves nothing."""
    layout, level = start.world.layout, rules.level
    if not rules.terrain.flags or _bare(layout) == layout.boards:
        return {}
    no_pads = {symbol: tuple(set(kinds) - {Pad}) for symbol, kinds in level.legend.items()}
    deeds = PushMoves(Rules(replace(level, legend=no_pads), rules.off), budget)
    first = deeds.scene(deeds.rules.terrain.layout(_bare(layout)), 1 << start.player)
    if (plan := _plan(deeds, first, {})) is None:
        return None
    return {each.boards: left for left, each in enumerate(reversed(deeds.trim(first, plan)))}


def _bare(layout: Layout) -> Boards:
    _, keys, reds, blues, doors, _, switch_on = layout.boards
    return keys | reds | blues, keys, reds, blues, doors, 0, switch_on


def _plan(deeds: PushMoves, first: Scene, outline: Outline) -> list[PushMove] | None:
    if deeds.is_won(first, None):
        return []
    terrain, hope = deeds.rules.terrain, DeadEnds(deeds.rules).of_layout
    estimate = Estimate(terrain, deeds.budget)
    novelty, novelty_in_outline = Novelty(terrain), Novelty(terrain)
    came: dict[Scene, tuple[Scene, PushMove] | None] = {first: None}
    tried: set[Scene] = set()
    queues: list[list[_Entry]] = [
        [((), 0, 0, first, len(outline))] for _ in range(1 + bool(outline))
    ]
    for queue in cycle(queues):
        while queue and queue[0][3] in tried:
            heappop(queue)
        if not queue:
            break
        _, count, _, scene, stage = heappop(queue)
        tried.add(scene)
        for deed in deeds.worth_trying(scene):
            if not (after := deeds.after(scene, deed)):
                continue
            if deeds.is_won(after, deed):
                return [*_deeds_to(scene, came), deed]
            layout, region = after
            if after in came or not hope(layout) & region:
                continue
            came[after] = scene, deed
            place = outline.get(_bare(layout))
            entry = count + 1, len(came), after, stage + 1 if place is None else place
            left = estimate(layout, region)
            heappush(queues[0], ((novelty.rank(layout, [region], left, deed), left), *entry))
            if outline:
                group = entry[3], estimate.chores(layout)
                rank = novelty_in_outline.rank(layout, [region], group, deed) + (place is None)
                heappush(queues[1], ((rank, sum(group), left), *entry))
    return None


def _deeds_to(scene: Scene, came: dict[Scene, tuple[Scene, PushMove] | None]) -> list[PushMove]:
    plan = []
    while link := came[scene]:
        scene, deed = link
        plan.append(deed)
    return plan[::-1]


def _spell(rules: Rules, start: State, layouts: set[Layout], budget: Budget) -> str:
    """Return the fewest moves that win by way of these layouts alone."""
    sweep = BreadthFirst(
        rules, start, budget, lambda world: EVERYWHERE if world.layout in layouts else 0
    )
    while sweep.frontier and not sweep.won:
        sweep.advance()
    if moves := sweep.winning_moves():
        return moves
    raise GaveUp("the plan it found could not be played, which is a bug in the solver")
