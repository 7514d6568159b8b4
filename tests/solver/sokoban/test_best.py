"""Fewest pushes, and improving a win, agree with trying every step on the core."""

import heapq
import itertools
import random

import pytest

from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban import improve, search
from tests.solver.sokoban.rooms import WAREHOUSE, game_of, place, random_game, wins


def cost(game, moves):
    """Return the pushes and the moves that a move string adds."""
    start = game.capture()
    game.play_all(moves)
    pushes, count = game.pushes - start.pushes, game.moves - start.moves
    game.restore(start)
    return pushes, count


def fewest_pushes_on_the_core(game):
    start, serials, seen = game.capture(), itertools.count(1), set()
    queue, best = [(0, 0, 0, start)], None
    while queue and not best:
        pushes, moves, _, state = heapq.heappop(queue)
        if state.outcome:
            best = pushes, moves
        elif place(state) not in seen:
            seen.add(place(state))
            for move in "udlr":
                game.restore(state)
                game.play(move)
                heapq.heappush(queue, (game.pushes, game.moves, next(serials), game.capture()))
    game.restore(start)
    return best


def test_fewest_pushes_in_random_rooms():
    won = 0
    for seed in range(60):
        game = random_game(f"pushes/{seed}")
        moves = search(game, Budget(100_000), fewest_pushes=True)
        assert (moves and cost(game, moves)) == fewest_pushes_on_the_core(game), game.board
        won += bool(moves and wins(game, moves))
    assert won > 20


def test_fewest_pushes_may_take_more_moves():
    game = game_of("o.o.", "B.BP", "...B")
    by_pushes = cost(game, search(game, Budget(), fewest_pushes=True))
    by_moves = cost(game, search(game, Budget(), shortest=True))
    assert by_pushes[0] < by_moves[0] and by_pushes[1] > by_moves[1]


@pytest.mark.parametrize("fewest_pushes", [False, True])
def test_a_wandering_win_is_improved_to_the_best(fewest_pushes):
    improved = 0
    for seed in range(80):
        game, chance = random_game(f"improve/{seed}"), random.Random(seed)
        start, moves = game.capture(), ""
        while len(moves) < 12 and not game.outcome:
            moves += chance.choice("udlrw")
            game.play(moves[-1])
        ending = search(game, Budget())
        game.restore(start)
        if ending is not None:
            better, is_best = improve(game, moves + ending, Budget(), fewest_pushes=fewest_pushes)
            best = search(game, Budget(), shortest=not fewest_pushes, fewest_pushes=fewest_pushes)
            assert is_best and wins(game, better) and len(better) == len(best), game.board
            improved += len(better) < len(moves + ending)
    assert improved > 15


def test_more_time_never_gives_a_longer_win():
    game = game_of(*WAREHOUSE)
    moves = search(game, Budget())
    lengths = []
    for states in (0, 30, 100, 300, 1_000, 3_000):
        better, is_best = improve(game, moves, Budget(states))
        assert wins(game, better) and not is_best
        lengths.append(len(better))
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[-1] < lengths[0] <= len(moves)


def test_a_win_is_kept_when_there_is_no_time_at_all():
    assert improve(game_of("P.Bo"), "rlrr", Budget(timeout=0)) == ("rr", False)
