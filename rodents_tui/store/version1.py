"""Saved games as version 1 of the store kept them, and how they become version 2.

There a step was `[moves, assisted, head, pieces, tail, outcome, counters]`: every piece but the
`head` first and the `tail` last ones, which it shared with the step before. Nothing had a
checksum, so a game is examined here before it is given one.
"""

from __future__ import annotations

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from rodents_tui.core import Level
from rodents_tui.store.codec import UNREADABLE, checksum, decode_level, level_id
from rodents_tui.store.steps import compact, difference


def convert_games(connection: sqlite3.Connection) -> None:
    """Rewrite each sound game. A damaged one is left with no checksum, to be set aside later."""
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
