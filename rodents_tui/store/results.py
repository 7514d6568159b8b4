"""The best win of each level. Classic rooms are levels too, so this holds their best scores."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass, replace
from typing import Any

from rodents_tui.core import Coin, History, Level
from rodents_tui.store.codec import level_id
from rodents_tui.store.database import Database

_SELECT = "SELECT level_id, solution, pushes, seed, assisted, all_coins FROM results"


@dataclass(frozen=True)
class Win:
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
        all_coins = 0 < game.coins == game.level.count(Coin) and not assisted
        return cls(history.moves, game.pushes, line[0].state.chance, assisted, all_coins)

    @property
    def moves(self) -> int:
        return len(self.solution)

    @property
    def rank(self) -> tuple[int, ...]:
        """A sort key, best first. Any win of the player's own beats an assisted one."""
        return self.assisted, self.moves, self.pushes


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, Win]:
        """Return the best win of every cleared level, by `level_id`."""
        return {row[0]: _win(row) for row in self._database.read(_SELECT)}

    def best(self, level: Level) -> Win | None:
        rows = self._database.read(f"{_SELECT} WHERE level_id = ?", level_id(level))
        return _win(rows[0]) if rows else None

    def record(self, level: Level, win: Win) -> None:
        """Keep a win if it is the best so far, and its coins in any case."""
        name = level_id(level)

        def change(connection: sqlite3.Connection) -> None:
            earlier = connection.execute(f"{_SELECT} WHERE level_id = ?", [name])
            wins = [*map(_win, earlier), win]
            best = min(wins, key=lambda each: each.rank)
            best = replace(best, all_coins=any(each.all_coins for each in wins))
            # A seed is text because it may not fit SQLite's signed 64 bits.
            row = name, best.solution, best.pushes, str(best.seed), best.assisted, best.all_coins
            connection.execute("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)", row)

        self._database.write(change)


def _win(row: Any) -> Win:
    _, solution, pushes, seed, assisted, all_coins = row
    return Win(solution, pushes, int(seed), bool(assisted), bool(all_coins))
