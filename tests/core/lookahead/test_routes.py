import pytest

from rodents_tui.core import Position, Status
from rodents_tui.core.lookahead.routes import follow, push_route, walk_route
from tests.core.rooms import game_of


def test_a_walk_goes_round_boxes_and_bumps_a_solid_goal():
    assert walk_route(game_of("PB.S", "...#"), Position(3, 0)) == "drrur"


def test_there_is_no_walk_through_a_wall():
    assert walk_route(game_of("P#.F"), Position(2, 0)) is None


def test_a_push_turns_corners():
    game = game_of(".....", "PB...", ".....", "...o.")
    game.play_all(push_route(game, Position(1, 1), Position(3, 3)))
    assert (game.status, game.pushes, game.moves) == (Status.WON, 4, 6)


@pytest.mark.parametrize("row", ["PBB..", "PB#..", "BP..."])
def test_a_push_that_needs_more_than_that_box_is_refused(row):
    assert push_route(game_of(row), Position(row.index("B"), 0), Position(3, 0)) is None


def test_a_key_can_be_sent_into_a_door():
    assert push_route(game_of("PK.D"), Position(1, 0), Position(3, 0)) == "rr"


def test_following_stops_before_a_fatal_step():
    game = game_of("P.....H")
    game.play_all(follow(game, "rrrrr"))
    assert (game.moves, game.status) == (2, Status.PLAYING)


def test_following_stops_at_a_step_that_fails():
    assert list(follow(game_of("Pr.."), "rr")) == ["r"]


def test_only_a_single_step_goes_into_a_wanderer_s_reach():
    assert list(follow(game_of("P.R"), "rr")) == []
    assert list(follow(game_of("P.R"), "r")) == ["r"]
