"""Small things to remember, by topic: pieces met, files opened, drafts, daily puzzles."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from rodents_tui.store.codec import UNREADABLE
from rodents_tui.store.database import Database

Topic = dict[str, Any]
"""One topic's notes, by key."""

DRAFT_SOURCE = " source"
"""A draft is two notes. The key of the second is that of the first with this added."""


class Notes:
    """One topic's values, by key. A value is anything that JSON can hold."""

    def __init__(self, database: Database, topic: str) -> None:
        self._database = database
        self._topic = topic

    def all(self) -> dict[str, Any]:
        """Return every note, the one written last first."""
        return self._select("ORDER BY rowid DESC")

    def get(self, key: str) -> Any:
        """Return a note, or None."""
        return self._select("AND key = ?", json.dumps(key)).get(key)

    def put(self, key: str, value: object) -> None:
        text = json.dumps(value)  # The write may come after the value has changed.
        self._database.write(
            lambda connection: put_note(connection, self._topic, key, text),
            subject=(self._topic, key),
        )

    def remove(self, key: str) -> None:
        self._database.write(
            lambda connection: remove_note(connection, self._topic, key),
            subject=(self._topic, key),
        )

    def _select(self, clause: str, *values: str) -> Topic:
        query = f"SELECT key, value FROM notes WHERE topic = ? {clause}"
        return _decoded(self._database.read(query, self._topic, *values))


def all_notes(connection: sqlite3.Connection) -> dict[str, Topic]:
    """Return every topic, with its notes in the order in which they were written."""
    query = "SELECT key, value FROM notes WHERE topic = ? ORDER BY rowid"
    topics = connection.execute("SELECT DISTINCT topic FROM notes ORDER BY topic").fetchall()
    return {topic: _decoded(connection.execute(query, [topic])) for (topic,) in topics}


def put_note(connection: sqlite3.Connection, topic: str, key: str, text: str) -> None:
    """Write one note, whose value is given as JSON."""
    # A key is JSON too: it may be a file name, which need not be valid Unicode.
    row = topic, json.dumps(key), text
    connection.execute("REPLACE INTO notes VALUES (?, ?, ?)", row)


def remove_note(connection: sqlite3.Connection, topic: str, key: str) -> None:
    connection.execute("DELETE FROM notes WHERE topic = ? AND key = ?", (topic, json.dumps(key)))


def _decoded(rows: Iterable[tuple[str, str]]) -> Topic:
    notes = {}
    for key, value in rows:
        with suppress(*UNREADABLE):  # One unreadable note must not hide the others.
            notes[json.loads(key)] = json.loads(value)
    return notes
