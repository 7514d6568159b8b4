import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rodents_tui.core import Game, History, Level
from rodents_tui.store.codec import StepCodec, decode_level, difference, encode_level, level_id
from rodents_tui.store.games import Origin
from rodents_tui.store.store import Store
from tests.core.rooms import levels, move_strings
from tests.third_party import ROOT

LEVEL = Level(("P....c.F",), title="Hall")
ORIGIN = Origin("file", "hall.toml", 1)


def played(moves, level=LEVEL):
    history = History(Game(level))
    for action in moves:
        history.play(action)
    return history


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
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


def test_a_word_level_is_known_by_its_words_its_stacks_and_its_nature():
    grids = ["P BOX F", "P KEY F", "P+c BOX F", "P . F"]
    levels = [*map(Level.from_grid, grids), Level.from_grid(grids[0], nature=False)]
    assert len({*map(level_id, levels), level_id(Level(("P.F",)))}) == 6
    same = Level.from_grid("c+P   BOX F", scenery="cellar", par=3)
    assert level_id(same) == level_id(levels[2])


def test_every_recorded_word_game_is_kept_whole():
    lines = (ROOT / "tests/core/cases/words.jsonl").read_text(encoding="utf-8").splitlines()
    for case in map(json.loads, lines[::4]):
        table = case["level"]
        level = Level.from_grid(table["grid"], nature=table.get("nature", True), pellets=2)
        assert decode_level(encode_level(level)) == level
        steps = played(case["moves"], level).steps
        texts = map(StepCodec(level).encode, steps, [None, *steps])
        assert StepCodec(level).decode(texts) == steps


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


@pytest.mark.parametrize("filler", "c*")
def test_a_step_costs_what_changed_in_it(filler):
    level = Level(("H.........", "#" * 10, *[filler * 10] * 30, "P........F"))
    steps, codec = played("rrllrrll", level).steps, StepCodec(level)
    texts = [
        codec.encode(step, before) for before, step in zip([None, *steps], steps, strict=False)
    ]
    assert max(map(len, texts[1:])) < 150
    first, *_, last = codec.decode(texts)
    assert len({*map(id, first.state.pieces)} & {*map(id, last.state.pieces)}) >= 300


def test_walking_over_a_heap_does_not_store_the_heap_again():
    level = Level(("P.F",), pellets=None)
    *_, before, step = played("p" * 50 + "rl", level).steps
    assert len(StepCodec(level).encode(step, before)) < 150


@given(st.lists(st.integers(0, 5)), st.lists(st.integers(0, 5)))
def test_a_difference_turns_any_sequence_into_any_other(old, new):
    removed, added = difference(old, new, lambda item: (item,))
    kept = [item for place, item in enumerate(old) if place not in removed]
    assert kept == [item for place, item in enumerate(new) if place not in added]


def test_notes_list_the_latest_first_whatever_their_keys(store):
    for key in "a", "bad \udcff name", "a":
        store.recent.put(key, [key])
    assert list(store.recent.all().items()) == [
        ("a", ["a"]),
        ("bad \udcff name", ["bad \udcff name"]),
    ]
