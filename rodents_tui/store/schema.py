"""The tables of the store, as the steps that build them.

A store's `user_version` is how many of these steps it has had. To change the format, add a
step and a fixture in tests/store/fixtures. Never edit a step that has been released.
"""

import sqlite3

_MIGRATIONS = [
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
]
VERSION = len(_MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a store up to date. Call it inside a transaction: another copy may be doing so too."""
    for number in range(version_of(connection), VERSION):
        for statement in _MIGRATIONS[number]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number + 1}")


def is_whole(connection: sqlite3.Connection) -> bool:
    """Are its pages sound, and does it have the tables that its version should?"""
    expected = sqlite3.connect(":memory:")
    for step in _MIGRATIONS[: max(version_of(connection), 0)]:
        for statement in step:
            expected.execute(statement)
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    wanted = expected.execute(tables).fetchall()
    expected.close()
    return (
        version_of(connection) >= 0
        and connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        and connection.execute(tables).fetchall() == wanted
    )
