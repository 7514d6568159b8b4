"""The SQLite file, and what happens when it is damaged, newer, or cannot be written."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from rodents_tui.store import schema
from rodents_tui.store.paths import set_aside

Change = Callable[[sqlite3.Connection], object]
Report = Callable[[str], None]

_PATIENCE = 1.0  # seconds to wait for another copy of the game to finish writing
_RETRY_AFTER = 15.0
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


class _DamagedError(Exception):
    pass


class _NewerError(Exception):
    pass


class Database:
    """Reads and writes that never raise. Trouble goes to `report`, in words for the player.

    While the file cannot be written, play goes on against a copy in memory, and the changes
    wait for a later try.
    """

    def __init__(self, path: Path, report: Report) -> None:
        self._path = path
        self.report = report
        self._disk: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._waiting: dict[Hashable, Change] = {}
        self._next_try = 0.0
        self._has_complained = False
        self._catch_up()

    def read(self, query: str, *values: object) -> list[Any]:
        """Return the rows of a query."""
        connection = self._memory or self._disk
        assert connection is not None
        try:
            return connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._complain(f"Can't read saved progress: {error}.")
            return []

    def write(self, change: Change, subject: Hashable = None) -> None:
        """Make a change, all or nothing. It replaces any waiting change to the same subject."""
        subject = change if subject is None else subject
        self._waiting.pop(subject, None)
        self._waiting[subject] = change
        if self._memory:
            _transact(self._memory, [change])
        if time.monotonic() >= self._next_try:
            self._catch_up()

    def close(self) -> None:
        if self._waiting:
            self._catch_up()
        for connection in filter(None, [self._disk, self._memory]):
            connection.close()

    def _catch_up(self) -> None:
        try:
            self._disk = self._disk or self._open()
            if self._waiting:
                _transact(self._disk, list(self._waiting.values()))
        except _NewerError:
            self._fall_back(
                f"{self._path} is from a newer version of the game. It is left as it is, "
                "and this version can't save."
            )
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self._fall_back(f"Can't save to {self._path}: {cause}. You can play on.")
        else:
            self._waiting.clear()
            self._next_try = 0.0
            if self._memory:
                self._memory.close()
                self._memory = None

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(self._path)
        except _DamagedError:
            aside = set_aside(self._path, "-wal", "-shm")
            self.report(f"Saved progress was damaged, so it starts afresh. The old file is {aside}")
            return _connect(self._path)

    def _fall_back(self, message: str) -> None:
        self._complain(message)
        self._next_try = time.monotonic() + _RETRY_AFTER
        if self._disk:
            self._disk.close()
            self._disk = None
        if not self._memory:
            self._memory = _copy_in_memory(self._path)
            _transact(self._memory, [schema.migrate, *self._waiting.values()])

    def _complain(self, message: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            self.report(message)


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
    try:
        _transact(connection, [_inspect], "BEGIN")
        # A write-ahead log survives a killed process without making each save wait for the disk.
        with suppress(sqlite3.OperationalError):  # Another copy is setting the same thing.
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        if schema.version_of(connection) < schema.VERSION:
            _transact(connection, [schema.migrate])
    except Exception as error:
        connection.close()
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            raise _DamagedError from error
        raise
    return connection


def _inspect(connection: sqlite3.Connection) -> None:
    if schema.version_of(connection) > schema.VERSION:
        raise _NewerError
    if not schema.is_whole(connection):
        raise _DamagedError


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """Return what can be read of a store, or else an empty one."""
    # On a read-only disk even reading a write-ahead log may fail; "immutable" does without it.
    for way in ("mode=ro", "immutable=1"):
        memory = sqlite3.connect(":memory:", isolation_level=None)
        uri = f"{path.absolute().as_uri()}?{way}"
        try:
            with closing(sqlite3.connect(uri, uri=True, timeout=_PATIENCE)) as source:
                source.execute("BEGIN")
                _inspect(source)
                source.backup(memory)
        except (sqlite3.Error, _DamagedError, _NewerError):
            memory.close()
        else:
            return memory
    return sqlite3.connect(":memory:", isolation_level=None)


def _transact(
    connection: sqlite3.Connection, changes: list[Change], begin: str = "BEGIN IMMEDIATE"
) -> None:
    with connection:
        connection.execute(begin)
        for change in changes:
            change(connection)
