import pytest

from rodents_tui.core import Game, Level, Position, Status
from rodents_tui.play.auto_moves import Pointer, rest


@pytest.mark.parametrize(
    ("rules", "row", "turns"),
    [
        ("_", "P . . . . H", 3),
        ("_", "P H", 0),
        ("BOX IS HUNT", "P . . . . B", 3),
        ("FIRE IS MOVE _ FIRE IS KILL", "f . . . P", 3),
    ],
)
def test_a_rest_ends_before_any_harm(rules, row, turns):
    game = Game(Level.from_grid(f"{rules}\n_\n{row}\n_\n_\n_\nR"))
    game.play_all(rest(game))
    assert (game.status, game.moves) == (Status.PLAYING, turns)


def dots_for(last_row):
    pointer = Pointer(Game(Level(("P....", "..B..", last_row), push_limit=1)))
    pointer.route_for(Position(2, 1))
    return {cell for cell, _ in pointer.marks()[1:]}


def test_a_box_that_must_reach_a_pad_offers_no_dot_in_a_dead_cell():
    assert dots_for("..o..") == {(1, 1), (3, 1), (1, 2), (2, 2), (3, 2)}


def test_a_spare_box_may_go_anywhere():
    assert Position(4, 0) in dots_for("..oB.")
