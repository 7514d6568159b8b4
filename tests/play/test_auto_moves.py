import pytest

from rodents_tui.core import Game, Level, Status
from rodents_tui.play.auto_moves import rest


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
