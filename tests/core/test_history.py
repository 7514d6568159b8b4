from hypothesis import given

from rodents_tui.core import Game, History
from tests.core.rooms import game_of, levels, move_strings


@given(levels(), move_strings)
def test_undo_and_redo_restore_the_exact_state(level, moves):
    history = History(Game(level))
    game = history.game
    seen = [(game.capture(), game.board.rows())]
    for action in moves:
        history.play(action)
        if game.moves == len(seen):
            seen.append((game.capture(), game.board.rows()))
        assert (game.capture(), game.board.rows()) == seen[-1]
    for expected in reversed(seen[:-1]):
        assert history.undo()
        assert (game.capture(), game.board.rows()) == expected
    assert not history.undo()
    for expected in seen[1:]:
        assert history.redo()
        assert (game.capture(), game.board.rows()) == expected
    assert not history.redo()


def test_a_turn_that_changes_nothing_leaves_no_entry():
    history = History(game_of("P.F"))
    history.play("lu")
    assert (history.moves, history.undo()) == ("", False)


def test_several_actions_are_one_undo():
    history = History(game_of("P...F"))
    history.play("rrr")
    history.undo()
    assert history.game.moves == 0


def test_a_new_move_forgets_what_could_be_redone():
    history = History(game_of(".P.F"))
    history.play("r")
    history.undo()
    history.play("l")
    assert (history.moves, history.redo()) == ("l", False)


def test_a_restart_can_be_undone():
    history = History(game_of("P...F"))
    history.play("rr")
    history.restart()
    assert (history.moves, history.game.moves) == ("", 0)
    history.undo()
    assert (history.moves, history.game.moves) == ("rr", 2)


def test_collapsing_keeps_the_moves_in_two_steps():
    history = History(game_of("P....F"))
    for action in "rrlr":
        history.play(action)
        history.collapse()
    assert (history.moves, len(history.steps)) == ("rrlr", 2)
    history.restart()
    history.collapse()
    assert (history.moves, len(history.steps)) == ("", 1)
