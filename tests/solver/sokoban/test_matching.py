import random
from itertools import permutations

import pytest

from rodents_tui.solver.bitboards import each_cell_reversed
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban.matching import NEVER, Distances, Matching
from rodents_tui.solver.sokoban.motion import Pulling, Pushing
from rodents_tui.solver.sokoban.warehouse import Warehouse
from tests.solver.sokoban.rooms import game_of

ROWS = ("o...#...", ".B.B..o.", "..#.B...", ".B.o.#B.", "o..P...o")


@pytest.mark.parametrize("kind", [Pushing, Pulling])
def test_an_updated_matching_costs_the_least_of_all_pairings(kind):
    warehouse = Warehouse.of(game_of(*ROWS), Budget())
    motion, chance = kind(warehouse), random.Random(1)
    distances = Distances(motion)
    boxes = warehouse.boxes if kind is Pushing else warehouse.pads
    matching, costs = Matching.of(motion, boxes), set()
    for _ in range(1_500):
        source = chance.choice(list(each_cell_reversed(boxes)))
        target = source + chance.choice(warehouse.grid.steps)
        if target < 0 or boxes >> target & 1 or not motion.origins(1 << target) >> source & 1:
            continue
        moved = boxes ^ 1 << source ^ 1 << target
        least = min(
            sum(distances[box][slot] for slot, box in enumerate(order))
            for order in permutations(each_cell_reversed(moved))
        )
        updated = matching.after(source, target)
        assert (updated.cost if updated else NEVER) == min(least, NEVER)
        costs.add(min(least, NEVER))
        if updated:
            boxes, matching = moved, updated
        if chance.random() < 0.05:
            boxes = warehouse.boxes if kind is Pushing else warehouse.pads
            matching = Matching.of(motion, boxes)
    assert len(costs) > 5
