"""How the best-first searches choose what to try next. This only ranks: it rules nothing out."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed.terrain import Layout, Terrain

_FAR = 1000
"""More than any one piece's pushes are likely to be: what a whole door still to open counts."""
_COIN = 10


class PushesLeft:
    """A heuristic for the pushes left to do, made as if no piece were in another's way."""

    def __init__(self, terrain: Terrain, budget: Budget) -> None:
        self._terrain = terrain
        self._budget = budget
        self._pushes: dict[int, dict[int, int]] = {}
        self._zones: dict[int, list[tuple[int, int]]] = {}
        self._pads: dict[int, int] = {}

    def __call__(self, layout: Layout, region: int) -> int:
        """Return the estimate for a player who can walk to all of `region`."""
        keys, doors = layout.boards.keys, layout.boards.doors
        left = self.pads_and_coins(layout)
        for count, (zone, next_doors) in enumerate(self._zones_of(doors)):
            if zone & region:
                ways = (
                    self._way(key, door)
                    for door in each_cell(next_doors)
                    for key in each_cell(keys)
                )
                return left + count * _FAR + min(ways, default=0)
        return left

    def pads_and_coins(self, layout: Layout) -> int:
        """Return the part of the estimate that is for pads and coins."""
        return self._to_pads(layout.boards.boxes) + _COIN * layout.coins.bit_count()

    def _zones_of(self, doors: int) -> list[tuple[int, int]]:
        """Return the cells 0, 1, 2... doors from the goal, and the doors that lead on."""
        if doors not in self._zones:
            grid, room = self._terrain.grid, self._terrain.floor & ~doors
            zone = grid.flood(self._terrain.flags, room)
            zones = self._zones[doors] = [(zone, 0)]
            while leading := grid.beside(zone) & doors & ~zone:
                zone = grid.flood(zone | leading, room)
                zones.append((zone, leading))
        return self._zones[doors]

    def _to_pads(self, boxes: int) -> int:
        """Pair bare pads with spare boxes, nearest first, and add up the pushes."""
        pads = self._terrain.pads
        if pads and boxes not in self._pads:
            bare, spare = set(each_cell(pads & ~boxes)), set(each_cell(boxes & ~pads))
            total = 0
            for way, box, pad in sorted((self._way(b, p), b, p) for b in spare for p in bare):
                if box in spare and pad in bare:
                    spare.remove(box)
                    bare.remove(pad)
                    total += way
            self._pads[boxes] = total
        return self._pads[boxes] if pads else 0

    def _way(self, cell: int, target: int) -> int:
        if target not in self._pushes:
            self._budget.check()  # On a huge map these tables alone can outlast the time limit.
            rings = enumerate(self._terrain.rings(1 << target))
            self._pushes[target] = {at: count for count, ring in rings for at in each_cell(ring)}
        return self._pushes[target].get(cell, _FAR // 10)


class Novelty:
    """Prefers a position that shows something new, which leads a search off plateaus."""

    def __init__(self, terrain: Terrain) -> None:
        self._width = terrain.floor.bit_length()
        self._seen: dict[Hashable, int] = {}

    def rank(self, layout: Layout, others: Sequence[int], group: Hashable, detail: Hashable) -> int:
        """Return 0 if a piece is in a cell for the first time in this group, 1 if for the first
        time with this detail too, or else 2. `others` are bitboards of more kinds of piece."""
        boards, facts = layout.boards, 0
        plain = boards.boxes ^ boards.reds ^ boards.blues
        for board in plain, boards.keys, boards.reds, boards.blues, *others:
            facts = facts << self._width | board
        rank, wider = 2, (group, boards.doors, boards.switch_on)
        for level, among in (1, (*wider, detail)), (0, wider):
            seen = self._seen.get(among, 0)
            if facts & ~seen:
                self._seen[among] = seen | facts
                rank = level
        return rank
