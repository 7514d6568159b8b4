"""A damaged save is set aside with a message, whichever version wrote it."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from rodents_tui.core import Level
from rodents_tui.play.resuming import note_next, stage_to_continue
from rodents_tui.play.stages import Stage
from rodents_tui.store.codec import level_id
from rodents_tui.store.games import Origin
from rodents_tui.store.store import FILE_NAME, Store
from tests.store.test_fixtures import EVERYTHING, FIXTURES, SMALL

NAME = level_id(EVERYTHING)
VERSIONS = ["v1", "v2"]


def execute(home, statement):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


def launch(home):
    """Do with the store what Continue and the picker do; return the saved game and the messages."""
    messages = []
    with closing(Store(home, messages.append)) as store:
        store.results.all()
        latest = store.games.latest()
        assert not (latest and latest.level.errors())
        if history := store.games.slot(EVERYTHING).load():
            for index in range(len(history.steps)):
                history.go_to(index)
                history.game.play("r")
    return history, messages


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize(
    "change",
    [
        "games SET level = replace(level, '#Pc', '#Qc') WHERE",
        "games SET level = replace(level, '#Pc', '#.c') WHERE",
        "games SET level = CAST(x'ff' AS TEXT) WHERE",
        "games SET cursor = 70 WHERE",
        "games SET cursor = -1 WHERE",
        "games SET origin = '{' WHERE",
        """steps SET step = replace(step, '"P"', '"B"') WHERE number = 1 AND""",
        """steps SET step = replace(step, '"K",7', '"K",70') WHERE number = 0 AND""",
        """steps SET step = replace(step, '["r"', '["s"') WHERE number = 2 AND""",
    ],
)
def test_a_damaged_game_is_set_aside_once_and_the_rest_stays(home, version, change):
    shutil.copytree(FIXTURES / version, home)
    execute(home, f"UPDATE {change} level_id = '{NAME}'")
    counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM steps)"
    before = execute(home, counts)
    history, (message,) = launch(home)
    assert history is None
    assert "set aside" in message
    assert launch(home) == (None, [])
    assert execute(home, counts) == before
    with closing(Store(home, pytest.fail)) as store:
        assert store.games.latest() and store.results.best(SMALL)
        assert NAME not in store.games.ids()


def test_a_damaged_win_is_set_aside_and_the_level_stays_cleared(home):
    shutil.copytree(FIXTURES / "v2", home)
    execute(home, "UPDATE wins SET seed = 'x' WHERE record = 'moves'")
    assert ["set aside" in message for message in launch(home)[1]] == [True]
    with closing(Store(home, pytest.fail)) as store:
        assert store.results.best(SMALL).solution == "rrrrr"


@pytest.mark.parametrize("version", VERSIONS)
def test_no_flipped_bit_crashes(tmp_path, version):
    data = (FIXTURES / version / FILE_NAME).read_bytes()
    chance = random.Random(1)
    noticed = 0
    for place in chance.sample([place for place, byte in enumerate(data) if byte], 25):
        damaged = bytearray(data)
        damaged[place] ^= 1 << chance.randrange(8)
        (home := tmp_path / str(place)).mkdir()
        (home / FILE_NAME).write_bytes(damaged)
        noticed += bool(launch(home)[1])
    assert noticed


def test_continue_passes_over_a_next_level_that_has_lost_its_player(store):
    note_next(store, Stage(Level(("..F",)), Origin("shared")))
    assert stage_to_continue(store).origin == Origin("campaign", "campaign", 1)
