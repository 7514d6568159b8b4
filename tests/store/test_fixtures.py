"""What each format version stored must open whole, for good. See `fixtures/`."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from rodents_tui.core import Game, Level, Pack, Room, Status
from rodents_tui.editor.drafts import Draft, drafts_for
from rodents_tui.formats import decode_share, load
from rodents_tui.formats.loading import load_contents
from rodents_tui.play.daily import DayWon, days_won
from rodents_tui.play.endless import EndlessRequest, Run
from rodents_tui.store import schema
from rodents_tui.store.results import Records, Win
from rodents_tui.store.settings import Settings, SettingsFile
from rodents_tui.store.store import FILE_NAME, Store
from rodents_tui.ui.app import RodentsApp
from tests.store import outside
from tests.ui.driving import press, see

FIXTURES = Path(__file__).parent / "fixtures"
TEAM = "The rodents-tui team"
SMALL = Level(("#####", "#PBo#", "#####"), "Small", TEAM, push_limit=1, solution="r")
EVERYTHING = Level(
    (
        " ###########",
        "#PcB.T.KD#H#",
        "#...S.rb.###",
        "#*.oO...F#R#",
        "############",
    ),
    title="Everything",
    author=TEAM,
    hint="One of each.",
    pellets=2,
    cooldown=5,
    start_cooldowns=(1,),
    push_limit=2,
    seed=9,
    about=("push", "key"),
    lesson=True,
)

WORDS = Level.from_grid(
    """
    WALL IS   PUSH .    BOX  IS  KEY
    FIRE IS   KILL .    .    .   .
    P+o  #    .    f    .    B   .
    .    V    .    .    GOO  .   _
    """,
    title="Words",
    scenery="cellar",
    par=9,
)
WORD_MOVES = "rrr"
VERBS = Level.from_grid(
    """
    RAT LOVES VOLE  .  VOLE FEARS BOX
    H   .     .     V  .    .     B
    .   .     .     P  .    .     F
    """,
    title="Verbs",
    hint="Watch the rat.",
    more_hints=("It follows the vole.", "The vole avoids the box."),
    about=("love", "RAT LOVES VOLE"),
)


@pytest.fixture
def v1(home):
    """Return the player's folder, holding a copy: opening a store may migrate it."""
    return shutil.copytree(FIXTURES / "v1", home)


@pytest.fixture
def store(v1):
    store = Store(v1, pytest.fail)
    yield store
    store.close()


def after(level, moves, seed=None):
    game = Game(level, seed=seed)
    game.play_all(moves)
    return game


def test_every_version_of_the_store_has_a_fixture():
    kept = {path.parent.name for path in FIXTURES.glob("*/progress.sqlite3")}
    assert kept == {f"v{number + 1}" for number in range(schema.VERSION)}


def test_v1_wins_still_belong_to_campaign_levels(store):
    wins = [(level, store.results.best(level)) for level in load("campaign").levels]
    assert sum(after(level, win.solution).status is Status.WON for level, win in wins if win) == 48


def test_v1_win_keeps_every_field(store):
    assert store.results.best(SMALL) == Win("r", 1, 2**64 - 1, assisted=True)


def test_v1_game_keeps_its_position_undo_and_redo(store):
    history = store.games.slot(EVERYTHING).load()
    assert history.state == after(EVERYTHING, "rrrdpru").capture()
    history.redo()
    assert history.state == after(EVERYTHING, "rrrdprul").capture()
    history.go_to(0)
    assert history.state == after(EVERYTHING, "").capture()


def test_v1_win_holds_both_records(store):
    win = Win("r", 1, 2**64 - 1, assisted=True)
    assert store.results.records(SMALL) == Records(win, win)


