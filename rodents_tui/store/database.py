"""The SQLite file, and what happens when it is damaged, newer, or cannot be written."""

from __future__ import annotations

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path, PurePath
from typing import Any, TypeVar

from rodents_tui.store import schema
from rodents_tui.store.paths import set_aside

Change = Callable[[sqlite3.Connection], object]
Report = Callable[[str], None]
Value = TypeVar("Value")

_PATIENCE = 1.0  # seconds to wait for another copy of the game to finish writing
_RETRY_AFTER = 15.0
# The last is a plain error in a statement, which a sound store does not give.
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class _DamagedError(Exception):
    """The file is not a sound store."""


class _NewerError(Exception):
    """The file was written by a newer version of the game."""


class Database:
    """Reads and writes that never raise. Trouble goes to `report`, in words for the player.

    While the file cannot be written, play goes on against a copy in memory, and the changes
    wait for a later try.

    With `background`, a thread waits for the disk to take each write, so that keys do not. Every
    call here first waits for that thread, so the two never use the connection at once.
    """

    def __init__(self, path: Path, report: Report, *, background: bool = False) -> None:
        self.trouble = ""
        """Why changes are not reaching the file, while they are not."""
        self._path = path
        self._background = background
        self._is_writable = False
        self._report = report
        self._told: set[str] = set()
        self._disk: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._waiting: dict[Hashable, Change] = {}
        self._next_try = 0.0
        self._has_complained = False
        self._writer: threading.Thread | None = None
        self._writer_error: sqlite3.Error | None = None
        self._catch_up()

    def tell(self, message: str) -> None:
        """Report something to the player, unless they have been told it already."""
        if message not in self._told:
            self._told.add(message)
            self._report(message)

    def read(self, query: str, *values: object) -> list[Any]:
        """Return the rows of a query."""
        self._join_writer()
        connection = self._memory or self._disk
        assert connection is not None
        try:
            return connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._complain(f"Can't read saved progress: {error}.")
            return []

    def read_together(self, read: Callable[[sqlite3.Connection], Value]) -> Value:
        """Run several queries that see one moment of the store. This raises `sqlite3.Error`."""
        self._join_writer()
        connection = self._memory or self._disk
        assert connection is not None
        with connection:
            connection.execute("BEGIN")
            return read(connection)

    def write(self, change: Change, subject: Hashable = None) -> None:
        """Make a change, all or nothing. It replaces any waiting change to the same subject."""
        self._join_writer()
        subject = change if subject is None else subject
        self._waiting.pop(subject, None)
        self._waiting[subject] = change
        if self._memory:
            self._keep_in_memory(change)
        # The first write is waited for, so that a disk that refuses it is reported at once.
        elif self._background and self._is_writable and self._start_writer():
            return
        if time.monotonic() >= self._next_try:
            self._catch_up()

    def flush(self) -> bool:
        """Write every change that is waiting, and return whether all are now on the disk."""
        self._join_writer()
        if self._waiting:
            self._catch_up()
        return not self._waiting

    def close(self) -> None:
        self.flush()
        for connection in filter(None, [self._disk, self._memory]):
            connection.close()

    def _start_writer(self) -> bool:
        """Write what is waiting in a thread; return whether there is one, as a browser has not."""

        def write() -> None:
            assert self._disk is not None
            try:
                _transact(self._disk, list(self._waiting.values()))
                self._waiting.clear()
            except sqlite3.Error as error:
                self._writer_error = error  # Only the caller's thread may report.

        writer = threading.Thread(target=write, name="save")
        with suppress(RuntimeError):
            writer.start()
            self._writer = writer
        return self._writer is not None

    def _join_writer(self) -> None:
        if self._writer:
            self._writer.join()
            error, self._writer, self._writer_error = self._writer_error, None, None
            if error:
                self._cannot_save(error)

    def _catch_up(self) -> None:
        try:
            self._disk = self._disk or self._open()
            if self._waiting:
                _transact(self._disk, list(self._waiting.values()))
                self._is_writable = True
        except _NewerError:
            self.trouble = f"{self._path} is from a newer version of the game"
            self._fall_back(f"{self.trouble}. It is left as it is, and this version can't save.")
        except (sqlite3.Error, OSError, _DamagedError) as error:
            self._cannot_save(error)
        else:
            self._waiting.clear()
            self.trouble = ""
            self._next_try = 0.0
            if self._memory:
                self._memory.close()
                self._memory = None

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(self._path)
        except _DamagedError:
            aside = set_aside(self._path, "-journal", "-wal", "-shm")
            self.tell(f"Saved progress was damaged, and some may be lost. The old file is {aside}")
            _salvage(aside, self._path)
            return _connect(self._path)

    def _cannot_save(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) else error
        self.trouble = f"{self._path} cannot be written: {cause}"
        self._fall_back(f"Can't save to {self._path}: {cause}. You can play on.")

    def _fall_back(self, message: str) -> None:
        self._complain(message)
        self._next_try = time.monotonic() + _RETRY_AFTER
        if self._disk:
            self._disk.close()
            self._disk = None
        if not self._memory:
            self._memory = _copy_in_memory(self._path)
            for change in schema.migrate, *self._waiting.values():
                self._keep_in_memory(change)

    def _keep_in_memory(self, change: Change) -> None:
        assert self._memory is not None
        with suppress(sqlite3.Error):  # The copy has whatever fault made the file refuse it.
            _transact(self._memory, [change])

    def _complain(self, message: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            self.tell(message)


def _connect(path: Path) -> sqlite3.Connection:
    connection = _new_connection(str(path))
    try:
        _transact(connection, [_inspect], "BEGIN")
        # Version 1 had a write-ahead log, which fails on a network folder and in a browser.
        with suppress(sqlite3.OperationalError):  # Another copy has the log open.
            connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("PRAGMA synchronous = FULL")  # With less, a power cut can corrupt it.
        if (version := schema.version_of(connection)) < schema.VERSION:
            _transact(connection, [schema.migrate])
            if version:
                with suppress(sqlite3.OperationalError):  # It only gives back freed space.
                    connection.execute("VACUUM")
    except Exception as error:
        connection.close()
        if _is_damage(error):
            raise _DamagedError(error) from error
        raise
    return connection


def _salvage(damaged: Path, path: Path) -> None:
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(_new_connection(_uri(damaged.absolute(), "mode=ro"), uri=True)) as source,
        closing(_new_connection(str(path))) as target,
    ):
        _transact(target, [partial(schema.salvage, source)])


