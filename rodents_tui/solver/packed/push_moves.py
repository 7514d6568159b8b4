"""A map with no hunter left, played in *push moves*: pushes, flips and coins taken.

With nothing in pursuit, walking and waiting are free and can be undone. So a *placing* knows
only the region the player can walk to, and takes every compactor for ready.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed.grid import cells, shift
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import Layout


class Placing(NamedTuple):
    layout: Layout
    region: int


class PushMove(NamedTuple):
    """Where the player ends up, and the step that pushed there. With no step: a flip or a coin."""

    cell: int
    step: int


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
        if coins := self._grid.around(region) & layout.coins:
            # Taking a coin closes no way, so there is no reason to put it off.
            yield PushMove(coins.bit_length() - 1, 0)
            return
        if beside := region & self.rules.by_switch:
            yield PushMove(beside.bit_length() - 1, 0)
        if self.rules.player_pushes:
            for step in self._grid.steps.values():
                for cell in cells(shift(region, step) & layout.movable):
                    yield PushMove(cell, step)

    def after(self, placing: Placing, move: PushMove) -> Placing | None:
        """Return what a move leads to, or None if it cannot be done or loses the game."""
        self.budget.spend()
        (layout, region), (cell, step) = placing, move
        if step:
            can_push = region >> cell - step & layout.movable >> cell & 1
            if not (can_push and (pushed := self._terrain.push(layout, cell, step))):
                return None
            layout = pushed[0]
            too_soon = self.rules.won_by_clearing and layout.covered and layout.coins
            return None if too_soon else self.placing(layout, 1 << cell)
        if (self._grid.around(region) & layout.coins) >> cell & 1:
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
        return bool(self._grid.around(placing.region) & self._terrain.flags)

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
