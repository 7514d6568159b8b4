"""A map with no hunter left, played in *deeds*: pushes, flips and coins taken.

With nothing in pursuit, walking and waiting are free and can be undone. So a *scene* knows
only the region the player can walk to, and takes every compactor for ready.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed.grid import cells, shift
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import Layout


class Scene(NamedTuple):
    layout: Layout
    region: int


class PushMove(NamedTuple):
    """Where the player ends up, and the step that pushed there. With no step: a flip or a coin."""

    cell: int
    step: int


class PushMoves:
    """The rules between scenes. Each deed tried is one state of the budget."""

    def __init__(self, rules: Rules, budget: Budget) -> None:
        self.rules = rules
        self._terrain = rules.terrain
        self._grid = rules.grid
        self.budget = budget

    def scene(self, layout: Layout, player: int) -> Scene:
        """Return the scene of a player who is in one of the cells of that bitboard."""
        return Scene(layout, self._grid.flood(player, layout.open & ~layout.coins))

    def worth_trying(self, scene: Scene) -> Iterator[PushMove]:
        layout, region = scene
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

    def after(self, scene: Scene, deed: PushMove) -> Scene | None:
        """Return what a deed leads to, or None if it cannot be done or loses the game."""
        self.budget.spend()
        (layout, region), (cell, step) = scene, deed
        if step:
            can_push = region >> cell - step & layout.movable >> cell & 1
            if not (can_push and (pushed := self._terrain.push(layout, cell, step))):
                return None
            layout = pushed[0]
            too_soon = self.rules.won_by_clearing and layout.covered and layout.coins
            return None if too_soon else self.scene(layout, 1 << cell)
        if (self._grid.around(region) & layout.coins) >> cell & 1:
            return self.scene(self._terrain.collected(layout, cell), region)
        if (region & self.rules.by_switch) >> cell & 1:
            return Scene(self._terrain.flipped(layout), region)
        return None

    def is_won(self, scene: Scene, deed: PushMove | None) -> bool:
        """Has this deed won, or left only a walk to the flag?"""
        if scene.layout.coins or not scene.layout.covered:
            return False
        if self.rules.won_by_clearing:
            return bool(deed and deed.step)
        return bool(self._grid.around(scene.region) & self._terrain.flags)

    def trim(self, first: Scene, plan: Sequence[PushMove]) -> list[Layout]:
        """Drop the deeds that a win can do without, and return the layouts it passes through."""
        done = self._follow(first, plan)
        for index in reversed(range(len(done) - 1)):
            scene = done[index - 1][1] if index else first
            if shorter := self._follow(scene, [deed for deed, _ in done[index + 1 :]]):
                done[index:] = shorter
        return [first.layout, *(scene.layout for _, scene in done)]

    def _follow(self, scene: Scene, plan: Sequence[PushMove]) -> list[tuple[PushMove, Scene]]:
        """Return the deeds of a plan that can be done and what each leads to, if they win."""
        done = []
        for deed in plan:
            if after := self.after(scene, deed):
                scene = after
                done.append((deed, scene))
                if self.is_won(scene, deed):
                    return done
        return []
