"""Which medals a level offers, and which a win earns."""

from dataclasses import replace

import pytest

from rodents_tui.core import Level, Pack
from rodents_tui.play.medals import medal_count, medals, par
from rodents_tui.play.session import Session
from rodents_tui.play.stages import SHARED, Stage
from rodents_tui.store.games import Origin

DETOUR = Level(("cP.F",), solution="rr")


def win(store, moves, level=DETOUR, assisted=False):
    Session(Stage(level, Origin(SHARED)), store).play(moves, assisted=assisted)


def earned(store, level=DETOUR):
    return "".join(each.symbol for each in medals(level, store.results.best(level)) if each.earned)


@pytest.mark.parametrize(
    ("moves", "symbols"), [("r", ""), ("rr", "✓★"), ("rlrr", "✓"), ("lrrr", "✓$")]
)
def test_a_win_earns_a_star_at_par_and_a_medal_for_every_coin(store, moves, symbols):
    win(store, moves)
    assert earned(store) == symbols


@pytest.mark.parametrize("moves", ["rr", "lrrr"], ids=["at par", "all coins"])
def test_an_assisted_win_only_clears_the_level(store, moves):
    win(store, moves, assisted=True)
    assert earned(store) == "✓"


def test_medals_from_different_wins_add_up_and_are_never_lost(store):
    win(store, "lrrr")
    win(store, "rr")
    win(store, "rlrr")
    win(store, "rr", assisted=True)
    assert earned(store) == "✓★$"


def test_a_slow_win_of_ones_own_does_not_turn_an_assisted_one_into_a_star(store):
    win(store, "rr", assisted=True)
    win(store, "rlrr")
    assert earned(store) == "✓"


@pytest.mark.parametrize(
    ("level", "symbols"),
    [
        (DETOUR, "✓★$"),
        (Level(("P.F",)), "✓"),
        (Level(("P.F",), par=2), "✓★"),
        (Level(("P.F#R",), solution="rr"), "✓"),
        (Level.from_grid("P c F COIN"), "✓"),
    ],
)
def test_a_level_offers_only_the_medals_that_can_be_earned(level, symbols):
    assert "".join(medal.symbol for medal in medals(level, None)) == symbols


@pytest.mark.parametrize(("solution", "moves"), [("2r", 2), ("rlrr", 4), ("r", None), ("?", None)])
def test_par_is_the_length_of_a_stored_solution_that_wins(solution, moves):
    assert par(replace(DETOUR, solution=solution)) == moves


def test_a_pack_counts_its_medals(store):
    win(store, "rr")
    assert medal_count(Pack((DETOUR, Level(("PF",)))), store.results.all()) == (2, 4)
