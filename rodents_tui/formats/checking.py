"""Whether a move string wins, and all else that can be found out without a search."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rodents_tui.core import Coin, Corrected, Game, Level, LevelError, Outcome, Status
from rodents_tui.core.guard import fault_of
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.moves import parse_moves
from rodents_tui.formats.pack.table import SOLUTIONS


class Playthrough(NamedTuple):
    """What came of playing some moves."""

    moves: str
    """Those that counted: a bump into a wall is left out, as is all that follows the end."""
    errors: list[str]
    """The messages of the update errors that were caught."""


def winning_moves(level: Level, text: str, *, all_coins: bool = False) -> str | None:
    """Return the moves that count, as plain letters, if a move string wins a level.

    None if it does not win, misses a coin that was asked for, or cannot be read, and also if the
    level cannot be played.

    >>> winning_moves(Level.from_map("P.F"), "L 3r")
    'rr'
    """
    try:
        game = Game(level)
        played = play_out(game, parse_moves(text))
    except (FormatError, LevelError):
        return None
    return None if _shortfall(game, all_coins=all_coins) else played.moves


@contextmanager
def unless_a_piece_fails() -> Iterator[None]:
    """Skip the rest of a block if a piece from another package raises an error in it.

    This is for work that only adds to a level, such as finding its par. Playing it names the piece.
    """
    try:
        yield
    except Exception as error:
        if not fault_of(error):
            raise


def problems(level: Level) -> list[str]:
    """Return what `check` lists: the level's errors, its warnings, and solutions that fail."""
    errors = level.errors()
    found = errors + (level.warnings() if level.rows else [])
    if not errors:
        for key in SOLUTIONS:
            if getattr(level, key) and (failure := _failure(level, key)):
                found.append(f"the stored {key} {failure}")
    return found


def play_out(game: Game, moves: str) -> Playthrough:
    """Play plain moves until they run out or the game ends."""
    counted, errors = [], []
    for move in moves:
        if game.outcome:
            break
        before = game.moves
        errors += [event.message for event in game.play(move) if isinstance(event, Corrected)]
        if game.moves > before:
            counted.append(move)
    return Playthrough("".join(counted), errors)


def _failure(level: Level, key: str) -> str:
    game = Game(level)
    try:
        play_out(game, parse_moves(getattr(level, key)))
    except FormatError as error:
        return f"cannot be read: {error}"
    return _shortfall(game, all_coins=key == "solution_all_coins")


def _shortfall(game: Game, *, all_coins: bool) -> str:
    """Return why a game is not the win that was asked for, or nothing if it is."""
    if game.status is not Status.WON:
        if not game.outcome:
            return f"does not win: the game is not over after move {game.moves}"
        fate = "is caught" if game.outcome is Outcome.CAUGHT else "dies"
        return f"does not win: the player {fate} on move {game.moves}"
    if all_coins and game.coins < (coins := game.level.count(Coin)):
        return f"takes only {game.coins} of {coins} coins"
    return ""
