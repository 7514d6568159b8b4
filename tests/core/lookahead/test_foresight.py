from dataclasses import replace

from hypothesis import given

from rodents_tui.core import Action, Game
from rodents_tui.core.lookahead.foresight import fatal_actions, wanderer_reach
from tests.core.rooms import game_of, levels, move_strings


@given(levels(), move_strings)
def test_the_fatal_actions_are_those_that_kill(level, moves):
    level = replace(level, rows=tuple(row.replace("R", "H") for row in level.rows))
    game = Game(level)
    game.play_all(moves[:3])
    state, killing = game.capture(), set()
    found = fatal_actions(game)
    assert game.capture() == state
    for action in Action if not game.outcome else ():
        game.restore(state)
        game.play(action)
        killing |= set() if game.player.alive else {action}
    assert found == killing


def test_a_wanderer_s_next_move_is_not_given_away():
    assert all(fatal_actions(game_of("RP.#H", seed=seed)) == set() for seed in range(10))


def test_a_wanderer_reaches_the_open_cells_around_it():
    assert wanderer_reach(game_of("R#.", "B.P")) == {(0, 0), (1, 1)}
