import gc

import pytest

from rodents_tui.core import LEGEND, Box, Game, Level
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.sokoban import is_dead, is_plain, search
from tests.solver.sokoban.rooms import FULL_SIZE, WAREHOUSE, game_of, wins


def both_ways(game):
    return [search(game, Budget(100_000), shortest=shortest) for shortest in (False, True)]


def test_applies_to_plain_pieces_with_a_push_limit_of_one():
    assert is_plain(game_of("#pBO. ").level)
    assert is_plain(game_of("PBo", pellets=2).level)
    assert not is_plain(Game(Level(("PBo",))).level)
    assert not is_plain(Game(Level(("PBo",), push_limit=2)).level)


@pytest.mark.parametrize("symbol", "rbKDcFST*RH")
def test_does_not_apply_with_any_other_piece(symbol):
    assert not is_plain(game_of("PBo" + symbol).level)


def test_does_not_apply_to_a_box_with_rules_of_its_own():
    class Crate(Box):
        pushable = False

    assert not is_plain(game_of("PBo", legend={**LEGEND, "B": (Crate,)}).level)


@pytest.mark.parametrize(
    ("rows", "moves"),
    [
        pytest.param(("PB.o",), "rr", id="no walls"),
        pytest.param(("BPBo",), "r", id="a spare box in a corner"),
        pytest.param(("PBo#O#B",), "r", id="boxes walled off"),
        pytest.param(("PB.#O",), "r", id="starts solved, with a spare box to push"),
        pytest.param(("..PB", "o..."), None, id="rows do not wrap"),
        pytest.param(("PBo#oB",), None, id="a bare pad walled off"),
        pytest.param(("PBoo",), None, id="too few boxes"),
        pytest.param(("PB..",), None, id="no pad"),
        pytest.param(("PBBoo",), None, id="two in a row"),
        pytest.param(("PO.",), None, id="starts solved, with no way back"),
        pytest.param(("P.#O",), None, id="starts solved, with nothing to push"),
    ],
)
def test_odd_levels(rows, moves):
    assert both_ways(game_of(*rows)) == [moves, moves]


def test_a_level_that_starts_solved_needs_a_push_and_its_undoing():
    game = game_of("PO..", "....")
    found, best = both_ways(game)
    assert wins(game, found)
    assert best == "rdrrul"


def test_a_won_game_needs_no_moves():
    game = game_of("PBo")
    game.play("r")
    assert both_ways(game) == ["", ""]
    assert not is_dead(game)


def test_a_dropped_pellet_is_no_obstacle():
    game = game_of("oBP", pellets=1)
    game.play("p")
    assert both_ways(game) == ["l", "l"]


def test_a_warehouse_takes_few_states_and_the_same_way_every_time():
    game = game_of(*WAREHOUSE)
    moves = search(game, Budget(3_000))
    assert wins(game, moves)
    assert search(game, Budget(3_000)) == moves


def test_a_full_size_level_is_won_from_its_start_and_from_its_middle():
    """The fronts alone do not win it in as many states."""
    game = game_of(*FULL_SIZE)
    moves = search(game, Budget(6_000))
    assert wins(game, moves)
    assert search(game, Budget(6_000)) == moves
    game.play_all(moves[: len(moves) // 2])
    assert wins(game, search(game, Budget(6_000)))


@pytest.mark.parametrize("shortest", [False, True])
def test_running_out_of_budget_is_not_an_answer(shortest):
    with pytest.raises(GaveUp):
        search(game_of(*WAREHOUSE), Budget(10), shortest=shortest)
    assert gc.isenabled()


def test_it_stops_at_its_own_limit_of_memory(monkeypatch):
    monkeypatch.setattr("rodents_tui.solver.sokoban.MAX_MEMORY", -(2**40))
    monkeypatch.setattr("rodents_tui.solver.budget._REPORT_EVERY", 0)
    with pytest.raises(GaveUp, match="memory"):
        search(game_of(*FULL_SIZE), Budget())


def test_a_shut_corral_is_a_loss_however_much_else_can_move():
    game = game_of(*FULL_SIZE)
    game.play_all("llrrllluuulludrr")
    assert not is_dead(game)
    assert search(game, Budget(1_500)) is None


def test_a_solution_of_thousands_of_pushes_needs_no_deep_stack():
    rows = ["PB" + "." * 197 + "o"]
    for _ in range(11):
        rows += ["." + "#" * 199, ".B" + "." * 197 + "o"]
    game = game_of(*rows)
    assert wins(game, search(game, Budget(50_000)))


def test_a_vast_room_with_many_boxes_is_solved_without_measuring_it():
    rows = [
        "P" + "." * 199,
        ".Bo..B.o.." * 4 + "." * 160,
        *["." * 200] * 98,
        ".Bo..." * 20 + "." * 80,
    ]
    game = game_of(*rows, *["." * 200] * 20)
    assert wins(game, search(game, Budget(2_000)))


def test_a_loss_in_one_corner_needs_no_search_of_the_rest():
    assert search(game_of("o.BB.o....", *WAREHOUSE[3:], *WAREHOUSE[:3]), Budget(0)) is None


def test_the_largest_level_gives_up_while_it_is_still_being_set_up():
    rows = ["P" + "." * 199, *[".Bo." * 50, "." * 200] * 99]
    budget = Budget(timeout=0)
    with pytest.raises(GaveUp):
        search(game_of(*rows), budget)
    assert budget.states == 0


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param(("B..", ".Po"), id="a corner"),
        pytest.param(("..B..", ".Po..", "....."), id="a wall with no pad along it"),
        pytest.param(("o.BB.o", "..P..."), id="a pair against a wall"),
        pytest.param(("oo....", "..BB..", "..BB..", "oo..P."), id="a square"),
        pytest.param(("o.B.B..", ".......", "P..o..."), id="two boxes for one pad"),
        pytest.param(("##...", "PBB.o", "##..o"), id="no push left"),
    ],
)
def test_plain_losses_are_seen_without_a_search(rows):
    assert is_dead(game_of(*rows))


def test_boxes_frozen_on_pads_are_no_loss():
    assert not is_dead(game_of("OO...", "PB.o."))
