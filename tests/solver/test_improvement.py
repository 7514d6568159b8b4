import pytest

from rodents_tui.core import Level
from rodents_tui.solver import solve
from rodents_tui.solver.improvement import improve


@pytest.mark.parametrize("stored", ["", "l", "not moves", "rlrr", "2(rl) 2R ll"])
@pytest.mark.parametrize(("row", "settings"), [("P.F", {}), ("P.Bo", {"push_limit": 1})])
def test_the_best_win_comes_whatever_is_stored(row, settings, stored):
    answer = improve(Level.from_map(row, solution=stored, **settings))
    assert (answer.result, answer.moves, answer.shortest) == ("solved", "rr", True)


def test_every_coin_is_still_taken():
    level = Level.from_map("cP.F", solution="rr", solution_all_coins="rllrrr")
    assert improve(level, all_coins=True).moves == "lrrr"


def test_a_win_that_cannot_be_searched_near_is_kept():
    answer = improve(Level.from_map(".P*R", solution="lrwww", seed=1))
    assert answer.result == "solved" and not answer.shortest
    assert "lrwww".startswith(answer.moves)


def test_a_level_with_no_win_says_so():
    assert improve(Level.from_map("P#F", solution="rr")).result == "unsolvable"


def test_only_one_kind_of_best_can_be_asked_for():
    with pytest.raises(ValueError, match="either"):
        solve(Level.from_map("PF"), shortest=True, fewest_pushes=True)
