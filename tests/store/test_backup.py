import json
import shutil
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rodents_tui.core import Game, History, Level
from rodents_tui.editor.drafts import Draft, drafts_for
from rodents_tui.editor.files import new_document
from rodents_tui.formats import FormatError
from rodents_tui.play.daily import DayWon, days_won, record_day
from rodents_tui.play.endless import EndlessRequest, Run
from rodents_tui.store import backup
from rodents_tui.store.backup import make_backup, read_backup, restore_backup
from rodents_tui.store.games import Origin
from rodents_tui.store.results import Win
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import FILE_NAME, Store
from tests.cli.commands import run

FIXTURES = Path(__file__).parent / "fixtures"
LEVELS = [Level((f"P{'.' * length}F",)) for length in (4, 5, 6)]


class Player:
    """One device's store and settings."""

    def __init__(self, folder):
        self.store = Store(folder, pytest.fail)
        self.settings = SettingsFile(folder / "settings.toml", pytest.fail)

    def backup(self):
        return make_backup(self.store, self.settings)

    def restore(self, data):
        return restore_backup(read_backup(data), self.store, self.settings)

    def begin(self, level, moves):
        history = History(Game(level))
        history.play(moves)
        self.store.games.slot(level).save(history, Origin("shared"))

    def draw(self, key, title):
        document = new_document()
        document.edit(replace(document.level, title=title))
        Draft(self.store.drafts, key).keep(document)

    def drafts(self):
        keys = [summary.key for summary in drafts_for(self.store.drafts, "")]
        return {Draft(self.store.drafts, key).restore().level.title for key in keys}


@contextmanager
def two_players():
    with tempfile.TemporaryDirectory() as folder:
        here, there = Player(Path(folder, "here")), Player(Path(folder, "there"))
        with closing(here.store), closing(there.store):
            for player in (here, there):
                player.store.database.read("PRAGMA synchronous = OFF")
            yield here, there


@pytest.fixture
def players():
    with two_players() as both:
        yield both


levels, small, flags = st.sampled_from(LEVELS), st.integers(1, 4), st.booleans()
wins = st.builds(Win, small.map("r".__mul__), small, small, flags, flags)
days = st.dates(date(2026, 1, 1), date(2026, 1, 3))
progress = st.fixed_dictionaries(
    {
        "wins": st.lists(st.tuples(levels, wins), max_size=5),
        "games": st.dictionaries(levels, small),
        "days": st.dictionaries(days, st.builds(DayWon, small, st.just(2), flags, flags)),
        "drafts": st.dictionaries(st.sampled_from(["a", "a+", "b"]), st.sampled_from("WXYZ")),
        "runs": st.dictionaries(
            st.sampled_from(["easy", "hard"]), st.builds(Run, small, small, small)
        ),
    }
)


def fill(player, made):
    player.store.results.record_all(made["wins"])
    for level, moves in made["games"].items():
        player.begin(level, "r" * moves)
    for day, win in made["days"].items():
        record_day(player.store, day, win)
    for key, title in made["drafts"].items():
        player.draw(key, title)
    for difficulty, endless_run in made["runs"].items():
        endless_run.save(player.store, difficulty)


@settings(max_examples=60)
@given(progress, progress)
def test_restoring_any_backup_into_any_store_loses_nothing_of_either(ours, theirs):
    with two_players() as (here, there):
        fill(here, ours)
        fill(there, theirs)
        data = there.backup()
        here.restore(data)

        for made in (ours, theirs):
            for level, win in made["wins"]:
                records = here.store.results.records(level)
                assert records.moves.rank <= win.rank and records.pushes.push_rank <= win.push_rank
                assert not win.all_coins or records.coins.rank <= win.rank
            for day, win in made["days"].items():
                kept = days_won(here.store)[day]
                assert (kept.assisted, kept.moves) <= (win.assisted, win.moves)
                assert kept.counts >= win.counts
            for difficulty, endless_run in made["runs"].items():
                assert Run.of(here.store, difficulty).number >= endless_run.number
        assert here.drafts() == {*ours["drafts"].values(), *theirs["drafts"].values()}
        for level, moves in (theirs["games"] | ours["games"]).items():
            assert here.store.games.slot(level).load().game.moves == moves

        once = here.backup()
        assert here.restore(data).startswith("The backup has nothing new.")
        assert here.backup() == once


def test_of_two_games_and_two_settings_those_here_stay_and_it_says_so(players):
    here, there = players
    for player, moves, theme in (here, "r", "light"), (there, "rr", "high-contrast"):
        player.begin(LEVELS[0], moves)
        player.settings.change("theme", theme)
    there.begin(LEVELS[1], "r")
    assert here.restore(there.backup()) == (
        "Restored 1 unfinished game. For 1 level, the unfinished game already here stays. "
        "The settings already here stay."
    )
    assert here.settings.current.theme == "light"


