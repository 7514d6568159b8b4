"""A game's position as text that this game, or a Sokoban program, can read back."""

from __future__ import annotations

from dataclasses import replace

from rodents_tui.core import Entity, Game, Pack, TrashCompactor
from rodents_tui.formats import FormatError, write_pack
from rodents_tui.formats.sokoban.board import from_map


def position_text(game: Game) -> str:
    """Return the board as it stands: a Sokoban board if it is one, and otherwise a pack."""
    level, board = game.level, game.board
    cooldowns = tuple(compactor.cooldown for compactor in board.find(TrashCompactor))
    now = replace(
        level,
        rows=tuple(board.rows()),
        grid=tuple(board.cells()) if level.grid else (),
        pellets=game.pellets_left,
        start_cooldowns=cooldowns if any(cooldowns) else (),
        # These were for the level's start.
        hint="",
        solution="",
        solution_all_coins="",
        about=(),
        par=None,
    )
    try:
        return "\n".join(row or "-" for row in from_map(now))  # An empty row would end the board.
    except FormatError:
        return write_pack(Pack((now,)))


def left_out(game: Game) -> str:
    """Return what a map cannot say of this position, or "" if it says it all."""
    written = replace(game.level, rows=tuple(game.board.rows()))
    hidden = not game.level.grid and len(list(written.pieces())) < len(game.board.find(Entity))
    lost = ["the switch's state"] * game.switch_on + ["what lies under other pieces"] * hidden
    return " and ".join(lost)
