"""What a piece from another package can do, with no change to this one."""

from dataclasses import replace

import pytest

from rodents_tui.core import Direction, Game, History, Move, Outcome, Position, Status, Turn
from rodents_tui.core.lookahead.foresight import fatal_actions
from rodents_tui.core.lookahead.routes import push_route, walk_route
from tests.core.outside import Mat, outside


def after(drawing, moves):
    game = Game(outside(drawing))
    game.play_all(moves)
    return game


@pytest.mark.parametrize(
    ("drawing", "moves", "result"),
    [
        ("P~~..", "r", ".~~P."),
        ("P~~#.", "r", ".~P#."),
        ("PB~~..", "r", ".P~~B."),
        ("P~B..", "r", ".~PB."),
        ("P#.~~H", "w", "P#H~~."),
        ("P" + "~" * 198 + ".", "r", "." + "~" * 198 + "P"),
        ("P>.", "rrl", ".>P"),
        (".>BP", "l", ".>BP"),
        ("P%#%.", "rr", ".%#%P"),
        ("PB%#%", "r", ".P%#B"),
        ("PB0.", "r", ".P.."),
        ("P0.", "r", "P0."),
        ("P#G..", "ww", "P#..G"),
    ],
    ids=lambda value: value[:12],
)
def test_it_plays_by_its_own_rule_and_can_be_undone(drawing, moves, result):
    history = History(Game(outside(drawing)))
    start = history.game.capture()
    history.play(moves)
    assert str(history.game.board) == result
    history.undo()
    assert (str(history.game.board), history.game.capture()) == (drawing, start)


def test_a_refused_move_leaves_no_push_behind_but_keeps_the_bump():
    game = after("PBm..", "r")
    events = game.play("r")
    assert str(game.board) == ".PB.."
    assert [event.reason for event in events] == ["Keep off."]
    assert (game.board.find(Mat)[0].tries, game.pushes) == (1, 1)


def test_a_bump_that_changes_a_piece_is_counted_so_that_its_win_replays():
    history = History(Game(outside("PXF")))
    history.play("lrrrr")
    assert history.moves == "rrrr"
    assert after("PXF", history.moves).status is Status.WON


def test_a_death_is_put_down_to_its_cause():
    game = after("P^F", "r")
    assert (game.status, game.outcome) == (Status.LOST, Outcome.PERISHED)
    assert game.cause == "The spikes killed you."
    assert "rodent" not in game.outcome.reason
    assert fatal_actions(after("P^F", "")) == {"r"}


def test_a_click_walks_round_ice_and_through_a_gate_only_its_way():
    assert walk_route(after("P~..\n....", ""), Position(2, 0)) == "drru"
    assert walk_route(after("P>.\n...", ""), Position(2, 0)) == "rr"
    assert walk_route(after(".>P\n...", ""), Position(0, 0)) == "dllu"
    assert walk_route(after(".>P", ""), Position(0, 0)) is None


def test_a_click_pushes_through_a_gate_only_its_way():
    assert push_route(after("PB>.", ""), Position(1, 0), Position(3, 0)) == "rr"
    assert push_route(after(".>BP", ""), Position(2, 0), Position(0, 0)) is None


def test_a_move_that_is_taken_back_has_pushed_nothing():
    game = after("PBm..", "r")
    move = Move(Turn(game), game.player, Direction.RIGHT)
    assert (move.attempt(), move.pushed) == (False, False)


def test_a_piece_is_not_told_of_a_mover_that_has_been_carried_off():
    level = replace(outside("P"), grid=("P %+^ # %",))
    game = Game(level)
    game.play("r")
    assert (game.status, game.player.position) == (Status.PLAYING, Position(3, 0))
