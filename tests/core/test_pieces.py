"""Each piece's own rule, met as the engine meets it: whom it accepts, and whom it refuses."""

import pytest

from rodents_tui.core import (
    Collected,
    Compacted,
    Direction,
    Flipped,
    IllegalValueError,
    Outcome,
    Position,
    Unlocked,
)
from tests.core.rooms import approach, at, game_of

MOVERS = "PBrbKHR"


def meeting(mover, piece, **settings):
    """Return a game in which the mover is about to step right into the piece, and that move."""
    player = "..." if "P" in (mover, piece) else "..P"
    game = game_of(f"{mover}{piece}.", player, **settings)
    return game, at(game, 1), approach(game, at(game, 0))


@pytest.mark.parametrize("mover", MOVERS)
def test_a_door_takes_only_a_key(mover):
    game, _, move = meeting(mover, "D")
    opened = move.attempt()
    assert opened == (mover == "K")
    assert game.board.rows()[0] == ("..." if opened else f"{mover}D.")
    assert move.turn.events == ([Unlocked(Position(1, 0), Position(0, 0))] if opened else [])


@pytest.mark.parametrize("mover", MOVERS)
def test_a_ready_compactor_takes_only_boxes_and_hunters(mover):
    game, compactor, move = meeting(mover, "T", cooldown=4)
    consumed = move.attempt()
    assert consumed == (mover in "BrbH")
    assert (move.mover not in game.board) == consumed
    assert compactor.cooldown == (4 if consumed else 0)
    assert [type(event) for event in move.turn.events] == [Compacted] * consumed


@pytest.mark.parametrize("cooldown", [1, -1])
def test_a_compactor_that_is_not_ready_takes_nothing(cooldown):
    game, compactor, move = meeting("B", "T", start_cooldowns=(cooldown,))
    assert not compactor.consume(move)
    assert not move.attempt()
    assert game.board.rows()[0] == "BT."


@pytest.mark.parametrize(("before", "after"), [(3, 2), (1, 0), (0, 0)])
def test_a_compactor_cools_by_one(before, after):
    game = game_of("PT", start_cooldowns=(before,))
    at(game, 1).update(game)
    assert at(game, 1).cooldown == after


def test_a_compactor_raises_on_a_negative_cooldown_until_it_is_corrected():
    game = game_of("PT", start_cooldowns=(-3,))
    with pytest.raises(IllegalValueError, match="cooldown -3"):
        at(game, 1).update(game)
    at(game, 1).value_correction()
    assert at(game, 1).is_ready


@pytest.mark.parametrize("mover", MOVERS)
def test_a_coin_lets_anyone_in_but_rodents_leave_it(mover):
    game, coin, move = meeting(mover, "c")
    assert move.attempt()
    taken = mover not in "HR"
    assert (game.coins, coin not in game.board) == (taken, taken)
    assert move.turn.events[:-1] == [Collected(Position(1, 0))] * taken


@pytest.mark.parametrize("mover", MOVERS)
def test_only_the_player_takes_a_flag(mover):
    game, _, move = meeting(mover, "F")
    assert move.attempt() == (mover == "P")
    assert game.outcome == (Outcome.FLAG_TAKEN if mover == "P" else None)


@pytest.mark.parametrize(("obstacle", "word"), [("H", "rodent"), ("R", "rodent"), ("o", "pad")])
def test_a_flag_is_shut_while_work_is_left(obstacle, word):
    game = game_of(f"PF{obstacle}")
    move = approach(game, game.player)
    assert not move.attempt()
    assert word in move.reason


@pytest.mark.parametrize("mover", MOVERS)
def test_a_switch_is_solid_and_flips_only_for_the_player(mover):
    game, _, move = meeting(mover, "S")
    assert not move.attempt()
    assert game.switch_on == (mover == "P")
    assert move.turn.events == [Flipped(Position(1, 0), True)] * (mover == "P")


def test_a_switch_shows_the_state_once_it_updates():
    game = game_of("PS")
    game.switch_on = True
    assert not at(game, 1).on
    at(game, 1).update(game)
    assert at(game, 1).on


@pytest.mark.parametrize("mover", "PBKH")
@pytest.mark.parametrize("piece", "BK")
def test_boxes_and_keys_give_way_to_a_straight_push(mover, piece):
    _, pushed, move = meeting(mover, piece)
    assert move.attempt()
    assert (pushed.position, pushed.facing) == (Position(2, 0), Direction.RIGHT)


@pytest.mark.parametrize("piece", "BK")
def test_they_refuse_a_diagonal_push_and_a_blocked_one(piece):
    game = game_of("H..", f"P{piece}#", "...")
    assert not approach(game, at(game, 0), Direction.DOWN_RIGHT).attempt()
    assert not approach(game, game.player).attempt()
    assert game.board.rows()[1] == f"P{piece}#"


@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize("piece", "rb")
def test_a_colour_box_moves_in_one_switch_state(piece, on):
    game, _, move = meeting("P", piece)
    game.switch_on = on
    assert move.attempt() == (on == (piece == "r"))


@pytest.mark.parametrize(
    ("piece", "accepted", "refused"), [("P", "HR", "BK"), ("H", "HR", "PBK"), ("R", "PHR", "BK")]
)
def test_who_may_share_a_cell_with_a_character(piece, accepted, refused):
    for mover in accepted + refused:
        _, _, move = meeting(mover, piece)
        assert move.attempt() == (mover in accepted), mover


@pytest.mark.parametrize("piece", "# ")
@pytest.mark.parametrize("mover", MOVERS)
def test_walls_stop_everyone(mover, piece):
    _, _, move = meeting(mover, piece)
    assert not move.attempt()


@pytest.mark.parametrize("mover", MOVERS)
@pytest.mark.parametrize("piece", "BrKDcFSTHR")
def test_the_released_interact_gives_the_answer_that_a_move_does(mover, piece):
    game, _, move = meeting(mover, piece)
    older_game, met, older_move = meeting(mover, piece)
    assert met.interact(older_move) == move.attempt()
    assert older_move.reason == move.reason
    assert older_move.turn.events == move.turn.events[: len(older_move.turn.events)]
    assert (older_game.coins, older_game.switch_on) == (game.coins, game.switch_on)


def test_characters_are_compared_by_value():
    one, other = game_of("PHR*"), game_of("PHR*")
    assert [at(one, x) for x in range(4)] == [at(other, x) for x in range(4)]
    assert at(one, 1) != at(game_of("PR"), 1)
