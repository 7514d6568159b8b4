import random
from collections import Counter

import pytest

from rodents_tui.core import LEGEND, Box, Game, Level, LevelError, Move, Status
from rodents_tui.solver import Result, solution, solve
from tests.solver.rooms import exhaust, room

CHASE = Level.from_map("P..T..\n#.###.\n#.....\nH#...H", pellets=1, cooldown=4)


class Ghost(Box):
    """Looks like a box, but the player walks through it."""

    def interact(self, move: Move) -> bool:
        return True


def haunted(drawing):
    return Level.from_map(drawing, legend={**LEGEND, "G": (Ghost,)})


@pytest.mark.parametrize("all_coins", [False, True])
def test_answers_agree_with_exhaustive_search_on_the_core(all_coins):
    seen = Counter()
    for seed in range(4000 if all_coins else 700):
        level = room(seed + 5000 * all_coins)
        if all_coins and "c" not in "".join(level.rows):
            continue
        game = Game(level)
        game.play_all(random.Random(seed).choices("udlrp", k=seed % 3))
        best = solve(game, shortest=True, all_coins=all_coins, max_states=5_000)
        # Most random rooms cannot be won. The core is slow, so it checks only so many of those.
        if game.outcome or (not best.moves and seen[best.result] > seen[Result.SOLVED]):
            continue
        if (length := exhaust(game, 100, all_coins)) == "too big":
            continue
        some = solve(game, all_coins=all_coins, max_states=5_000)
        seen[best.result] += 1
        if length is None:
            assert best.result is some.result is Result.UNSOLVABLE, level
        else:
            assert len(best.moves) == length and best.shortest, level
            assert len(some.moves) == length or not some.shortest, level
            game.play_all(some.moves)
            assert game.status is Status.WON
    assert min(seen[Result.SOLVED], seen[Result.UNSOLVABLE]) >= (25 if all_coins else 80)


def test_a_game_is_solved_from_where_it_stands_and_left_there():
    game = Game(CHASE)
    game.play_all("prd")
    before = game.capture()
    assert len(solve(game, shortest=True).moves) == 10
    assert game.capture() == before


def test_a_won_game_needs_no_moves():
    game = Game(Level.from_map("PKDF"))
    game.play_all("rrr")
    assert (solve(game).result, solve(game).moves) == (Result.SOLVED, "")


def test_a_lost_game_cannot_be_won():
    game = Game(Level.from_map("PH", pellets=1))
    game.play("w")
    assert solve(game).result is Result.UNSOLVABLE


def test_a_level_that_starts_solved_needs_a_push():
    assert solve(Level.from_map("P.K.\nO###")).moves == "rr"
    assert solve(Level.from_map("P.O#")).result is Result.UNSOLVABLE


def test_all_coins_takes_the_detour():
    level = Level.from_map("c.PF")
    assert solve(level).moves == "r"
    assert solve(level, all_coins=True).moves == "llrrr"
    assert solve(Level.from_map("c#PF"), all_coins=True).result is Result.UNSOLVABLE


def test_running_out_of_states_is_giving_up():
    answer = solve(CHASE, max_states=5)
    assert (answer.result, answer.moves) == (Result.GAVE_UP, None)
    assert "5 states" in answer.reason


def test_wanderers_are_given_up_with_the_reason():
    answer = solve(Level.from_map("P..R", pellets=None))
    assert answer.result is Result.GAVE_UP
    assert "wanderers" in answer.reason


def test_a_broken_level_is_an_error():
    with pytest.raises(LevelError):
        solve(Level.from_map("PPF"))


@pytest.mark.parametrize("shortest", [False, True])
def test_a_piece_from_outside_is_played_by_its_own_rule(shortest):
    assert solve(haunted("PGF"), shortest=shortest).moves == "rr"
    assert solve(haunted("PG#F"), shortest=shortest, max_states=50).result is Result.GAVE_UP


def test_an_answer_that_fails_on_the_core_is_never_shown(monkeypatch):
    monkeypatch.setattr(solution, "search_game", lambda *_, **__: ("ww", True))
    answer = solve(CHASE)
    assert (answer.result, answer.moves) == (Result.GAVE_UP, None)
