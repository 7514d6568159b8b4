"""Trips: one box moved any distance, while all the others stay where they are."""

from __future__ import annotations

from rodents_tui.solver.bitboards import Cells
from rodents_tui.solver.sokoban.features.obstacles import Access, Obstacles
from rodents_tui.solver.sokoban.warehouse import FloorGrid, Push

Sides = tuple[Cells, Cells, Cells, Cells]
"""Where a box can be with the player north, south, east and west of it."""

TRIP_STATES = 2
"""What finding one box's trips counts as: it takes about as long as this many single pushes."""


def cells_of(sides: Sides) -> Cells:
    north, south, east, west = sides
    return north | south | east | west


class Trips:
    """Finds everywhere that a box can be taken, in one breadth-first search over sets of cells."""

    def __init__(self, grid: FloorGrid) -> None:
        self.grid = grid
        self.obstacles = Obstacles(grid)

    def access(self, boxes: Cells) -> Access:
        """Return the access for one more box among these."""
        return self.obstacles.access(self.grid.floor ^ boxes, self.obstacles.clumps(boxes))

    def sides(self, box: Cells, reach: Cells) -> Sides:
        """Return the sides of a box that a player with this reach can stand on."""
        stride = self.grid.stride
        return box & reach << stride, box & reach >> stride, box & reach >> 1, box & reach << 1

    def standing_cells(self, box: Cells, sides: Sides) -> list[Cells]:
        """Return the cells where the player can stand when a box has come to this cell."""
        stride = self.grid.stride
        cells = box >> stride, box << stride, box << 1, box >> 1
        return [cell for cell, side in zip(cells, sides, strict=True) if side & box]

    def explore(
        self,
        start: Sides,
        access: Access,
        allowed: Cells,
        pulls: bool,
        rings: list[Cells] | None = None,
    ) -> Sides:
        """Return every cell and side that a box can come to, by `allowed` cells only.

        If `rings` is given, it gains the cells reached after 0 moves, after 1, and so on.
        """
        self.grid.budget.spend(TRIP_STATES)
        stride = self.grid.stride
        north, south, east, west = start
        free_north, free_south, free_east, free_west, ne, se, sw, nw, ns, ew, _, _ = access
        new_north, new_south = free_north & allowed, free_south & allowed
        new_east, new_west = free_east & allowed, free_west & allowed
        possible = new_north, new_south, new_east, new_west
        while True:
            # The player walks round to every side that they can. Only what is new is kept.
            north, south, east, west = (
                (north | east & ne | west & nw | south & ns) & new_north,
                (south | east & se | west & sw | north & ns) & new_south,
                (east | north & ne | south & se | west & ew) & new_east,
                (west | north & nw | south & sw | east & ew) & new_west,
            )
            if not (north or south or east or west):
                break
            new_north ^= north
            new_south ^= south
            new_east ^= east
            new_west ^= west
            if rings is not None:
                rings.append(north | south | east | west)
            # The box moves one cell, and the player stays on the same side of it.
            if pulls:
                north, south = north >> stride & new_north, south << stride & new_south
                east, west = east << 1 & new_east, west >> 1 & new_west
            else:
                north, south = north << stride & new_north, south >> stride & new_south
                east, west = east >> 1 & new_east, west << 1 & new_west
        return (
            possible[0] ^ new_north,
            possible[1] ^ new_south,
            possible[2] ^ new_east,
            possible[3] ^ new_west,
        )

    def spread(
        self, cells: Cells, access: Access, pulls: bool, rings: list[Cells] | None = None
    ) -> Cells:
        """Return where a box on any of these cells can be taken, wherever the player starts."""
        start = cells & access.north, cells & access.south, cells & access.east, cells & access.west
        return cells | cells_of(self.explore(start, access, self.grid.floor, pulls, rings))

    def pushes(
        self, others: Cells, box: Cells, reach: Cells, end: Cells, player: Cells
    ) -> list[Push]:
        """Return the fewest pushes of a trip that is known to exist.

        It takes a box to `end`, and leaves the player able to walk to one of the cells `player`.
        """
        grid = self.grid
        free = grid.floor ^ others
        waiting: list[tuple[Cells, Cells, list[Push]]] = [(box, reach, [])]
        seen = {box: reach}
        for cell, region, pushes in waiting:
            if cell == end and region & player:
                return pushes
            grid.budget.check()
            source = cell.bit_length() - 1
            for step in grid.steps:
                ahead = 1 << source + step
                if region >> source - step & 1 and ahead & free and not seen.get(ahead, 0) & cell:
                    after = grid.flood(cell, free ^ ahead)
                    seen[ahead] = seen.get(ahead, 0) | after
                    waiting.append((ahead, after, [*pushes, (source, source + step)]))
        raise AssertionError("the trip does not exist")
