"""The tables of the store, as the steps that build them.

A store's `user_version` is how many of these steps it has had. To change the format, add a
step and a fixture in tests/store/fixtures. Never edit a step that has been released.
"""

from __future__ import annotations

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from typing import Any

from rodents_tui.core import Level
from rodents_tui.store.codec import (
    UNREADABLE,
    checksum,
    compact,
    decode_level,
    difference,
    level_id,
)


def _convert_games_of_version_1(connection: sqlite3.Connection) -> None:
    """Rewrite each sound game. A damaged one is left with no checksum, to be set aside later.

    In version 1 a step was `[moves, assisted, head, pieces, tail, outcome, counters]`: every piece
    but the `head` first and the `tail` last ones, which it shared with the step before. Nothing
    had a checksum, so a game is examined here before it is given one.
    """
    games = connection.execute("SELECT level_id, level, origin, cursor FROM games").fetchall()
    for name, level_text, origin, cursor in games:
        with suppress(*UNREADABLE):
            level = decode_level(level_text)
            query = "SELECT step FROM steps WHERE level_id = ? ORDER BY number"
            steps = list(_converted((row[0] for row in connection.execute(query, [name])), level))
            _require(level_id(level) == name and 0 <= cursor < len(steps))
            connection.execute("DELETE FROM steps WHERE level_id = ?", [name])
            connection.executemany(
                "INSERT INTO steps VALUES (?, ?, ?)", ((name, *row) for row in enumerate(steps))
            )
            connection.execute(
                "UPDATE games SET stamp = ?, checksum = ? WHERE level_id = ?",
                (checksum(*steps), checksum(name, level_text, origin, cursor), name),
            )


def _converted(texts: Iterable[str], level: Level) -> Iterator[str]:
    old: list[Any] = []
    for number, text in enumerate(texts):
        moves, assisted, head, changed, tail, outcome, counters = json.loads(text)
        _require(re.fullmatch("[udlrpw]*" if number else "", moves))
        new = [*old[:head], *changed, *old[len(old) - tail :]]
        _require(not number or _players(new) == _players(old))
        removed, added = difference(old, new, lambda piece: (piece[2], piece[1]))
        pieces = [(place, new[place]) for place in added]
        for _, (_, x, y, _, _) in pieces:
            _require(x in range(level.width) and y in range(level.height))
        yield compact([moves, assisted, removed, pieces, outcome, "", counters])
        old = new


def _players(pieces: list[Any]) -> int:
    return [piece[0] for piece in pieces].count("P")


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("the saved game is damaged")


_MIGRATIONS: list[list[str | Callable[[sqlite3.Connection], None]]] = [
    [
        """CREATE TABLE results (
            level_id TEXT PRIMARY KEY,
            solution TEXT NOT NULL,
            pushes INTEGER NOT NULL,
            seed TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            all_coins INTEGER NOT NULL
        )""",
        """CREATE TABLE games (
            level_id TEXT PRIMARY KEY,
            level TEXT NOT NULL,
            origin TEXT NOT NULL,
            cursor INTEGER NOT NULL,
            stamp TEXT NOT NULL,
            updated REAL NOT NULL
        )""",
        """CREATE TABLE steps (
            level_id TEXT NOT NULL,
            number INTEGER NOT NULL,
            step TEXT NOT NULL,
            PRIMARY KEY (level_id, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE notes (
            topic TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (topic, key)
        )""",
    ],
    [
        """CREATE TABLE wins (
            level_id TEXT NOT NULL,
            record TEXT NOT NULL,
            solution TEXT NOT NULL,
            pushes INTEGER NOT NULL,
            seed TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            PRIMARY KEY (level_id, record)
        )""",
        # Version 1 kept one win, and only the fact that some win had taken every coin.
        """INSERT OR IGNORE INTO wins
            SELECT level_id, 'moves', solution, pushes, seed, assisted FROM results UNION ALL
            SELECT level_id, 'pushes', solution, pushes, seed, assisted FROM results UNION ALL
            SELECT level_id, 'coins', '', 0, '0', 0 FROM results WHERE all_coins""",
        "DROP TABLE results",
        "ALTER TABLE games ADD COLUMN checksum TEXT NOT NULL DEFAULT ''",
        _convert_games_of_version_1,
    ],
    # No table changes, but a stored level may now have `more_hints`. An older game would take such
    # a level for a damaged one, and so it must leave this store alone.
    [],
]
VERSION = len(_MIGRATIONS)
_TABLES = ("results", "games", "steps", "notes", "wins")
"""Every table of any version. Others, such as those that ANALYZE makes, are not ours to judge."""

# A damaged game or win is set aside: it stays in its table, under a name that no level has.
ASIDE = "'damaged ' || strftime('%Y-%m-%d %H:%M:%S ') || level_id"
IN_USE = "level_id NOT LIKE 'damaged %'"


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, version: int = VERSION) -> None:
    """Bring a store up to date. Call it inside a transaction: another copy may be doing so too."""
    for number in range(version_of(connection), version):
        for change in _MIGRATIONS[number]:
            if isinstance(change, str):
                connection.execute(change)
            else:
                change(connection)
        connection.execute(f"PRAGMA user_version = {number + 1}")


def is_whole(connection: sqlite3.Connection) -> bool:
    """Are its pages and indexes sound, and does it have the tables that its version should?"""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version_of(connection))
        wanted = _columns(model)
    return (
        version_of(connection) >= 0
        and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        and _columns(connection) == wanted
    )


def salvage(damaged: sqlite3.Connection, empty: sqlite3.Connection) -> None:
    """Copy into an empty store whatever rows of a damaged one can still be read."""
    damaged.execute("PRAGMA writable_schema = ON")  # One bad table must not hide the others.
    migrate(empty, min(version_of(damaged), VERSION))
    for table in _TABLES:
        with suppress(sqlite3.Error, UnicodeDecodeError):
            for row in damaged.execute(f"SELECT * FROM {table} NOT INDEXED"):
                places = ", ".join("?" * len(row))
                empty.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", row)


def _columns(connection: sqlite3.Connection) -> list[object]:
    return [connection.execute(f"PRAGMA table_info({table})").fetchall() for table in _TABLES]
