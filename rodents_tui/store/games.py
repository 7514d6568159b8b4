"""Unfinished games, each with its undo history.

A game's `checksum` covers its own row, and its `stamp` is the checksum of its steps. A game
that fails either is set aside.
"""

from __future__ import annotations

import json
import sqlite3
import time
from dataclasses import asdict, dataclass
from functools import partial
from typing import NamedTuple

from rodents_tui.core import Game, History, Level, Step
from rodents_tui.store.codec import (
    UNREADABLE,
    StepCodec,
    UnsavableError,
    checksum,
    decode_level,
    encode_level,
    level_id,
)
from rodents_tui.store.database import Database
from rodents_tui.store.schema import ASIDE, IN_USE


@dataclass(frozen=True)
class Origin:
    """Where a level was opened from, so that Continue can go on to what follows it."""

    kind: str
    source: str = ""
    number: int = 0
    tick: float | None = None


@dataclass(frozen=True)
class Unfinished:
    """A saved game, as Continue offers it: its level, where that came from, and when."""

    level: Level
    origin: Origin
    updated: float


class GameRows(NamedTuple):
    """A saved game as the tables hold it, so that it can be moved without being decoded."""

    level: str
    origin: str
    cursor: int
    updated: float
    steps: list[str]

    @property
    def is_sound(self) -> bool:
        """Is each field of its proper kind? One that was read from a file may not be."""
        if not isinstance(self.steps, list):
            return False
        texts = [self.level, self.origin, *self.steps]
        return (
            all(isinstance(text, str) and text.isascii() for text in texts)
            and type(self.cursor) is int
            and 0 <= self.cursor < len(self.steps)
            and isinstance(self.updated, int | float)
            and abs(self.updated) < 2**63
        )


class SavedGames:
    """All the unfinished games. A level has at most one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def slot(self, level: Level) -> SaveSlot:
        """Return the place where that level's game is kept."""
        return SaveSlot(self._database, level)

    def ids(self) -> set[str]:
        """Return the `level_id` of every unfinished game."""
        rows = self._database.read(f"SELECT level_id FROM games WHERE {IN_USE}")
        return {row[0] for row in rows}

    def latest(self) -> Unfinished | None:
        """Return the unfinished game that was played last, of those that can be played."""
        query = f"SELECT rowid FROM games WHERE {IN_USE} ORDER BY updated DESC"
        games = (self._read(rowid) for (rowid,) in self._database.read(query))
        return next(filter(None, games), None)

    def _read(self, rowid: int) -> Unfinished | None:
        query = (
            "SELECT level_id, level, origin, cursor, checksum, updated FROM games WHERE rowid = ?"
        )
        for name, level, origin, cursor, expected, updated in self._database.read(query, rowid):
            try:
                _verify(expected, name, level, origin, cursor)
                game = Unfinished(decode_level(level), Origin(**json.loads(origin)), float(updated))
            except UNREADABLE:
                _set_aside(self._database, name)
                self._database.tell("A saved game was damaged, so it has been set aside.")
                return None
            if not (errors := game.level.errors()):
                return game
            # The game is sound, so it needs a piece that may be installed again.
            self._database.tell(f"A saved game is kept, but can't be played now: {errors[0]}.")
        return None


