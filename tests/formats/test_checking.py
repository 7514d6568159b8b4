import pytest

from rodents_tui.core import Level
from rodents_tui.formats import problems
from rodents_tui.formats.checking import winning_moves


@pytest.mark.parametrize(
    ("drawing", "settings", "expected"),
    [
        ("cP.F", {"solution": "2r", "solution_all_coins": "l3r"}, []),
        ("P.F", {"solution": "rrll"}, []),
        ("P..", {}, ["no goal"]),
        ("PPo", {"solution": "r"}, ["2 players", "fewer boxes"]),
        ("PTF", {"start_cooldowns": (-3,)}, ["negative starting cooldown"]),
        ("P.F", {"solution": "r"}, ["solution does not win: the game is not over after move 1"]),
        ("P.H", {"solution": "www"}, ["solution does not win: the player is caught on move 2"]),
        ("P.F", {"solution": "x"}, ["solution cannot be read"]),
        ("cP.F", {"solution_all_coins": "2r"}, ["solution_all_coins takes only 0 of 1 coins"]),
        ("", {}, ["no player"]),
    ],
)
def test_each_problem_is_listed_once(drawing, settings, expected):
    found = problems(Level.from_map(drawing, **settings))
    assert len(found) == len(expected)
    assert all(part in problem for part, problem in zip(expected, found, strict=True))


@pytest.mark.parametrize(
    ("drawing", "text", "all_coins", "expected"),
    [
        ("P.F", "U 2r ll", False, "rr"),
        ("cP.F", "l3r", True, "lrrr"),
        ("cP.F", "2r", True, None),
        ("P.F", "r", False, None),
        ("P.F", "", False, None),
        ("P.F", "rr?", False, None),
        ("P.H", "www", False, None),
        ("PPF", "rr", False, None),
    ],
)
def test_a_win_is_the_moves_that_count(drawing, text, all_coins, expected):
    assert winning_moves(Level.from_map(drawing), text, all_coins=all_coins) == expected


def test_a_death_by_no_rodent_is_not_called_a_catch():
    level = Level.from_grid("GOO IS SINK\nP g F", solution="rr")
    assert problems(level) == ["the stored solution does not win: the player dies on move 1"]
