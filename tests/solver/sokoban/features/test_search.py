"""The feature search on its own. Through `search`, small rooms are won before it starts."""

import itertools
import random
from collections import Counter

import pytest

from rodents_tui.solver.bitboards import singles
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban.features.packing import packing_plan
from rodents_tui.solver.sokoban.features.portfolio import STYLES, Portfolio
from rodents_tui.solver.sokoban.features.scoring import Supply
from rodents_tui.solver.sokoban.features.trips import Trips
from rodents_tui.solver.sokoban.front import Front
from rodents_tui.solver.sokoban.motion import Pushing
from rodents_tui.solver.sokoban.warehouse import Warehouse
from tests.solver.sokoban.rooms import game_of, wins

CORRIDOR = ("ooo.....", "###.BBB.", "###.....", "###...P.")


def crowded_rooms(count):
    """Yield games with three boxes anywhere, less those that are lost at a glance."""
    chance = random.Random(0)
    while count:
        cells = [*"PBBBooo####", *"." * 14]
        chance.shuffle(cells)
        game = game_of(*("".join(cells[n : n + 5]) for n in range(0, 25, 5)))
        warehouse = Warehouse.of(game, Budget())
        if warehouse and not warehouse.spare and not warehouse.boxes & ~Pushing(warehouse).live:
            count -= 1
            yield game, warehouse


def first_win(search, warehouse):
    while position := search.advance():
        if position.boxes == warehouse.pads:
            pushes = search.pushes(position.boxes, position.reach)
            return warehouse.grid.letters(warehouse.player, warehouse.boxes, pushes)
    return None


def test_it_wins_exactly_where_the_search_by_single_pushes_does():
    met = Counter()
    for (game, warehouse), style in zip(crowded_rooms(90), itertools.cycle(STYLES)):
        front, portfolio = Front(Pushing(warehouse)), Portfolio(warehouse)
        front.start(warehouse.boxes, [warehouse.reach])
        moves = first_win(portfolio.search_in(style), warehouse)
        assert bool(moves) == bool(first_win(front, warehouse)), game.board
        if moves:
            assert wins(game, moves) and not portfolio.start_is_lost(), game.board
        met["won" if moves else "seen lost" if portfolio.start_is_lost() else "lost"] += 1
    assert min(met["won"], met["seen lost"], met["lost"]) > 2


@pytest.mark.parametrize("corners_first", [False, True])
def test_a_dead_end_is_packed_from_its_far_end(corners_first):
    warehouse = Warehouse.of(game_of(*CORRIDOR), Budget())
    left, middle, right = singles(warehouse.pads)
    plan = packing_plan(warehouse, Trips(warehouse.grid), corners_first=corners_first)
    assert plan == [0, left, left | middle, left | middle | right]


def test_a_box_that_cannot_get_to_a_later_pad_leaves_a_step_unsupplied():
    warehouse = Warehouse.of(game_of(*CORRIDOR), Budget())
    trips = Trips(warehouse.grid)
    supply = Supply(trips, packing_plan(warehouse, trips, corners_first=True))
    box = next(singles(warehouse.boxes))
    against_the_bottom_wall = warehouse.boxes ^ box | box << 2 * warehouse.grid.stride
    for boxes, short in [(warehouse.boxes, 0), (against_the_bottom_wall, 1)]:
        assert supply.shortage(3, boxes, supply.census(boxes))[0] == short
