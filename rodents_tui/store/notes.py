"""Small things to remember, by topic: pieces met, files opened, drafts, daily puzzles."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from rodents_tui.store.codec import UNREADABLE
from rodents_tui.store.database import Database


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
        self._write("REPLACE INTO notes VALUES (?, ?, ?)", key, json.dumps(value))

    def remove(self, key: str) -> None:
        self._write("DELETE FROM notes WHERE topic = ? AND key = ?", key)

    def _select(self, clause: str, *values: str) -> dict[str, Any]:
        query = f"SELECT key, value FROM notes WHERE topic = ? {clause}"
        notes = {}
        for key, value in self._database.read(query, self._topic, *values):
            with suppress(*UNREADABLE):  # One unreadable note must not hide the others.
                notes[json.loads(key)] = json.loads(value)
        return notes

    def _write(self, statement: str, key: str, *values: str) -> None:
        # A key is JSON too: it may be a file name, which need not be valid Unicode.
        row = self._topic, json.dumps(key), *values
        self._database.write(lambda db: db.execute(statement, row), subject=(self._topic, key))
