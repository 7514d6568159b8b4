"""Rodents' Revenge: the open room, its presets and its text form."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from rodents_tui.core.board import FLOOR
from rodents_tui.core.characters import Pellet, Player, Rodent, Wanderer
from rodents_tui.core.game import Game
from rodents_tui.core.geometry import Position
from rodents_tui.core.level import MAX_SIDE, Level, LevelError


@dataclass(frozen=True)
class Room:
    """The three numbers that make a classic game. Raises `LevelError` if one is out of range."""

    rows: int
    columns: int
    rodents: int

    def __post_init__(self) -> None:
        check_room(self.rows, self.columns, self.rodents)

    def level(self) -> Level:
        """Return the room: wanderers from the top left, the player at the bottom right."""
        cells = (Wanderer.symbol * self.rodents).ljust(self.rows * self.columns - 1, FLOOR)
        cells += Player.symbol
        rows = (cells[start : start + self.columns] for start in range(0, len(cells), self.columns))
        return Level(tuple(rows), title="Rodents' Revenge", pellets=None)


def check_room(rows: int, columns: int | None = None, rodents: int | None = None) -> None:
    """Raise `LevelError` for the first of these that is out of range, given those before it."""
    _check("Rows", rows, 1, MAX_SIDE)
    if columns is not None:
        _check("Columns", columns, 2 if rows == 1 else 1, MAX_SIDE)
        if rodents is not None:
            _check("Rodents", rodents, 1, rows * columns - 1)


def _check(what: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise LevelError(f"{what} must be a whole number from {least} to {most}.")


PRESETS: Mapping[str, Room] = MappingProxyType(
    {
        "first steps": Room(5, 8, 3),
        "easy": Room(5, 8, 5),
        "normal": Room(6, 10, 12),
        "hard": Room(5, 8, 12),
        "the original": Room(5, 8, 20),
    }
)

WIN_MESSAGE = "Every rodent has been evicted from the MBCC. You win!"
LOSS_MESSAGE = (
    "Player has been consumed by the bubonic plague. "
    "Please save humanity and do not bring food into MBCC classrooms!"
)


def room_text(game: Game) -> str:
    """Return the board as the classic game prints it."""
    board = game.board
    lines = [
        " ".join(_cell_text(game, Position(x, y)) for x in range(board.width))
        for y in range(board.height)
    ]
    return "\n".join([*lines, f"{game.rodents_left} rodents left to evict."])


def _cell_text(game: Game, position: Position) -> str:
    if game.player.alive and position == game.player.position:
        return Player.symbol
    pieces = game.board.at(position)
    if any(isinstance(piece, Pellet) for piece in pieces):
        return Pellet.symbol
    rodents = sum(isinstance(piece, Rodent) for piece in pieces)
    return {0: FLOOR, 1: Wanderer.symbol}.get(rodents, str(rodents))
