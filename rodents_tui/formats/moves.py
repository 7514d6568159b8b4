"""Move strings: `u d l r` step, `p` drops a pellet, `w` waits, and counts repeat."""

import re

from rodents_tui.core import Game, Level
from rodents_tui.formats import runs
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import MAX_MOVES

_STRAY = re.compile(r"[^udlrpwUDLRPW0-9()\s]")
_SPACE = re.compile(r"\s+")


def parse_moves(text: str) -> str:
    """Return a move string as plain lower-case letters, or raise `FormatError`.

    >>> parse_moves("3r 2(uL)")
    'rrrulul'
    """
    count_moves(text)
    return runs.expand(_SPACE.sub("", text).lower())


def count_moves(text: str) -> int:
    """Return how many moves a string holds, without expanding it, or raise `FormatError`."""
    if stray := _STRAY.search(text):
        raise FormatError(
            f"{stray[0]!r} at character {stray.start() + 1} is not a move: use u, d, l, r, p or w"
        )
    count = runs.measure(_SPACE.sub("", text), MAX_MOVES)
    if count > MAX_MOVES:
        raise FormatError(f"too many moves: the limit is {MAX_MOVES:,}")
    return count


def length_of(text: str) -> int:
    """Return how many moves a string holds, or 0 if it cannot be read or is past the limit."""
    try:
        return count_moves(text)
    except FormatError:
        return 0


def to_lurd(level: Level, moves: str) -> str:
    """Return the moves as Sokoban programs write them, with pushes in upper case.

    Turns that are not counted as moves, such as a bump into a wall, are left out.

    >>> to_lurd(Level.from_map("P.Bo"), "lrr")
    'rR'
    """
    game = Game(level)
    letters = []
    for letter in parse_moves(moves):
        counted, pushes = game.moves, game.pushes
        game.play(letter)
        if game.moves > counted:
            letters.append(letter.upper() if game.pushes > pushes else letter)
        if game.outcome:
            break
    return "".join(letters)
