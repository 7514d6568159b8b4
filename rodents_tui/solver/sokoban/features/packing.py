"""The packing plan: an order in which the pads can be filled without blocking one another.

It is found backward. Start with a box on every pad and no other box on the board. Pull one to
a cell where a box of the level starts, and take it off. If none can get there, pull one aside,
which is called *parking*. The sets of boxes on the way, reversed, are the plan.

A plan only puts moves in order. It may be impossible to follow, and that proves nothing.
"""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells, singles
from rodents_tui.solver.sokoban.features.obstacles import Clumps
from rodents_tui.solver.sokoban.features.trips import Sides, Trips, cells_of
from rodents_tui.solver.sokoban.motion import Pulling
from rodents_tui.solver.sokoban.warehouse import Warehouse

Plan = list[Cells]
"""The cells that should hold boxes at each stage, from none of them to all the pads."""

_MAX_POSITIONS = 400
_GREEDY_POSITIONS = 40  # For this long, always go on from the fewest boxes.
_PARKING_PLACES = 16  # How many of the nearest cells of each kind are tried for a box.


class _Stage(NamedTuple):
    """A position of the backward search. The first two fields order the queue."""

    rank: tuple[int, ...]
    """The cost of all parking so far, then some measures of the last pull."""
    serial: int
    boxes: Cells
    player: Cells
    exits: Cells
    """The starting cells where no box has been taken off yet."""
    previous: _Stage | None


class _Pulls(NamedTuple):
    """Where one box can be pulled."""

    box: Cells
    ends: Sides
    rings: list[Cells]
    regions: int
    """How many regions the floor has without this box."""
    joined_walls: int
    splitting: Cells
    """The cells where the box would split a region."""


def packing_plan(warehouse: Warehouse, trips: Trips, *, corners_first: bool) -> Plan:
    """Return a plan, which is partly a guess if the search for one fails.

    Where there is a choice it fills the farthest pad first, or with `corners_first`, the one
    that has the least free floor round it.
    """
    stage: _Stage | None = _Planner(warehouse, trips, corners_first).search()
    plan = []
    while stage:
        plan.append(stage.boxes)
        stage = stage.previous
    return _completed(plan, warehouse)


