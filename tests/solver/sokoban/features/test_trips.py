"""The shortcuts that use clumps agree with walking and pushing one cell at a time."""

import random

import pytest

from rodents_tui.solver.bitboards import singles
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban.features.trips import Trips, cells_of
from rodents_tui.solver.sokoban.warehouse import Warehouse
from tests.solver.sokoban.rooms import game_of


def cluttered_rooms():
    chance = random.Random(0)
    for _ in range(40):
        rows = ["".join(chance.choices(".#B", (7, 2, 2), k=8)) for _ in range(6)]
        yield Warehouse.of(game_of(*rows[:3], "..BPo...", *rows[3:]), Budget())


def shifted(cell, step):
    return cell << step if step > 0 else cell >> -step


def by_single_steps(grid, free, box, reach, pulls):
    """Return every cell that a box can come to, with the player's reach there."""
    found = [(box, reach)]
    for cell, region in found:
        for step in grid.steps:
            ahead = shifted(cell, step) & free
            if pulls:
                player = shifted(ahead & region, step) & free
            else:
                player = cell if shifted(cell, -step) & region else 0
            if ahead and player and (ahead, grid.flood(player, free ^ ahead)) not in found:
                found.append((ahead, grid.flood(player, free ^ ahead)))
    return set(found)


@pytest.mark.parametrize("pulls", [False, True])
def test_trips_are_those_of_single_steps(pulls):
    compared = 0
    for warehouse in cluttered_rooms():
        grid, reach, trips = warehouse.grid, warehouse.reach, Trips(warehouse.grid)
        clumps = trips.obstacles.clumps(warehouse.boxes)
        for box in singles(warehouse.boxes & grid.beside(reach)):
            free = grid.floor ^ warehouse.boxes ^ box
            access = trips.obstacles.access(free, trips.obstacles.without_box(clumps, box))
            ends = trips.explore(trips.sides(box, reach), access, grid.floor, pulls)
            found = {
                (cell, grid.flood(player, free ^ cell))
                for cell in singles(cells_of(ends))
                for player in trips.standing_cells(cell, ends)
            }
            assert found == by_single_steps(grid, free, box, reach, pulls)
            compared += len(found)
    assert compared > 1_000


def test_the_regions_that_a_box_adds_are_those_of_a_recount():
    met = set()
    for warehouse in cluttered_rooms():
        grid, free = warehouse.grid, warehouse.grid.floor ^ warehouse.boxes
        access = Trips(grid).access(warehouse.boxes)
        for cell in singles(free):
            added = len(list(grid.regions(free ^ cell))) - len(list(grid.regions(free)))
            assert access.regions_added(cell) == added
            assert bool(access.splitting() & cell) == (added > 0)
            met.add(added)
    assert met >= {-1, 0, 1, 2}