def _uri(path: PurePath, way: str) -> str:
    uri = path.as_uri()
    # SQLite refuses a host in a URI, so a Windows share is written file:////server/share.
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return f"{uri}?{way}"


def _new_connection(name: str, *, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        name, timeout=_PATIENCE, isolation_level=None, check_same_thread=False, uri=uri
    )
    # One damaged character must not hide every row of a query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _is_damage(error: Exception) -> bool:
    # SQLite's message may quote the damage, and then Python fails to decode the message.
    is_garbled = isinstance(error, UnicodeDecodeError)
    return is_garbled or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _inspect(connection: sqlite3.Connection) -> None:
    if schema.version_of(connection) > schema.VERSION:
        raise _NewerError
    if not schema.is_whole(connection):
        raise _DamagedError("it is damaged")


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """Return what can be read of a store, or else an empty one."""
    # On a read-only disk even reading a journal may fail; "immutable" does without it.
    for way in ("mode=ro", "immutable=1"):
        memory = _new_connection(":memory:")
        try:
            with closing(_new_connection(_uri(path.absolute(), way), uri=True)) as source:
                source.execute("BEGIN")
                _inspect(source)
                source.backup(memory)
            _transact(memory, [schema.migrate])
        except (sqlite3.Error, UnicodeDecodeError, _DamagedError, _NewerError):
            memory.close()
        else:
            return memory
    return _new_connection(":memory:")


def _transact(
    connection: sqlite3.Connection, changes: list[Change], begin: str = "BEGIN IMMEDIATE"
) -> None:
    with connection:
        connection.execute(begin)
        for change in changes:
            change(connection)