class SaveSlot:
    """One level's saved game. Saving writes only the steps that are new."""

    def __init__(self, database: Database, level: Level) -> None:
        self._database = database
        self._level = level
        self._id = level_id(level)
        self._codec = StepCodec(level)
        self._steps: list[Step] = []
        """The steps last loaded or saved. `_texts` holds their text, and `_stamp` its checksum."""
        self._texts: list[str] = []
        self._stamp = ""

    def load(self) -> History | None:
        # One query, so that another copy of the game cannot write between two halves. Its first
        # row is the game's, and the others are the steps.
        rows = self._database.read(
            "SELECT NULL AS number, level, origin, cursor, checksum, stamp "
            "FROM games WHERE level_id = ?1 UNION ALL "
            "SELECT number, step, 0, 0, 0, 0 FROM steps WHERE level_id = ?1 ORDER BY number",
            self._id,
        )
        if not rows:
            return None
        _, level, origin, cursor, expected, stamp = rows[0]
        texts = [row[1] for row in rows[1:]]
        try:
            _verify(expected, self._id, level, origin, cursor)
            _verify(stamp, *texts)
            steps = self._codec.decode(texts)
            history = History(Game(self._level), steps, cursor)
        except UNREADABLE:
            _set_aside(self._database, self._id)
            self._database.tell(
                "This level's saved game could not be read. It has been set aside, "
                "and the level starts afresh."
            )
            return None
        self._steps, self._texts, self._stamp = steps, texts, stamp
        return history

    def save(self, history: History, origin: Origin) -> None:
        steps = list(history.steps)
        kept = min(len(steps), len(self._steps))
        while kept and steps[kept - 1] is not self._steps[kept - 1]:
            kept -= 1
        try:
            texts = self._texts[:kept] + [
                self._codec.encode(steps[number], steps[number - 1] if number else None)
                for number in range(kept, len(steps))
            ]
        except UnsavableError as error:
            self._database.tell(f"This game can't be saved: {error}.")
            return
        earlier, stamp = self._stamp, checksum(*texts)
        self._steps, self._texts, self._stamp = steps, texts, stamp
        game = self._id, encode_level(self._level), json.dumps(asdict(origin)), history.cursor
        row = *game, stamp, time.time(), checksum(*game)

        def change(connection: sqlite3.Connection) -> None:
            # Another stamp means that the steps there are not ours to build on.
            query = "SELECT stamp FROM games WHERE level_id = ?"
            first = kept if connection.execute(query, [self._id]).fetchone() == (earlier,) else 0
            self._delete_steps(connection, first)
            connection.executemany(
                "INSERT INTO steps VALUES (?, ?, ?)",
                ((self._id, number, texts[number]) for number in range(first, len(texts))),
            )
            connection.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row)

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


def all_games(connection: sqlite3.Connection) -> dict[str, GameRows]:
    """Return every unfinished game whose checksums match, by `level_id`."""
    games = {}
    steps_query = "SELECT step FROM steps WHERE level_id = ? ORDER BY number"
    rows = connection.execute(
        "SELECT level_id, level, origin, cursor, updated, checksum, stamp "
        f"FROM games WHERE {IN_USE}"
    )
    for name, level, origin, cursor, updated, expected, stamp in rows.fetchall():
        steps = [step for (step,) in connection.execute(steps_query, [name])]
        game = GameRows(level, origin, cursor, updated, steps)
        is_intact = (expected, stamp) == (checksum(name, level, origin, cursor), checksum(*steps))
        if is_intact and game.is_sound:
            games[name] = game
    return games


def add_game(connection: sqlite3.Connection, name: str, game: GameRows) -> None:
    """Write a game of a level that has no sound one. A damaged one is set aside first."""
    _rename_aside(name, connection)
    row = name, game.level, game.origin, game.cursor
    connection.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)",
        (*row, checksum(*game.steps), game.updated, checksum(*row)),
    )
    connection.executemany(
        "INSERT INTO steps VALUES (?, ?, ?)",
        ((name, number, step) for number, step in enumerate(game.steps)),
    )


def _verify(expected: str, *values: object) -> None:
    if checksum(*values) != expected:
        raise ValueError("the checksum does not match")


def _set_aside(database: Database, name: object) -> None:
    database.write(partial(_rename_aside, name))


def _rename_aside(name: object, connection: sqlite3.Connection) -> None:
    for table in "games", "steps":
        connection.execute(
            f"UPDATE OR REPLACE {table} SET level_id = {ASIDE} WHERE level_id = ?", [name]
        )
