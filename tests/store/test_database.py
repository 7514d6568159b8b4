import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from unittest.mock import Mock

import pytest

from rodents_tui.store import database
from rodents_tui.store.store import FILE_NAME, Store


def visit(home, **notes):
    """Open the store and write some notes; return all its notes, and its messages."""
    messages = []
    store = Store(home, messages.append)
    for key, value in notes.items():
        store.met.put(key, value)
    found = store.met.all()
    store.close()
    return found, messages


def execute(home, statement):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database at all" * 50,
        lambda data: data[:6000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["overwritten", "cut short", "scrambled"],
)
def test_a_damaged_store_is_set_aside_whole(home, damage):
    for number in 1, 2:
        visit(home, old=1)
        damaged = damage((home / FILE_NAME).read_bytes())
        (home / FILE_NAME).write_bytes(damaged)
        notes, (message,) = visit(home, new=2)
        aside = home / f"{FILE_NAME}.damaged-{number}"
        assert (notes, aside.read_bytes()) == ({"new": 2}, damaged)
        assert str(aside) in message
        assert visit(home) == ({"new": 2}, [])


@pytest.mark.parametrize(
    "statement", ["DROP TABLE steps", "ALTER TABLE wins RENAME COLUMN seed TO reed"]
)
def test_what_can_be_read_of_a_damaged_store_is_kept(home, statement):
    visit(home, old=1)
    execute(home, statement)
    notes, (message,) = visit(home)
    assert notes == {"old": 1}
    assert "damaged" in message
    assert visit(home) == ({"old": 1}, [])


@pytest.mark.parametrize(
    "statement",
    ["ANALYZE", "VACUUM", "CREATE TABLE mine (x)", "CREATE INDEX by_key ON notes (key)"],
)
def test_what_other_tools_add_is_not_damage(home, statement):
    visit(home, old=1)
    execute(home, statement)
    assert visit(home) == ({"old": 1}, [])


def test_a_write_ahead_log_gives_way_to_a_journal_that_works_anywhere(home):
    visit(home, old=1)
    execute(home, "PRAGMA journal_mode = WAL")
    store = Store(home, pytest.fail)
    store.met.put("new", 2)
    assert [path.name for path in home.iterdir()] == [FILE_NAME]
    assert store.met.all() == {"old": 1, "new": 2}
    store.close()


def in_background(home, report):
    db = database.Database(home / FILE_NAME, report, background=True)
    db.write(lambda connection: None)
    return db


def insert(connection):
    connection.execute("""INSERT INTO notes VALUES ('met', '"a"', '1')""")


def test_a_write_that_is_not_waited_for_is_seen_by_the_next_read(home):
    disk_is_ready = threading.Event()
    db = in_background(home, pytest.fail)
    db.write(lambda connection: disk_is_ready.wait(30) and insert(connection))
    disk_is_ready.set()
    assert db.read("SELECT value FROM notes") == [("1",)]
    db.close()


def test_with_no_threads_a_write_is_made_at_once(home, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    db = in_background(home, pytest.fail)
    db.write(insert)
    assert visit(home) == ({"a": 1}, [])
    db.close()


def test_a_write_that_fails_in_its_thread_is_reported_and_made_later(home, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0.01)
    messages = []
    db = in_background(home, messages.append)
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        db.write(insert)
        assert db.read("SELECT value FROM notes") == [("1",)]
    db.close()
    assert ["locked" in message for message in messages] == [True]
    assert visit(home) == ({"a": 1}, [])


def test_a_newer_store_is_left_untouched(home):
    visit(home, old=1)
    execute(home, "PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    notes, (message,) = visit(home, new=2)
    assert notes == {"new": 2}
    assert "newer version" in message
    assert (home / FILE_NAME).read_bytes() == before


def test_with_no_place_to_save_play_goes_on_and_is_told_once(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    notes, (message,) = visit(home, a=1, b=2)
    assert notes == {"a": 1, "b": 2}
    assert "Can't save" in message


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() == 0, reason="needs permissions")
def test_a_read_only_store_can_still_be_read(home):
    visit(home, old=1)
    (home / FILE_NAME).chmod(0o444)
    home.chmod(0o555)
    notes, (message,) = visit(home, a=1, b=2)
    home.chmod(0o755)
    assert notes == {"old": 1, "a": 1, "b": 2}
    assert "Can't save" in message


def test_what_a_full_disk_refused_is_saved_once_there_is_room(home):
    messages = []
    store = Store(home, messages.append)
    store.met.put("old", 1)
    store.database.read("PRAGMA max_page_count = 1")
    store.met.put("big", "x" * 100_000)
    store.met.put("small", 2)
    assert set(store.met.all()) == {"old", "big", "small"}
    assert ["full" in message for message in messages] == [True]
    store.close()
    assert set(visit(home)[0]) == {"old", "big", "small"}


def test_a_locked_store_is_caught_up_with_later(home, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0.01)
    store = Store(home, lambda message: None)
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.met.put("a", 1)
    store.close()
    assert visit(home) == ({"a": 1}, [])


def test_copies_that_start_together_all_save(home):
    script = (
        "import sys, pathlib; from rodents_tui.store.store import Store\n"
        "store = Store(pathlib.Path(sys.argv[1]), print)\n"
        "for n in range(50): store.met.put(f'{sys.argv[2]}{n}', n)\n"
        "store.close()"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, home, name]) for name in "abc"]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert len(visit(home)[0]) == 150


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b.db"), "file:////server/share/a%20b.db?mode=ro"),
        (PureWindowsPath(r"C:\a.db"), "file:///C:/a.db?mode=ro"),
        (PurePosixPath("/a?.db"), "file:///a%3F.db?mode=ro"),
    ],
)
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_no_uri_names_a_host_which_sqlite_would_refuse(path, uri):
    assert database._uri(path, "mode=ro") == uri


def test_a_write_is_synced_in_full_so_that_a_power_cut_cannot_corrupt_it(store):
    assert store.database.read("PRAGMA synchronous") == [(2,)]


def test_flush_says_whether_all_is_on_the_disk(home):
    with closing(Store(home, lambda message: None, background=True)) as store:
        store.met.put("box", True)
        assert store.flush()
        store.database.read("PRAGMA max_page_count = 1")
        store.database._open = Mock(side_effect=OSError(28, "No space"))
        store.drafts.put("large", "x" * 100_000)
        assert not store.flush()
        assert store.database.trouble.endswith("No space")
