import random

import pytest

from rodents_tui.core import Direction, Game, Level, Position, Status
from rodents_tui.hints import advice as hints
from rodents_tui.hints import hint_cache
from rodents_tui.hints.advice import advise, verdict
from rodents_tui.hints.nudge import first_nudge
from rodents_tui.solver import Result, solve
from tests.core.outside import outside
from tests.solver.rooms import room
from tests.solver.test_solution import CHASE, haunted


@pytest.fixture(autouse=True)
def _no_memory():
    hints.forget()


def played(level, moves):
    game, past = Game(level), []
    for action in moves:
        past.append(game.capture())
        game.play(action)
    return game, past


@pytest.mark.parametrize(
    ("drawing", "text", "position", "direction", "steps"),
    [
        ("P.B.o", "Push the marked box 2 cells right.", (2, 0), Direction.RIGHT, 2),
        ("FDK.P", "Push the marked key left, into the door.", (2, 0), Direction.LEFT, 2),
        ("PBT\n#F#", "Push the marked box right, into the compactor.", (1, 0), Direction.RIGHT, 1),
        ("PKBo", "Push the marked key right, with the row behind it.", (1, 0), Direction.RIGHT, 1),
        ("S.Pro", "Bump the marked switch.", (0, 0), Direction.LEFT, 2),
        ("P..F", "Take the flag.", (3, 0), Direction.RIGHT, 3),
        (".P.H", "Drop a pellet where you stand.", (1, 0), None, 1),
        ("P#T.H", "Wait here to lure the hunter: it runs into the compactor.", (0, 0), None, 2),
        (
            "HB*o#P",
            "Wait here as the hunter seeks bait: it pushes the box 2 cells right.",
            (5, 0),
            None,
            1,
        ),
        ("P#*.H", "Wait here while the bait does its work.", (0, 0), None, 2),
    ],
)
def test_a_nudge_names_the_next_thing_to_do(drawing, text, position, direction, steps):
    nudge = advise(Game(Level.from_map(drawing, pellets=1)), []).nudge
    assert (nudge.text, nudge.position) == (text, Position(*position))
    assert (nudge.direction, nudge.steps) == (direction, steps)


@pytest.mark.parametrize("cheap", [0, hint_cache.CHEAP])
def test_advice_is_right_and_following_it_wins(cheap, monkeypatch):
    monkeypatch.setattr(hints, "CHEAP", cheap)
    followed = rescued = 0
    for seed in range(500):
        level = room(seed, cells=16)
        if level.pellets is None or not (known := solve(level).moves):
            continue
        game, past = played(level, random.Random(seed).choices("udlrp", k=5))
        advice = advise(game, past, known)
        assert advice.verdict is solve(game).result, level
        if advice.verdict is Result.UNSOLVABLE:
            game.restore(past[-advice.go_back])
            assert solve(game).moves
            if advice.go_back > 1:
                game.restore(past[1 - advice.go_back])
                assert solve(game).result is Result.UNSOLVABLE
            rescued += 1
            continue
        while advice.moves:
            assert len(advice.nudge.text) <= 79 and 1 <= advice.nudge.steps <= len(advice.moves)
            game.play(advice.moves[0])
            before, advice = advice, advise(game, [], known)
            assert len(advice.moves) < len(before.moves)
            followed += 1
        assert game.status is Status.WON
    assert followed > 50 and rescued > 10


def test_a_known_solution_or_an_earlier_answer_needs_no_search():
    known = solve(CHASE).moves
    game, past = played(CHASE, known[:3])
    assert advise(game, past, max_states=1).verdict is Result.GAVE_UP
    assert advise(game, past, known, max_states=0).moves == known[3:]
    hints.forget()
    first = advise(game, past)
    game.play(first.moves[0])
    assert advise(game, past, max_states=0).moves == first.moves[1:]


def test_answers_outlast_the_explored_positions(monkeypatch):
    first = advise(Game(CHASE), [])
    monkeypatch.setattr(hint_cache, "_MAX_SIZE", 0)
    assert advise(Game(CHASE), [], max_states=0) == first


@pytest.mark.parametrize("known", ["rrrr", "not moves"])
def test_a_wrong_known_solution_is_ignored(known):
    assert len(advise(Game(CHASE), [], known).moves) == 13


@pytest.mark.parametrize("push_limit", [None, 1])
def test_a_lost_position_says_how_far_to_go_back(push_limit):
    level = Level.from_map("PB.o.\noB...", push_limit=push_limit)
    game, past = played(level, "rrrlrlrl")
    advice = advise(game, past)
    assert (advice.verdict, advice.moves, advice.nudge) == (Result.UNSOLVABLE, "", None)
    assert advice.go_back == 6
    assert verdict(level, game.capture()) is Result.UNSOLVABLE
    assert verdict(level, past[0]) is Result.SOLVED


def test_a_level_with_no_win_has_nowhere_to_go_back_to():
    advice = advise(*played(Level.from_map("P.#F"), "r"))
    assert (advice.verdict, advice.go_back) == (Result.UNSOLVABLE, None)


def test_giving_up_is_not_called_lost():
    advice = advise(Game(CHASE), [], max_states=3)
    assert (advice.verdict, advice.go_back) == (Result.GAVE_UP, None)
    assert verdict(CHASE, Game(CHASE).capture(), max_states=3) is Result.GAVE_UP
    assert "wanderers" in advise(Game(Level.from_map("P.R")), []).reason


def test_a_piece_from_outside_gets_a_hint_from_the_core():
    assert advise(Game(haunted("PGF")), []).moves == "rr"


def test_a_hint_points_at_a_piece_from_outside_that_has_to_be_changed():
    advice = advise(Game(outside("P.XKDF")), [])
    assert (advice.nudge.text, advice.nudge.position) == ("Walk into the marked piece.", (2, 0))
    assert advice.milestone.text == "Deal with the piece."


@pytest.mark.parametrize(
    ("grid", "moves", "text"),
    [
        ("P . . V K . .", "r", "Stand on the mark to scare the vole: it pushes the key right."),
        (
            "RAT LOVES RUG\nP _ H K . u",
            "w",
            "Wait here as the rat follows the rug: it pushes the key right.",
        ),
    ],
)
def test_a_nudge_says_why_a_rodent_moves(grid, moves, text):
    assert first_nudge(Game(Level.from_grid(grid)), moves).text == text
