"""A piece from another package may raise in any hook. The game survives, and names the piece."""

from dataclasses import dataclass

import pytest

from rodents_tui.core import (
    LEGEND,
    Character,
    Consumable,
    Corrected,
    Direction,
    Entity,
    Game,
    History,
    HookFailed,
    IllegalValueError,
    Interactable,
    Layer,
    Level,
    Move,
    Moved,
    Updatable,
)
from rodents_tui.core.guard import fault_of
from rodents_tui.core.lookahead.foresight import fatal_actions


def slip(self, *arguments):
    self.tries += 1
    raise ZeroDivisionError("division by zero")


@dataclass(eq=False)
class Tile(Entity):
    symbol = "%"
    name = "tile"
    layer = Layer.FLOOR
    solid = False
    tries: int = 0


def game_with(drawing, *bases, **members):
    kind = type("Faulty", (Tile, *bases), members)
    return Game(Level.from_map(drawing, legend={**LEGEND, "%": (kind,)}))


def yes(self, move):
    return True


ANSWERS = {
    "refusal": ((), {"refusal": slip}),
    "on_bump": ((), {"on_bump": slip, "solid": True}),
    "make_room": ((), {"make_room": slip}),
    "on_arrival": ((), {"on_arrival": slip}),
    "accepts": ((Consumable,), {"accepts": slip, "consume": yes}),
    "consume": ((Consumable,), {"accepts": yes, "consume": slip}),
    "interact": ((Interactable,), {"interact": slip}),
}


@pytest.mark.parametrize("hook", ANSWERS)
@pytest.mark.parametrize("drawing", ["PB%.", "cP#%H"], ids=["pushed box", "hunter"])
def test_a_hook_that_answers_a_mover_takes_the_whole_turn_back(hook, drawing):
    bases, members = ANSWERS[hook]
    game = game_with(drawing, *bases, **members)
    before = game.capture()
    with pytest.raises(ZeroDivisionError) as raised:
        game.play("l" if "H" in drawing else "r")
    assert game.capture() == before
    assert str(fault_of(raised.value)) == (
        f"The piece 'tile' failed in {hook}: ZeroDivisionError: division by zero"
    )


def test_a_hook_with_the_wrong_parameters_is_blamed_too():
    game = game_with("P%", make_room=lambda self: None)
    with pytest.raises(TypeError) as raised:
        game.play("r")
    assert fault_of(raised.value).hook == "make_room"


def test_an_error_of_no_piece_has_no_fault():
    with pytest.raises(ValueError, match="not a valid Action") as raised:
        game_with("P%").play("x")
    assert fault_of(raised.value) is None


def illegal(self, game):
    self.tries += 1
    raise IllegalValueError("tries", self.tries)


def step_then_slip(self, turn):
    Move(turn, self, Direction.RIGHT).attempt()
    slip(self)


@pytest.mark.parametrize(
    ("hook", "base", "members"),
    [
        ("update", Updatable, {"update": slip, "value_correction": slip}),
        ("value_correction", Updatable, {"update": illegal, "value_correction": slip}),
        ("move", Character, {"move": step_then_slip}),
    ],
)
def test_a_failed_own_act_is_undone_and_the_turn_stands(hook, base, members):
    game = game_with("P.%.", base, **members)
    moved, failed = game.play("r")
    assert (str(game.board), game.moves, game.board.find(Tile)[0].tries) == (".P%.", 1, 0)
    assert (type(moved), type(failed), failed.hook) == (Moved, HookFailed, hook)
    assert isinstance(failed, Corrected)  # So it is one of the `errors` of a replay.
    assert failed.message.startswith(f"The piece 'tile' failed in {hook}: ZeroDivisionError")


def test_the_turns_before_a_failed_one_are_kept_in_the_history():
    history = History(game_with("P.%", on_arrival=slip))
    with pytest.raises(ZeroDivisionError):
        history.play("rr")
    assert (history.moves, history.state) == ("r", history.game.capture())


def test_looking_ahead_and_drawing_do_not_raise():
    game = game_with("P%", refusal=slip, pose=slip)
    assert fatal_actions(game) == set()
    assert game.rule_of(game.board.find(Tile)[0]).pose(game) == ""


def test_a_refusal_that_is_not_text_still_gives_a_reason():
    (blocked,) = game_with("P%", refusal=yes).play("r")
    assert blocked.reason == "A tile is in the way."
