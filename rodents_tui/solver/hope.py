"""Cheap proofs that a position is lost. Each holds with rows, hunters and compactors in play."""

from __future__ import annotations

from rodents_tui.solver.grid import cells, shift
from rodents_tui.solver.packed import Rules, World
from rodents_tui.solver.packing import UNLIMITED
from rodents_tui.solver.terrain import Layout

EVERYWHERE = -1


class Hope:
    """Tells from which of the player's cells a world might still be won."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._terrain = terrain = rules.terrain
        self._to_pads = self._sources(terrain.pads)
        self._to_doors: dict[int, int] = {}
        self._to_flag: dict[int, int] = {}
        self._layouts: dict[Layout, int] = {}

    def __call__(self, world: World) -> int:
        if (
            len(world.hunters) > len(world.pellets) + world.stock
            and world.stock != UNLIMITED
            and not self._terrain.compactors
        ):
            return 0
        hope = self._layouts.get(world.layout)
        if hope is None:
            hope = self._layouts[world.layout] = self._judge(world.layout)
        return hope

    def _judge(self, layout: Layout) -> int:
        terrain = self._terrain
        loose, keys, _, _, doors, _, _ = layout.boards
        if ((loose ^ keys) & self._to_pads).bit_count() < terrain.pads.bit_count():
            return 0
        if not terrain.flags:
            return EVERYWHERE if self._rules.won_by_clearing else 0
        shut = doors
        if terrain.doors_open:
            for door in cells(doors):
                if door not in self._to_doors:
                    self._to_doors[door] = self._sources(1 << door)
                if keys & self._to_doors[door]:
                    shut ^= 1 << door
        if shut not in self._to_flag:
            self._to_flag[shut] = terrain.grid.flood(terrain.flags, terrain.floor & ~shut)
        return self._to_flag[shut]

    def _sources(self, targets: int) -> int:
        """Return the cells from which a piece could be pushed to a target, if nothing else was
        in the way. Whoever or whatever pushes it needs a floor cell behind it."""
        floor = self._terrain.floor
        pushable = [(step, floor & shift(floor, step)) for step in self._rules.grid.steps.values()]
        found, new = targets, targets
        while new:
            sources = 0
            for step, room in pushable:
                sources |= shift(new, -step) & room
            new = sources & ~found
            found |= new
        return found
