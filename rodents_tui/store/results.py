"""The best wins of each level. Classic rooms are levels too, so this holds their best scores."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rodents_tui.core import Coin, History, Level
from rodents_tui.store.codec import level_id
from rodents_tui.store.database import Database
from rodents_tui.store.schema import ASIDE, IN_USE

_SELECT = (
    f"SELECT rowid, level_id, record, solution, pushes, seed, assisted FROM wins WHERE {IN_USE}"
)
_MOVES = re.compile("[udlrpw]*")
_Rank = Callable[["Win"], tuple[int, ...]]


@dataclass(frozen=True)
class Win:
    """One win of a level, with all that is needed to rank it and to replay it."""

    solution: str
    pushes: int = 0
    seed: int = 0
    """The wanderers' chance at the start, without which their game cannot be replayed."""
    assisted: bool = False
    all_coins: bool = False
    """Has a win without played steps taken every coin? In a best win, it may be another win."""

    @classmethod
    def of(cls, history: History) -> Win:
        """Return the win that a history has just reached."""
        game, line = history.game, history.line
        assisted = any(step.assisted for step in line)
        took_every_coin = game.coins > 0 and game.coins == game.level.count(Coin)
        all_coins = took_every_coin and not assisted
        return cls(history.moves, game.pushes, line[0].state.chance, assisted, all_coins)

    @property
    def moves(self) -> int:
        return len(self.solution)

    @property
    def is_sound(self) -> bool:
        """Is each field of its proper kind? One that was read from a file may not be."""
        return (
            isinstance(self.solution, str)
            and _MOVES.fullmatch(self.solution) is not None
            and type(self.pushes) is int
            and 0 <= self.pushes < 2**63
            and type(self.seed) is int
            and type(self.assisted) is bool
        )

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key, fewest moves first. Any win of the player's own beats an assisted one."""
        return self.assisted, self.moves, self.pushes

    @property
    def push_rank(self) -> tuple[int, ...]:
        """The same, with fewest pushes first."""
        return self.assisted, self.pushes, self.moves


class Records(NamedTuple):
    """A level's best wins, which may be one and the same. The names are stored."""

    moves: Win | None = None
    pushes: Win | None = None
    coins: Win | None = None
    """The shortest that took every coin. One from version 1 has an empty `solution`."""

    @property
    def best(self) -> Win | None:
        """The win in fewest moves, with `all_coins` if any win took them."""
        win = self.moves or self.pushes
        return win and replace(win, all_coins=self.coins is not None)

    def including(self, win: Win) -> Records:
        """Return the records as they stand after one more win."""
        plain = replace(win, all_coins=False)
        return self.merged(Records(plain, plain, plain if win.all_coins else None))

    def merged(self, other: Records) -> Records:
        """Return the better of each record. Of two that are as good, this one's stays."""

        def better(ours: Win | None, theirs: Win | None, rank: _Rank) -> Win | None:
            return min(filter(None, [ours, theirs]), key=rank, default=None)

        return Records(
            better(self.moves, other.moves, lambda win: win.rank),
            better(self.pushes, other.pushes, lambda win: win.push_rank),
            better(self.coins, other.coins, _coin_rank),
        )


class Results:
    """The records of every level that the player has won."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, Win]:
        """Return the best win of every cleared level, by `level_id`."""
        return {name: best for name, each in self.all_records().items() if (best := each.best)}

    def all_records(self) -> dict[str, Records]:
        """Return the records of every cleared level, by `level_id`."""
        return self._read(_SELECT)

    def best(self, level: Level) -> Win | None:
        return self.records(level).best

    def records(self, level: Level) -> Records:
        name = level_id(level)
        return self._read(f"{_SELECT} AND level_id = ?", name).get(name, Records())

    def record(self, level: Level, win: Win) -> None:
        """Keep a win for each record that it beats."""
        self.record_all([(level, win)])

    def record_all(self, wins: Iterable[tuple[Level, Win]]) -> None:
        """Record many wins in one write."""
        named = [(level_id(level), win) for level, win in wins]

        def change(connection: sqlite3.Connection) -> None:
            for name, win in named:
                merge_records(connection, name, Records().including(win))

        self._database.write(change)

    def _read(self, query: str, *values: str) -> dict[str, Records]:
        rows = self._database.read(query, *values)
        if damaged := [row[:1] for row in rows if not _is_sound(row)]:
            statement = f"UPDATE OR REPLACE wins SET level_id = {ASIDE} WHERE rowid = ?"
            self._database.write(lambda connection: connection.executemany(statement, damaged))
            self._database.tell("The record of a win was damaged, so it has been set aside.")
        return _by_level(filter(_is_sound, rows))


def all_records(connection: sqlite3.Connection) -> dict[str, Records]:
    """Return the sound records of every cleared level, by `level_id`."""
    return _by_level(filter(_is_sound, connection.execute(_SELECT)))


def merge_records(connection: sqlite3.Connection, name: str, records: Records) -> bool:
    """Keep each of these records that beats a level's own, and return whether any did."""
    rows = connection.execute(f"{_SELECT} AND level_id = ?", [name])
    before = _by_level(filter(_is_sound, rows)).get(name, Records())
    after = before.merged(records)
    for record, old, new in zip(Records._fields, before, after, strict=True):
        if new and new != old:
            # A seed is text because it may not fit SQLite's signed 64 bits.
            row = name, record, new.solution, new.pushes, str(new.seed), new.assisted
            connection.execute("REPLACE INTO wins VALUES (?, ?, ?, ?, ?, ?)", row)
    return after != before


def _coin_rank(win: Win) -> tuple[int, ...]:
    return not win.solution, *win.rank


def _is_sound(row: Any) -> bool:
    match row:
        case _, str(), record, str(solution), int(), str(seed), int():
            is_number = re.fullmatch("-?[0-9]+", seed)
            return record in Records._fields and bool(is_number and _MOVES.fullmatch(solution))
    return False


def _by_level(rows: Iterable[Any]) -> dict[str, Records]:
    wins: dict[str, dict[str, Win]] = {}
    for _, name, record, solution, pushes, seed, assisted in rows:
        wins.setdefault(name, {})[record] = Win(solution, pushes, int(seed), bool(assisted))
    return {name: Records(**each) for name, each in wins.items()}
