"""Best-first search for large maps with no hunter left. It finds a win, not a shortest one.

With nothing in pursuit, walking and waiting are free and can be undone. So this search knows
only the region the player can walk to, takes every compactor for ready, and counts *deeds*:
pushes, flips and coins. It tries them all before it says that there is no win.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.solver.budget import Budget
from rodents_tui.solver.estimate import Estimate, Novelty
from rodents_tui.solver.grid import cells, shift
from rodents_tui.solver.hope import EVERYWHERE, Hope
from rodents_tui.solver.packed import WON, Rules, State
from rodents_tui.solver.sweep import Sweep, collector_paused
from rodents_tui.solver.terrain import Layout


class _Scene(NamedTuple):
    layout: Layout
    region: int


class _Deed(NamedTuple):
    """Where the player ends up, and the step that pushed there. With no step: a flip or a coin."""

    cell: int
    step: int


@collector_paused()
def guided_win(rules: Rules, start: State, budget: Budget) -> str | None:
    """Return a win, or None if there is none. Raises `GaveUp`."""
    assert not start.world.hunters
    return _Search(rules, start, budget).run()


class _Search:
    def __init__(self, rules: Rules, start: State, budget: Budget) -> None:
        self._rules = rules
        self._terrain = rules.terrain
        self._grid = rules.grid
        self._start = start
        self._budget = budget
        self._first = self._scene(start.world.layout, 1 << start.player)

    def run(self) -> str | None:
        plan = self._plan()
        return None if plan is None else self._spell(self._trim(plan))

    def _plan(self) -> list[_Deed] | None:
        hope, estimate = Hope(self._rules).of_layout, Estimate(self._terrain)
        novelty = Novelty(self._terrain)
        if self._is_won(self._first, None):
            return []
        came: dict[_Scene, tuple[_Scene, _Deed] | None] = {self._first: None}
        queue = [(0, 0, 0, 0, self._first)]
        while queue:
            _, _, deeds, _, scene = heappop(queue)
            for deed in self._deeds(scene):
                after = self._after(scene, deed)
                if after is None or not hope(after.layout) & after.region:
                    continue
                if self._is_won(after, deed):
                    plan = [deed]
                    while link := came[scene]:
                        scene = link[0]
                        plan.append(link[1])
                    return plan[::-1]
                if after not in came and not self._ends_game(after, deed):
                    came[after] = scene, deed
                    left = estimate(*after)
                    rank = novelty.rank(after.layout, [after.region], left, deed)
                    heappush(queue, (rank, left, deeds + 1, len(came), after))
        return None

    def _deeds(self, scene: _Scene) -> Iterator[_Deed]:
        layout, region = scene
        if self._grid.around(region) & layout.coins:
            # Taking a coin closes no way, so one within reach is the only deed worth trying.
            yield _Deed((self._grid.around(region) & layout.coins).bit_length() - 1, 0)
            return
        if beside := region & self._rules.by_switch:
            yield _Deed(beside.bit_length() - 1, 0)
        if self._rules.player_pushes:
            for step in self._grid.steps.values():
                for cell in cells(shift(region, step) & layout.movable):
                    yield _Deed(cell, step)

    def _after(self, scene: _Scene, deed: _Deed) -> _Scene | None:
        """Return what a deed leads to, or None if it cannot be done."""
        self._budget.spend()
        (layout, region), (cell, step) = scene, deed
        if step:
            if region >> cell - step & layout.movable >> cell & 1:
                pushed = self._terrain.push(layout, cell, step)
                return pushed and self._scene(pushed[0], 1 << cell)
        elif (self._grid.around(region) & layout.coins) >> cell & 1:
            return self._scene(self._terrain.collected(layout, cell), region)
        elif (region & self._rules.by_switch) >> cell & 1:
            return _Scene(self._terrain.flipped(layout), region)
        return None

    def _scene(self, layout: Layout, player: int) -> _Scene:
        return _Scene(layout, self._grid.flood(player, layout.open & ~layout.coins))

    def _ends_game(self, scene: _Scene, deed: _Deed | None) -> bool:
        return self._rules.won_by_clearing and scene.layout.covered and bool(deed and deed.step)

    def _is_won(self, scene: _Scene, deed: _Deed | None) -> bool:
        at_flag = scene.layout.covered and self._grid.around(scene.region) & self._terrain.flags
        return bool(at_flag or self._ends_game(scene, deed)) and not scene.layout.coins

    def _follow(self, scene: _Scene, plan: list[_Deed]) -> list[tuple[_Deed, _Scene]] | None:
        """Return the deeds of a plan that can be done and what each leads to, if they win."""
        done = []
        for deed in plan:
            if after := self._after(scene, deed):
                scene = after
                done.append((deed, scene))
                if self._is_won(scene, deed):
                    return done
                if self._ends_game(scene, deed):
                    break
        return None

    def _trim(self, plan: list[_Deed]) -> list[Layout]:
        """Drop the deeds that the win can do without, and return the layouts it passes through."""
        done = self._follow(self._first, plan) or []
        index = len(done) - 2
        while index >= 0:
            scene = done[index - 1][1] if index else self._first
            if shorter := self._follow(scene, [deed for deed, _ in done[index + 1 :]]):
                done[index:] = shorter
            index -= 1
        return [self._first.layout, *(scene.layout for _, scene in done)]

    def _spell(self, layouts: list[Layout]) -> str:
        """Return the fewest moves that win by way of these layouts alone."""
        allowed = set(layouts)
        sweep = Sweep(
            self._rules,
            self._start,
            self._budget,
            lambda world: EVERYWHERE if world.layout in allowed else 0,
        )
        while sweep.frontier and not sweep.won:
            sweep.advance()
        return sweep.moves_to(State(WON, 0), sweep.depth)
