"""Whether the player can walk round a box, answered for every cell at once.

Walls and boxes that touch, by a side or a corner, form a *clump*. Put a box on a cell, with the
player on one side of it. The player can walk to another side unless a single clump touches the
box both ways round: then box and clump make a closed ring with one side inside it and the other
outside. Shifting a clump by one cell gives all the cells that it touches from that direction, so
a few shifts settle this for the whole floor, with no walking.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells, singles
from rodents_tui.solver.sokoban.warehouse import FloorGrid

Clumps = list[Cells]

_REMEMBERED = 20_000  # How many clumps each cache holds.


class Access(NamedTuple):
    """Where the player could stand and walk, for one more box on any free cell.

    Each field but the last is the set of cells for which it holds.
    """

    north: Cells
    """The cell to the north is free. The next three are alike."""
    south: Cells
    east: Cells
    west: Cells
    north_east: Cells
    """The player can walk between the north side and the east side. The next five are alike."""
    south_east: Cells
    south_west: Cells
    north_west: Cells
    north_south: Cells
    east_west: Cells
    joins_walls: Cells
    """The box would complete a chain of boxes between two separate walls."""
    joined_walls: int
    """How many such chains there are already. Each cuts off a way round a wall."""

    def splitting(self) -> Cells:
        """Return the cells where a box would split a region of the floor."""
        first, second, third, fourth = self._distinct_sides()
        return first & second | (first | second) & third | (first | second | third) & fourth

    def regions_added(self, cell: Cells) -> int:
        """Return how many more regions the floor has with a box on one cell: from -1 to 3."""
        return len([sides for sides in self._distinct_sides() if sides & cell]) - 1

    def _distinct_sides(self) -> tuple[Cells, Cells, Cells, Cells]:
        """For north, east, south and west: where it is free and joined to no side before it.

        So a box has as many separate regions beside it as there are sets here that hold it.
        """
        return (
            self.north,
            self.east ^ self.north_east,
            self.south ^ (self.north_south | self.south_east),
            self.west ^ (self.north_west | self.east_west | self.south_west),
        )


class Obstacles:
    """Keeps lists of clumps up to date as boxes come and go. No list is changed in place."""

    def __init__(self, grid: FloorGrid) -> None:
        self._grid = grid
        self._wall_cells = grid.around(grid.floor) & ~grid.floor
        self._around = {cell: grid.around(cell) for cell in singles(grid.floor)}
        self._separations = lru_cache(_REMEMBERED)(self._find_separations)
        self._parts = lru_cache(_REMEMBERED)(self._find_parts)
        self.walls: Clumps = []
        """The clumps of a room with no box in it."""
        self.walls = self._find_parts(self._wall_cells, self._wall_cells)

    def clumps(self, boxes: Cells) -> Clumps:
        clumps = self.walls
        for box in singles(boxes):
            clumps = self.with_box(clumps, box)
        return clumps

    def with_box(self, clumps: Clumps, box: Cells) -> Clumps:
        around, merged, others = self._around[box], box, []
        for clump in clumps:
            if clump & around:
                merged |= clump
            else:
                others.append(clump)
        others.append(merged)
        return others

    def without_box(self, clumps: Clumps, box: Cells) -> Clumps:
        remaining = []
        for clump in clumps:
            if not clump & box:
                remaining.append(clump)
            elif clump != box:
                remaining += self._parts(clump ^ box, self._around[box])
        return remaining

    def joined_walls(self, clumps: Clumps) -> int:
        """Return the count that `Access.joined_walls` holds."""
        return len(self.walls) - len([clump for clump in clumps if clump & self._wall_cells])

    def access(self, free: Cells, clumps: Clumps) -> Access:
        """Return the access for a floor that has these cells free, and these clumps on the rest."""
        stride, separations = self._grid.stride, self._separations
        cut_ne = cut_se = cut_sw = cut_nw = cut_ns = cut_ew = 0
        by_one_wall = by_two_walls = 0
        joined_walls = len(self.walls)
        for clump in clumps:
            if found := separations(clump):
                ne, se, sw, nw, ns, ew, by_wall = found
                cut_ne |= ne
                cut_se |= se
                cut_sw |= sw
                cut_nw |= nw
                cut_ns |= ns
                cut_ew |= ew
                if by_wall:
                    by_two_walls |= by_one_wall & by_wall
                    by_one_wall |= by_wall
                    joined_walls -= 1
        north, south = free & free << stride, free & free >> stride
        east, west = free & free >> 1, free & free << 1
        return Access(
            north,
            south,
            east,
            west,
            north & east & ~cut_ne,
            south & east & ~cut_se,
            south & west & ~cut_sw,
            north & west & ~cut_nw,
            north & south & ~cut_ns,
            east & west & ~cut_ew,
            by_two_walls,
            joined_walls,
        )

    def _find_separations(self, clump: Cells) -> tuple[Cells, ...]:
        """Return the cells where a clump separates each pair of sides, in the order of `Access`.

        Last come the cells that it touches, if it holds a wall. A lone box has no effect.
        """
        has_wall = clump & self._wall_cells
        if not has_wall and clump.bit_count() == 1:
            return ()
        stride = self._grid.stride
        # Each of these is the cells that have a part of the clump in that direction.
        north, south, east, west = clump << stride, clump >> stride, clump >> 1, clump << 1
        north_east, north_west = north >> 1, north << 1
        south_east, south_west = south >> 1, south << 1
        above, below = north_west | north | north_east, south_west | south | south_east
        left, right = north_west | west | south_west, north_east | east | south_east
        return (
            north_east & (below | left),
            south_east & (above | left),
            south_west & (above | right),
            north_west & (below | right),
            left & right,
            above & below,
            above | below | east | west if has_wall else 0,
        )

    def _find_parts(self, cells: Cells, seeds: Cells) -> Clumps:
        """Split cells into clumps, given that each clump has a cell in `seeds`."""
        around = self._grid.around
        walls = [wall for wall in self.walls if wall & cells]
        parts = []
        while cells:
            seeds &= cells
            part, grown = 0, seeds & -seeds
            while grown != part:
                part, grown = grown, around(grown) & cells
                for wall in walls:  # A wall is known to be in one piece, so take it whole.
                    if wall & grown:
                        grown |= wall
                if not seeds & ~grown:  # No seed is left for another clump.
                    part = grown = cells
            parts.append(part)
            cells ^= part
        return parts
