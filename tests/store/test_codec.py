import sys
from contextlib import closing
from dataclasses import replace
from enum import Enum

import pytest

from rodents_tui.core import LEGEND, Box, Game, History, Level
from rodents_tui.store.codec import ValueCodec
from rodents_tui.store.games import Origin
from rodents_tui.store.store import Store
from tests.store import outside
from tests.store.test_games import played

ORIGIN = Origin("file")


def reloaded(store, history):
    level = history.game.level
    store.games.slot(level).save(history, ORIGIN)
    return store.games.slot(level).load()


def test_outside_pieces_come_back_equal_and_of_the_same_types(store):
    history = played("rrl", outside.LEVEL)
    loaded = reloaded(store, history)
    assert loaded.steps == history.steps
    assert repr(loaded.steps) == repr(history.steps)  # A Position is equal to a plain tuple.
    kinds = {piece.kind for piece in loaded.state.pieces}
    assert kinds >= {Box, outside.Crate, outside.Diary, outside.Spark}


def test_classes_that_share_a_name_are_told_apart_by_the_legend(store):
    one, other = (type("Twin", (Box,), {}) for _ in range(2))
    history = played("r", Level(("P.12.F",), legend={**LEGEND, "1": (one,), "2": (other,)}))
    assert reloaded(store, history).steps == history.steps


def test_a_class_made_in_a_function_is_found():
    class Local(Enum):
        ONE = 1

    assert ValueCodec(LEGEND).decode(ValueCodec(LEGEND).encode(Local.ONE)) is Local.ONE


@pytest.mark.parametrize(
    "data",
    [
        {"enum": ["trap:Trap", "ONE"]},
        {"kind": "trap:Trap"},
        {"kind": "builtins:dict"},
        {"dataclass": ["builtins:dict", {}]},
    ],
)
def test_a_name_in_a_file_imports_nothing_and_builds_nothing_else(data, tmp_path, monkeypatch):
    (tmp_path / "trap.py").write_text("import enum\nTrap = enum.Enum('Trap', 'ONE')", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises((LookupError, TypeError)):
        ValueCodec(LEGEND).decode(data)
    assert "trap" not in sys.modules


def test_a_value_with_no_stored_form_is_reported_once(home):
    game = Game(outside.LEVEL)
    game.board.add(outside.Diary(held=1j), game.player.position._replace(x=4))
    messages = []
    with closing(Store(home, messages.append)) as store:
        assert reloaded(store, History(game)) is reloaded(store, History(game)) is None
    assert messages == ["This game can't be saved: a piece holds a value of type complex."]


def test_a_game_whose_piece_is_missing_is_kept_and_passed_over(home):
    messages = []
    plain = replace(outside.LEVEL, rows=("P..F",))
    with closing(Store(home, messages.append)) as store:
        reloaded(store, played("r", plain))
        reloaded(store, played("r", outside.LEVEL))
        assert store.games.latest().level == plain
        assert store.games.slot(outside.LEVEL).load().moves == "r"
    assert ["'Y'" in message for message in messages] == [True]
