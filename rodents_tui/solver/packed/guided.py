"""Best-first search for large maps with no hunter left. It finds a win, not a shortest one.

With nothing in pursuit, walking and waiting are free and can be undone. So the search goes by
*push moves*: pushes, flips and coins taken. It takes every compactor for ready.

Two guides take turns, since each is misled where the other is not. One is a heuristic for the
pushes left. The other is an *outline*: a win of the same map with its plain boxes taken away.
Neither rules anything out: every placing is tried before the search says that there is no win.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import heappop, heappush
from itertools import cycle
from typing import NamedTuple

from rodents_tui.core import Pad
from rodents_tui.solver.bitboards import each_cell, shift
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.packed.breadth_first import BreadthFirst
from rodents_tui.solver.packed.deadlocks import EVERYWHERE, Deadlocks
from rodents_tui.solver.packed.heuristics import Novelty, PushesLeft
from rodents_tui.solver.packed.relaxed import is_cut_off
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import Boards, Layout
from rodents_tui.solver.packed.world import State

_OUTLINE_STATES = 20_000
_PROOF_STATES = 100_000

Outline = dict[Boards, int]
"""The layouts along a win without plain boxes, each with how many are left to go."""


class Placing(NamedTuple):
    """A position, with only the region that the player can walk to in place of their cell."""

    layout: Layout
    region: int


class PushMove(NamedTuple):
    """Where the player ends up, and the step that pushed there. With no step: a flip or a coin."""

    cell: int
    step: int


_Entry = tuple[tuple[int, ...], int, int, Placing, int]
"""A priority; moves so far and a serial number, for ties; a placing; its place in the outline."""


class PushMoves:
    """The rules between placings. Each move tried is one state of the budget."""

    def __init__(self, rules: Rules, budget: Budget) -> None:
        self.rules = rules
        self._terrain = rules.terrain
        self._grid = rules.grid
        self.budget = budget

    def placing(self, layout: Layout, player: int) -> Placing:
        """Return the placing of a player who is in one of the cells of that bitboard."""
        return Placing(layout, self._grid.flood(player, layout.open & ~layout.coins))

    def worth_trying(self, placing: Placing) -> Iterator[PushMove]:
        layout, region = placing
        if coins := self._grid.beside(region) & layout.coins:
            # Taking a coin closes no way, so there is no reason to put it off.
            yield PushMove(coins.bit_length() - 1, 0)
            return
        if beside := region & self.rules.by_switch:
            yield PushMove(beside.bit_length() - 1, 0)
        if self.rules.player_pushes:
            for step in self._grid.steps:
                for cell in each_cell(shift(region, step) & layout.movable):
                    yield PushMove(cell, step)

    def after(self, placing: Placing, move: PushMove) -> Placing | None:
        """Return what a move leads to, or None if it cannot be done or loses the game."""
        self.budget.spend()
        (layout, region), (cell, step) = placing, move
        if step:
            is_behind = region >> (cell - step) & 1
            if not (is_behind and layout.movable >> cell & 1):
                return None
            pushed = self._terrain.push(layout, cell, step)
            if pushed is None:
                return None
            layout = pushed[0]
            too_soon = self.rules.won_by_clearing and layout.covered and layout.coins
            return None if too_soon else self.placing(layout, 1 << cell)
        if (self._grid.beside(region) & layout.coins) >> cell & 1:
            return self.placing(self._terrain.collected(layout, cell), region)
        if (region & self.rules.by_switch) >> cell & 1:
            return Placing(self._terrain.flipped(layout), region)
        return None

    def is_won(self, placing: Placing, move: PushMove | None) -> bool:
        """Has this move won, or left only a walk to the flag?"""
        if placing.layout.coins or not placing.layout.covered:
            return False
        if self.rules.won_by_clearing:
            return bool(move and move.step)
        return bool(self._grid.beside(placing.region) & self._terrain.flags)

    def trim(self, first: Placing, plan: Sequence[PushMove]) -> list[Layout]:
        """Drop the moves that a win can do without, and return the layouts it passes through."""
        done = self._follow(first, plan)
        for index in reversed(range(len(done) - 1)):
            placing = done[index - 1][1] if index else first
            if shorter := self._follow(placing, [move for move, _ in done[index + 1 :]]):
                done[index:] = shorter
        return [first.layout, *(placing.layout for _, placing in done)]

    def _follow(self, placing: Placing, plan: Sequence[PushMove]) -> list[tuple[PushMove, Placing]]:
        """Return the push moves of a plan that can be done and what each leads to, if they win."""
        done = []
        for move in plan:
            if after := self.after(placing, move):
                placing = after
                done.append((move, placing))
                if self.is_won(placing, move):
                    return done
        return []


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
    if plan is None:
        return None
    return _moves_through(rules, start, set(push_moves.trim(first, plan)), budget)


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
    terrain, winnable = push_moves.rules.terrain, Deadlocks(push_moves.rules).of_layout
    heuristic = PushesLeft(terrain, push_moves.budget)
    novelty, novelty_in_outline = Novelty(terrain), Novelty(terrain)
    came: dict[Placing, tuple[Placing, PushMove] | None] = {first: None}
    tried: set[Placing] = set()
    by_heuristic: list[_Entry] = [((), 0, 0, first, len(outline))]
    by_outline = by_heuristic.copy()
    for queue in cycle([by_heuristic, by_outline] if outline else [by_heuristic]):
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
            is_off_outline = place is None
            if place is None:
                place = stage + 1
            entry = count + 1, len(came), after, place
            left = heuristic(layout, region)
            rank = novelty.rank(layout, [region], left, move)
            heappush(by_heuristic, ((rank, left), *entry))
            if outline:
                group = place, heuristic.pads_and_coins(layout)
                rank = novelty_in_outline.rank(layout, [region], group, move)
                if is_off_outline:
                    rank += 1
                heappush(by_outline, ((rank, sum(group), left), *entry))
    return None


def _moves_to(
    placing: Placing, came: dict[Placing, tuple[Placing, PushMove] | None]
) -> list[PushMove]:
    plan = []
    while link := came[placing]:
        placing, move = link
        plan.append(move)
    return plan[::-1]


def _moves_through(rules: Rules, start: State, layouts: set[Layout], budget: Budget) -> str:
    """Return the fewest moves that win by way of these layouts alone."""
    layers = BreadthFirst(
        rules, start, budget, lambda world: EVERYWHERE if world.layout in layouts else 0
    )
    while layers.frontier and not layers.won:
        layers.advance()
    if moves := layers.winning_moves():
        return moves
    raise GaveUp("the plan it found could not be played, which is a bug in the solver")
