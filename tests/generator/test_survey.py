"""The survey's answers are facts about the rules, so plainer methods must reach the same."""

import random
from itertools import product

import pytest

from rodents_tui.audit.measures import TRIES, random_wins
from rodents_tui.core import Chance, Game, Level, Status
from rodents_tui.generator.rooms import draw_room
from rodents_tui.generator.survey import Survey
from rodents_tui.generator.themes import STANDARDS
from rodents_tui.solver import solve
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.space import PackedSpace
from rodents_tui.solver.packed.world import WON

THEMES = [theme for standard in STANDARDS.values() for theme in standard.themes]
NO_CAP = 10**6


def rooms(count):
    return [draw_room(Chance(seed), 5, 4, THEMES[seed % len(THEMES)]) for seed in range(count)]


def test_its_par_is_the_solvers_and_its_win_is_a_win_on_the_core():
    wins = 0
    for room in rooms(240):
        survey, moves = Survey(room, NO_CAP), solve(room, shortest=True).moves
        assert (survey.par, survey.is_lost) == (moves and len(moves), moves is None), room.rows
        if moves:
            game = Game(room)
            game.play_all(survey.solution()[0])
            assert (game.status, game.moves) == (Status.WON, survey.par)
            wins += 1
    assert wins >= 20


def test_of_the_shortest_wins_it_gives_the_first():
    compared = 0
    for room in rooms(400):
        survey = Survey(room, NO_CAP, limit=4)
        if survey.par:
            rules = survey.rules
            every = map("".join, product("wudlrp", repeat=survey.par))
            first = next(each for each in every if rules.play(rules.start(), each).world is WON)
            assert survey.solution()[0] == first
            compared += 1
    assert compared >= 10


def test_the_order_in_which_moves_are_found_changes_nothing(monkeypatch):
    def facts(room):
        survey = Survey(room, 400)
        return survey.positions, survey.is_lost, survey.par and survey.solution()[0]

    def shuffled(*args):
        found = successors(*args)
        return chance.sample(found, len(found))

    expected, successors, chance = list(map(facts, rooms(200))), Rules.successors, random.Random(0)
    monkeypatch.setattr(Rules, "successors", shuffled)
    assert list(map(facts, rooms(200))) == expected


@pytest.mark.parametrize("bound", [{"cap": 3}, {"cap": NO_CAP, "limit": 4}])
def test_a_survey_cut_short_claims_nothing(bound):
    survey = Survey(Level(("P....F",)), **bound)
    assert (survey.par, survey.is_lost) == (None, False)


@pytest.mark.parametrize(("length", "falls"), [(3, True), (12, True), (25, False)])
def test_chance_finds_a_near_flag_and_not_a_far_one(length, falls):
    level = Level(("P" + "." * length + "F",))
    assert Survey(level, NO_CAP).is_won_by_chance() is falls
    assert (len(list(random_wins(level, PackedSpace(level)))) >= TRIES // 100) is falls
