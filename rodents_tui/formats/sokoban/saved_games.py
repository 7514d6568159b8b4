"""Find the move strings below a board, with the lines that name them and the notes on them.

By the SOK format a saved game is an optional title line, its moves, and then notes of its own.
None of those lines says anything about a level.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from rodents_tui.formats.moves import length_of

_MOVES = re.compile(r"[0-9()*\[\]{} ]*+[udlrUDLR][udlrUDLR0-9()*\[\]{} ]*+")
_MOVES_END = re.compile(r"[)*\]} ]++")
_LABEL = re.compile(r"solution|sav(?:e|ed) ?game|snapshot|^moves\b|^lurd\b", re.IGNORECASE)
_PLAIN_LABEL = re.compile(r"(?:solution|saved game)[ 0-9/]*+:?", re.IGNORECASE)
_CREDIT = re.compile(r"(?:(?:level )?title|name|authors?|copyright|collection|set) *:", re.I)
_NUMBER = re.compile(r"(?:level |puzzle )?#?[0-9]++", re.IGNORECASE)


@dataclass
class SavedGame:
    """Some lines of moves with nothing between them, and where they are in their gap."""

    start: int
    moves: list[str] = field(default_factory=list)
    name: str = ""
    is_note: bool = False
    """Written as `Solution: …`, which is one of the level's own notes and so has none itself."""

    @property
    def stop(self) -> int:
        return self.start + len(self.moves)

    @cached_property
    def readings(self) -> dict[str, int]:
        """The move strings that its lines may be, each with its length, or 0 if it is unreadable.

        The first is all the lines joined. Any that were not wrapped at one width may as well be
        one solution each.
        """
        lines = self.moves
        is_ragged = len(lines) == 2 or len(set(map(len, lines[:-1]))) > 1
        return {text: length_of(text) for text in ["".join(lines), *(lines if is_ragged else ())]}

    @property
    def has_own_name(self) -> bool:
        """Does its name say more than that it is a solution?"""
        return bool(self.name) and not _PLAIN_LABEL.fullmatch(self.name)


def take_saved_games(
    lines: list[str], comments: set[int], is_name: Callable[[int], bool]
) -> list[SavedGame]:
    """Return the saved games among some lines, and blank their moves and their names.

    `comments` are the lines that began with `;`. A lone line such as "Dull" reads as moves too,
    and for that `is_name` decides.
    """
    games: list[SavedGame] = []
    for game in _runs_of_moves(lines):
        above = _line_above(lines, game.start, games[-1].stop if games else 0)
        is_labelled = above is not None and _is_label(lines[above])
        is_titled = above is not None and above not in comments and _is_title(lines, above, game)
        is_surely_moves = game.is_note or is_labelled or (is_titled and above == game.start - 1)
        if len(game.moves) == 1 and not is_surely_moves and is_name(game.start):
            continue
        if above is not None and not game.is_note and (is_labelled or is_titled):
            game.name, lines[above] = lines[above], ""
            game.is_note = game.name.endswith(":")
        lines[game.start : game.stop] = [""] * len(game.moves)
        games.append(game)
    return games


def _runs_of_moves(lines: list[str]) -> list[SavedGame]:
    games: list[SavedGame] = []
    for index, line in enumerate(lines):
        name, _, moves = line.rpartition(":")
        continues = bool(games) and games[-1].stop == index
        if name and _is_label(line) and _MOVES.fullmatch(moves):
            games.append(SavedGame(index, name=name.strip(), is_note=True))
        elif not (_MOVES.fullmatch(line) or (continues and _MOVES_END.fullmatch(line))):
            continue
        elif not continues:
            games.append(SavedGame(index))
        games[-1].moves.append(moves.replace(" ", "").replace("*", ""))
    return games


def _line_above(lines: list[str], index: int, floor: int) -> int | None:
    """Return the nearest line above that is not blank, looking no further than `floor`."""
    return next((above for above in range(index - 1, floor - 1, -1) if lines[above]), None)


def _is_label(line: str) -> bool:
    return _LABEL.search(line) is not None and not _CREDIT.match(line)


def _is_title(lines: list[str], index: int, game: SavedGame) -> bool:
    """Is the line above some moves their title, and not the title of the board above?"""
    line = lines[index]
    if _CREDIT.match(line) or _NUMBER.fullmatch(line):
        return False
    return game.start == 1 if index == 0 else not lines[index - 1]
