"""Every answer, from positions all over random rooms, agrees with playing out every move."""

import random
from collections import Counter

import pytest

from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban import is_dead, is_plain, search
from tests.solver.sokoban.rooms import explore, game_of, random_game, wins

SEARCHES_PER_ROOM = 25


def check(game, searches=SEARCHES_PER_ROOM):
    """Hold all three answers to the truth, and return a count of what was met."""
    assert is_plain(game.level)
    met = Counter()
    truth = explore(game)
    for state, fewest in truth:
        game.restore(state)
        if is_dead(game):
            assert fewest is None, game.board
            met["seen dead"] += 1
    open_cases = [case for case in truth if case[1] is not None]
    lost_cases = [case for case in truth if case[1] is None]
    sample = truth[:1]
    for cases in (open_cases, lost_cases):
        sample += random.Random(0).sample(cases, min(searches, len(cases)))
    for state, fewest in sample:
        game.restore(state)
        found = search(game, Budget(100_000))
        best = search(game, Budget(100_000), shortest=True)
        assert game.capture() == state
        if fewest is None:
            assert found is None, game.board
            assert best is None, game.board
            met["lost" if is_dead(game) else "lost, by search"] += 1
        else:
            assert found and wins(game, found), game.board
            assert best and wins(game, best), game.board
            assert len(best) == fewest, game.board
            met["won"] += 1
    return met


@pytest.mark.parametrize("batch", range(4))
def test_random_rooms(batch):
    met = sum((check(random_game(f"{batch}/{n}")) for n in range(30)), Counter())
    assert met.keys() == {"won", "lost", "lost, by search", "seen dead"}


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param(("..#..", "PB.o.", "..#..", ".B.o#"), id="two doorways"),
        pytest.param(("oo#..", "..B..", "..B.P", "###.."), id="a fence of two"),
        pytest.param(("..#..", "o.B..", "#.B.P", "###.."), id="a fence with a spare box"),
        pytest.param(("..#..", ".oO..", "..#B.", "###.P"), id="a fence on a pad"),
        pytest.param(("#o.", "OB.", "#oP", ".B.", "#.."), id="a fence that can slide sideways"),
        pytest.param(("#.o", ".#.", "B.B", "#.P"), id="a corral that a spare box may stay in"),
        pytest.param(("...P", ".OO.", "..O."), id="starts solved, and pulling runs out first"),
    ],
)
def test_every_position_of_rooms_that_tempt_a_false_proof(rows):
    assert check(game_of(*rows), searches=300)["won"]