def test_v1_coin_medal_is_kept_until_its_moves_are_known(v1):
    with closing(sqlite3.connect(v1 / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE results SET all_coins = 1 WHERE assisted")
    with closing(Store(v1, pytest.fail)) as store:
        assert store.results.best(SMALL).all_coins
        store.results.record(SMALL, Win("lr", all_coins=True))
        assert store.results.records(SMALL).coins == Win("lr")


def test_v1_game_can_be_played_on_and_saved(store):
    slot = store.games.slot(EVERYTHING)
    history = slot.load()
    history.play("l")
    slot.save(history, store.games.latest().origin)
    assert store.games.slot(EVERYTHING).load().steps == history.steps


def test_v1_classic_game_keeps_its_chance(store):
    level = Room(9, 9, 3).level()
    history = store.games.slot(level).load()
    history.play("w")
    assert history.state == after(level, "plw", seed=7).capture()


def test_v1_daily_and_endless_progress(store):
    assert days_won(store) == {
        date(2026, 12, 23): DayWon(20, 18, assisted=False, counts=True),
        date(2026, 12, 24): DayWon(16, 16, assisted=False, counts=True),
    }
    assert Run.of(store, "normal") == Run(seed=41, number=3, cleared=2)
    assert EndlessRequest("normal", 3).made(store) == SMALL


def test_v1_files_and_draft(store):
    assert store.recent.all() == {"pack.toml": "Fixture é"}
    assert store.starts.get("map.csv") == [1, 2]
    (summary,) = drafts_for(store.drafts, "pack.toml")
    document = Draft(store.drafts, summary.key).restore()
    assert document.entries[0].level == EVERYTHING
    assert (document.level.title, document.level.rows) == ("Renamed", SMALL.rows)


def test_v1_settings(v1):
    settings = SettingsFile(v1 / "settings.toml", pytest.fail).current
    assert settings == Settings("light", "4x4", False, False, True, {"undo": ("u", "backspace")})


def test_v1_pack(v1):
    assert load(v1 / "pack.toml") == Pack((EVERYTHING, SMALL), "Fixture é", TEAM)


def test_v1_share_code(v1):
    assert decode_share((v1 / "share.txt").read_text(encoding="ascii")) == EVERYTHING


def test_v2_pack():
    contents = load_contents(FIXTURES / "v2" / "pack.toml")
    vole = Level(("PV*", "fgt", "vuF"), "Vole", TEAM, about=("flee",), scenery="lab")
    solved = replace(SMALL, scenery="lab", nature=False)
    assert contents.pack == Pack((replace(WORDS, author=TEAM), vole, solved), "Fixture é", TEAM)
    assert contents.solutions_of(2) == ("r", "lr")


def test_v2_draft(home):
    with closing(Store(home, pytest.fail)) as store:
        notes = json.loads((FIXTURES / "v2" / "draft.json").read_text(encoding="utf-8"))
        for key, note in notes.items():
            store.drafts.put(key, note)
        (summary,) = drafts_for(store.drafts, "words.json")
        document = Draft(store.drafts, summary.key).restore()
    assert [entry.level for entry in document.entries] == [replace(WORDS, nature=False), SMALL]
    assert (document.source.pack.levels[0], document.source.left_out) == (WORDS, ("notes",))


def test_v2_share_code():
    assert decode_share((FIXTURES / "v2" / "share.txt").read_text(encoding="ascii")) == WORDS


@pytest.fixture
def v2(home):
    with closing(Store(shutil.copytree(FIXTURES / "v2", home), pytest.fail)) as store:
        yield store


def test_v2_records(v2):
    assert v2.results.records(SMALL) == Records(
        Win("rrr", 3, 2**64 - 1), Win("rrrrr", 1), Win("rrrrrrr", 2)
    )


def test_v2_game_keeps_its_position_undo_and_redo(v2):
    assert v2.games.latest().level == EVERYTHING
    history = v2.games.slot(EVERYTHING).load()
    assert history.cursor == 7
    assert [step.state for step in history.steps] == [
        after(EVERYTHING, "rrrdprul"[:count]).capture() for count in range(9)
    ]


def test_v2_word_game_keeps_its_words_walls_and_loss(v2):
    history = v2.games.slot(WORDS).load()
    assert [step.state for step in history.steps] == [
        after(WORDS, WORD_MOVES[:count]).capture() for count in range(4)
    ]
    assert "WALL IS PUSH" in history.game.sentences
    assert history.game.status is Status.LOST and history.game.cause


def test_v2_game_keeps_the_attributes_of_an_outside_piece(v2):
    history = v2.games.slot(outside.LEVEL).load()
    assert repr(history.state) == repr(after(outside.LEVEL, "rr").capture())


def test_v3_pack():
    assert load(FIXTURES / "v3" / "pack.toml") == Pack((VERBS,))


def test_v3_share_code():
    level = decode_share((FIXTURES / "v3" / "share.txt").read_text(encoding="ascii"))
    assert level == replace(VERBS, more_hints=(), about=("love",))


def test_v3_game_and_draft_keep_verbs_hints_and_sentences(home):
    with closing(Store(shutil.copytree(FIXTURES / "v3", home), pytest.fail)) as store:
        assert store.games.latest().level == VERBS
        assert store.games.slot(VERBS).load().state == after(VERBS, "lw").capture()
        (summary,) = drafts_for(store.drafts, "")
        assert Draft(store.drafts, summary.key).restore().level == VERBS


def test_a_level_that_gains_hints_or_rules_keeps_its_wins_and_its_game(v2):
    helped = {"more_hints": ("Go.",), "about": ("BOX IS KEY",)}
    assert v2.results.best(replace(SMALL, **helped)).solution == "rrr"
    assert v2.games.slot(replace(EVERYTHING, **helped)).load().cursor == 7


async def test_continue_resumes_the_v1_game(v1):
    async with RodentsApp().run_test() as pilot:
        await see(pilot, "Continue")
        await press(pilot, "enter")
        assert "Moves 7" in await see(pilot, "1. Everything")
        assert "Moves 6" in await press(pilot, "backspace")
