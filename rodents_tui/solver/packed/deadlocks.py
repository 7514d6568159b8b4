"""Deadlocks: cheap proofs that a position is lost, which hold with rows, hunters and compactors."""

from __future__ import annotations

from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import Layout
from rodents_tui.solver.packed.world import UNLIMITED, World

EVERYWHERE = -1
_MAX_DOORS_APART = 16
"""With more doors than this, a key that can reach one is taken to open them all."""


class Deadlocks:
    """Tells from which of the player's cells a world might still be won."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._terrain = terrain = rules.terrain
        self._to_pads = sum(terrain.rings(terrain.pads))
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
        return self.of_layout(world.layout)

    def of_layout(self, layout: Layout) -> int:
        """Return the cells from which enough boxes can reach the pads, and keys the doors."""
        winnable = self._layouts.get(layout)
        if winnable is None:
            winnable = self._layouts[layout] = self._judge(layout)
        return winnable

    def _judge(self, layout: Layout) -> int:
        terrain = self._terrain
        keys, doors = layout.boards.keys, layout.boards.doors
        if (layout.boards.boxes & self._to_pads).bit_count() < terrain.pads.bit_count():
            return 0
        if not terrain.flags:
            return EVERYWHERE if self._rules.won_by_clearing else 0
        shut = doors
        if terrain.doors_open:
            apart = doors.bit_count() <= _MAX_DOORS_APART
            for group in [1 << door for door in each_cell(doors)] if apart else [doors]:
                if group not in self._to_doors:
                    self._to_doors[group] = sum(terrain.rings(group))
                if keys & self._to_doors[group]:
                    shut ^= group
        if shut not in self._to_flag:
            self._to_flag[shut] = terrain.grid.flood(terrain.flags, terrain.floor & ~shut)
        return self._to_flag[shut]