class _Planner:
    """A best-first search with one queue for each number of boxes left."""

    def __init__(self, warehouse: Warehouse, trips: Trips, corners_first: bool) -> None:
        self._corners_first = corners_first
        self._warehouse = warehouse
        self._trips = trips
        self._motion = Pulling(warehouse)
        self._all_exits = warehouse.boxes & ~warehouse.pads
        self._exit_order = _exit_order(warehouse, trips)
        self._queues: dict[int, list[_Stage]] = defaultdict(list)
        self._serials = itertools.count()

    def search(self) -> _Stage:
        """Return the stage with the fewest boxes left, and of those the fewest parked."""
        grid, pads = self._warehouse.grid, self._warehouse.pads
        for region in grid.regions(grid.floor ^ pads):
            self._add((0, 0, 0, -region.bit_count()), pads, region, self._all_exits, None)
        reached: dict[Cells, Cells] = {}
        visited: list[_Stage] = []
        for turn in itertools.count(1):
            counts = sorted(count for count, queue in self._queues.items() if queue)
            if not counts or len(visited) == _MAX_POSITIONS:
                break
            is_greedy = turn % 2 or len(visited) < _GREEDY_POSITIONS
            stage = heappop(self._queues[counts[0 if is_greedy else turn // 2 % len(counts)]])
            if not stage.boxes:
                return stage
            if not reached.get(stage.boxes, 0) & stage.player:
                reach = grid.flood(stage.player, grid.floor ^ stage.boxes)
                reached[stage.boxes] = reached.get(stage.boxes, 0) | reach
                visited.append(stage)
                self._expand(stage, reach)
        return min(visited, key=lambda s: (s.boxes.bit_count(), (s.boxes & ~pads).bit_count()))

    def _expand(self, stage: _Stage, reach: Cells) -> None:
        grid = self._warehouse.grid
        clumps = self._trips.obstacles.clumps(stage.boxes)
        regions = len(list(grid.regions(grid.floor ^ stage.boxes)))
        exits = stage.exits or self._all_exits
        movable = cells_of(self._motion.moves(stage.boxes, reach))
        choices = [self._pulls(stage, reach, box, clumps, regions) for box in singles(movable)]
        trapped = []
        for pulls in choices:
            if within_reach := cells_of(pulls.ends) & exits & ~pulls.box:
                self._take_off(stage, pulls, within_reach)
            else:
                trapped.append(pulls)
        for pulls in trapped:
            self._park(stage, pulls, regions, is_needed=len(trapped) == len(choices))

    def _pulls(
        self, stage: _Stage, reach: Cells, box: Cells, clumps: Clumps, regions: int
    ) -> _Pulls:
        trips, obstacles = self._trips, self._trips.obstacles
        free = trips.grid.floor ^ stage.boxes ^ box
        access = obstacles.access(free, obstacles.without_box(clumps, box))
        rings: list[Cells] = []
        ends = trips.explore(trips.sides(box, reach), access, self._motion.live, True, rings)
        regions -= access.regions_added(box)
        return _Pulls(box, ends, rings, regions, access.joined_walls, access.splitting())

    def _take_off(self, stage: _Stage, pulls: _Pulls, exits: Cells) -> None:
        """Queue a box's removal. Best is to leave the floor open, then to take a near box."""
        exit_cell = next(cell for cell in self._exit_order if cell & exits)
        distance = next(n for n, ring in enumerate(pulls.rings) if ring & exit_cell)
        is_parked = not pulls.box & self._warehouse.pads
        joined_walls = -1 if is_parked else pulls.joined_walls  # A parked box leaves first.
        grid = self._warehouse.grid
        room = grid.around(pulls.box) & grid.floor & ~stage.boxes if self._corners_first else 0
        rank = stage.rank[0], pulls.regions, joined_walls, -room.bit_count(), distance
        player = self._trips.standing_cells(exit_cell, pulls.ends)[0]
        self._add(rank, stage.boxes ^ pulls.box, player, stage.exits & ~exit_cell, stage)

    def _park(self, stage: _Stage, pulls: _Pulls, regions: int, is_needed: bool) -> None:
        """Queue a box's parking places. Near ones cost least, and those that clear the way."""
        pads, box = self._warehouse.pads, pulls.box
        for splits, cells in enumerate((~pulls.splitting, pulls.splitting)):
            places = itertools.islice(_nearest_first(pulls.rings, cells & ~box), _PARKING_PLACES)
            for number, (distance, cell) in enumerate(places, 1):
                boxes = stage.boxes ^ box | cell
                opens_floor = pulls.regions + splits < regions
                clears_pad = box & pads and not cell & pads and not splits
                cost = stage.rank[0] + (1 if opens_floor or clears_pad else 3) + number // 2
                cost += 0 if is_needed else 2
                rank = cost, pulls.regions + splits, (boxes & pads).bit_count(), distance
                for player in self._trips.standing_cells(cell, pulls.ends):
                    self._add(rank, boxes, player, stage.exits, stage)

    def _add(
        self,
        rank: tuple[int, ...],
        boxes: Cells,
        player: Cells,
        exits: Cells,
        previous: _Stage | None,
    ) -> None:
        stage = _Stage(rank, next(self._serials), boxes, player, exits, previous)
        heappush(self._queues[boxes.bit_count()], stage)


def _nearest_first(rings: list[Cells], cells: Cells) -> Iterator[tuple[int, Cells]]:
    """Yield each of these cells that is in a ring, once, after the number of its first ring."""
    for distance, ring in enumerate(rings):
        for cell in singles(ring & cells):
            yield distance, cell
        cells &= ~ring


def _exit_order(warehouse: Warehouse, trips: Trips) -> list[Cells]:
    """Return the starting cells, first those with the fewest pads in reach, then the farthest."""
    empty = trips.access(0)
    rings: list[Cells] = []
    trips.spread(warehouse.pads, empty, pulls=True, rings=rings)
    distances = {cell: n for n, cell in _nearest_first(rings, warehouse.boxes)}

    def rank(cell: Cells) -> tuple[int, int]:
        pads = trips.spread(cell, empty, pulls=False) & warehouse.pads
        return pads.bit_count(), -distances.get(cell, 0)

    return sorted(singles(warehouse.boxes & ~warehouse.pads), key=rank)


def _completed(plan: Plan, warehouse: Warehouse) -> Plan:
    """Give a plan the first stages that the search did not find: the most enclosed pads first."""
    grid = warehouse.grid
    if plan[0] & ~warehouse.pads:
        # Parking that led nowhere is left out. What remains is the pads that stay filled.
        filled = itertools.accumulate(reversed(plan), int.__and__)
        plan = list(dict.fromkeys(filled))[::-1]

    def openness(cell: Cells) -> tuple[bool, int, int]:
        free = grid.floor ^ plan[0]
        sides, corners = grid.beside(cell) & free, grid.around(cell) & free
        return not cell & warehouse.boxes, sides.bit_count(), corners.bit_count()

    while plan[0]:
        plan.insert(0, plan[0] ^ max(singles(plan[0]), key=openness))
    return plan
