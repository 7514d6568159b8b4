"""Unfinished games, each with its undo history."""

from __future__ import annotations

import json
import os
import sqlite3
import time
from dataclasses import asdict, dataclass

from rodents_tui.core import Game, History, Level, Step
from rodents_tui.store.codec import decode_level, decode_steps, encode_level, encode_step, level_id
from rodents_tui.store.database import Database

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)


@dataclass(frozen=True)
class Origin:
    """Where a level was opened from, so that Continue can go on to what follows it."""

    kind: str
    source: str = ""
    number: int = 0
    tick: float | None = None


@dataclass(frozen=True)
class Unfinished:
    level: Level
    origin: Origin
    updated: float


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def slot(self, level: Level) -> Slot:
        """Return the place where that level's game is kept."""
        return Slot(self._database, level)

    def ids(self) -> set[str]:
        """Return the `level_id` of every unfinished game."""
        return {row[0] for row in self._database.read("SELECT level_id FROM games")}

    def latest(self) -> Unfinished | None:
        """Return the unfinished game that was played last."""
        query = "SELECT level, origin, updated FROM games ORDER BY updated DESC LIMIT 1"
        try:
            for level, origin, updated in self._database.read(query):
                return Unfinished(decode_level(level), Origin(**json.loads(origin)), updated)
        except _UNREADABLE:
            self._database.report("The last saved game could not be read.")
        return None


class Slot:
    """One level's saved game. Saving writes only the steps that are new."""

    def __init__(self, database: Database, level: Level) -> None:
        self._database = database
        self._level = level
        self._id = level_id(level)
        self._saved: list[Step] = []
        self._stamp = ""

    def load(self) -> History | None:
        # One query, so that another copy of the game cannot write between two halves.
        rows = self._database.read(
            "SELECT cursor, stamp, step FROM games JOIN steps USING (level_id) "
            "WHERE level_id = ? ORDER BY number",
            self._id,
        )
        if not rows:
            return None
        cursor, stamp, _ = rows[0]
        try:
            steps = decode_steps((row[2] for row in rows), self._level)
            history = History(Game(self._level), steps, cursor)
        except _UNREADABLE:
            self._database.report("This level's saved game could not be read, so it starts afresh.")
            return None
        self._saved, self._stamp = steps, stamp
        return history

    def save(self, history: History, origin: Origin) -> None:
        steps, saved = list(history.steps), self._saved
        kept = min(len(steps), len(saved))
        while kept and steps[kept - 1] is not saved[kept - 1]:
            kept -= 1
        expected, self._stamp, self._saved = self._stamp, os.urandom(8).hex(), steps
        game = encode_level(self._level), json.dumps(asdict(origin)), history.cursor, self._stamp

        def change(connection: sqlite3.Connection) -> None:
            # Another stamp means that the steps there are not ours to build on.
            query = "SELECT stamp FROM games WHERE level_id = ?"
            first = kept if connection.execute(query, [self._id]).fetchone() == (expected,) else 0
            self._delete_steps(connection, first)
            connection.executemany(
                "INSERT INTO steps VALUES (?, ?, ?)",
                (
                    (self._id, n, encode_step(steps[n], steps[n - 1] if n else None))
                    for n in range(first, len(steps))
                ),
            )
            connection.execute(
                "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?)", (self._id, *game, time.time())
            )

        self._database.write(change, subject=self._id)

    def clear(self) -> None:
        """Forget the game, which has been finished."""

        def change(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM games WHERE level_id = ?", [self._id])
            self._delete_steps(connection, 0)

        self._database.write(change, subject=self._id)

    def _delete_steps(self, connection: sqlite3.Connection, first: int) -> None:
        query = "DELETE FROM steps WHERE level_id = ? AND number >= ?"
        connection.execute(query, (self._id, first))