def test_settings_come_into_force_where_there_were_none(players):
    here, there = players
    there.settings.change("theme", "light")
    assert here.restore(there.backup()) == "Restored the settings."
    assert (here.settings.current.theme, here.settings.text()) == ("light", there.settings.text())


def test_a_further_run_brings_its_own_puzzles(players):
    here, there = players
    for player, number, level in (here, 2, LEVELS[0]), (there, 3, LEVELS[1]):
        Run(seed=number, number=number).save(player.store, "easy")
        for ahead in (0, 1):
            EndlessRequest("easy", number + ahead).keep(player.store, level)
    here.restore(there.backup())
    assert [EndlessRequest("easy", n).made(here.store) for n in (2, 3)] == [None, LEVELS[1]]


def test_a_draft_does_not_multiply_as_backups_go_to_and_fro(players):
    here, there = players
    here.draw("a", "Ours")
    there.draw("a", "Theirs")
    for _ in range(2):
        here.restore(there.backup())
        there.restore(here.backup())
    assert [len(drafts_for(each.store.drafts, "")) for each in players] == [2, 2]


def test_a_restore_that_cannot_reach_the_disk_is_not_called_done(players, tmp_path):
    _, there = players
    there.begin(LEVELS[0], "r")
    (tmp_path / "file").touch()
    with (
        closing(Store(tmp_path / "file", lambda message: None)) as store,
        pytest.raises(FormatError, match=r"not restored: .* cannot be written"),
    ):
        restore_backup(read_backup(there.backup()), store, there.settings)


def test_every_version_of_a_backup_has_a_fixture():
    kept = {path.name for path in (FIXTURES / "backups").iterdir()}
    assert kept == {f"v{number + 1}.json" for number in range(backup.VERSION)}


def test_v1_restores_whole_and_the_command_writes_it_again(home, tmp_path, capsys):
    fixture = FIXTURES / "backups" / "v1.json"
    assert run(capsys, "restore", fixture).out == (
        "Restored 49 wins, 2 unfinished games, 2 daily wins, 1 Endless run, 1 draft, "
        "the settings.\n"
    )
    assert run(capsys, "backup", tmp_path / "again.json").status == 0
    assert read_backup((tmp_path / "again.json").read_bytes()) == read_backup(fixture.read_bytes())
    with closing((player := Player(home)).store):
        assert player.store.games.slot(player.store.games.latest().level).load().cursor == 7
        assert player.drafts() == {"Renamed"}
    assert "already exists" in run(capsys, "backup", tmp_path / "again.json").refusal
    assert "this is a backup" in run(capsys, "check", fixture).refusal


def changed(text, change):
    """Return a backup whose content is wrong, although its checksum is right."""
    document = json.loads(text)
    change(document["progress"])
    return json.dumps(document | {"checksum": backup._checksum(document["progress"])})


def first(table):
    return next(iter(table.values()))


BAD = {
    "cut short": (lambda text: text[: len(text) // 2], "damaged or cut short"),
    "one letter": (lambda text: text.replace('"solution": "r', '"solution": "l', 1), "damaged"),
    "newer": (lambda text: text.replace('backup": 1', 'backup": 9'), "version 9, which is newer"),
    "no version": (lambda text: text.replace('backup": 1', 'backup": "1"'), "damaged"),
    "empty": (lambda text: "", "not a backup"),
    "a pack": (lambda text: '[[level]]\nmap = "PF"', "not a backup"),
    "other JSON": (lambda text: '["rodents-tui backup"]', "not a backup"),
    "no wins": (lambda text: changed(text, lambda it: it.pop("wins")), "damaged"),
    "a bad win": (
        lambda text: changed(text, lambda it: first(it["wins"])["moves"].update(pushes=2**70)),
        "damaged",
    ),
    "a bad game": (
        lambda text: changed(text, lambda it: first(it["games"]).update(steps=7)),
        "damaged",
    ),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_backup_gets_one_message_and_changes_nothing(kind, home, tmp_path, capsys):
    spoil, message = BAD[kind]
    shutil.copytree(FIXTURES / "v1", home)
    text = (FIXTURES / "backups" / "v1.json").read_text(encoding="utf-8")
    (path := tmp_path / "backup.json").write_text(spoil(text), encoding="utf-8")
    assert message in run(capsys, "restore", path).refusal
    assert (home / FILE_NAME).read_bytes() == (FIXTURES / "v1" / FILE_NAME).read_bytes()


def test_a_backup_survives_another_layout_and_encoding():
    data = (FIXTURES / "backups" / "v1.json").read_bytes()
    resaved = json.dumps(json.loads(data), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    assert read_backup(resaved.encode("utf-16")) == read_backup(data)
