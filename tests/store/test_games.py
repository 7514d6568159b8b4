from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings

from rodents_tui.core import Game, History, Level
from rodents_tui.store.codec import level_id
from rodents_tui.store.games import Origin
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store
from tests.core.rooms import levels, move_strings

LEVEL = Level(("P....c.F",), title="Hall")
ORIGIN = Origin("file", "hall.toml", 1)


@pytest.fixture
def store(home):
    store = Store(home, pytest.fail)
    yield store
    store.close()


def played(moves, level=LEVEL):
    history = History(Game(level))
    for action in moves:
        history.play(action)
    return history


@settings(suppress_health_check=list(HealthCheck))
@given(levels(), move_strings, move_strings)
def test_a_save_keeps_every_step_however_it_grew(store, level, first, then):
    slot, history = store.games.slot(level), played(first, level)
    slot.save(history, ORIGIN)
    history.go_to(history.cursor // 2)
    history.play(then, assisted=True)
    history.restart()
    history.undo()
    slot.save(history, ORIGIN)
    loaded = store.games.slot(level).load()
    assert (loaded.steps, loaded.cursor) == (history.steps, history.cursor)
    assert loaded.game.capture() == history.game.capture()
    assert store.games.latest().level == level


def test_a_level_is_known_by_its_content():
    assert level_id(replace(LEVEL, title="Other", hint="Go", solution="7r")) == level_id(LEVEL)
    assert level_id(replace(LEVEL, pellets=1)) != level_id(LEVEL)


def test_two_copies_on_one_level_never_mix_their_steps(store, home):
    other = Store(home, pytest.fail)
    mine, theirs = store.games.slot(LEVEL), other.games.slot(LEVEL)
    history = played("rr")
    mine.save(history, ORIGIN)
    theirs.save(played("rlrlr"), ORIGIN)
    history.play("r")
    mine.save(history, ORIGIN)
    assert other.games.slot(LEVEL).load().steps == history.steps
    other.close()


def test_a_finished_game_is_forgotten(store):
    slot = store.games.slot(LEVEL)
    slot.save(played("r"), ORIGIN)
    slot.clear()
    assert (slot.load(), store.games.latest(), store.games.ids()) == (None, None, set())


def test_the_best_win_is_the_player_s_own_shortest_and_keeps_any_coins(store):
    for win in Win("rrrrr", all_coins=True), Win("rrr", seed=2**64 - 1), Win("r", assisted=True):
        store.results.record(LEVEL, win)
    assert store.results.best(LEVEL) == Win("rrr", seed=2**64 - 1, all_coins=True)


def test_notes_list_the_latest_first_whatever_their_keys(store):
    for key in "a", "bad \udcff name", "a":
        store.recent.put(key, [key])
    assert list(store.recent.all().items()) == [
        ("a", ["a"]),
        ("bad \udcff name", ["bad \udcff name"]),
    ]
