"""The move strings below a board: where they are, and which is the best solution.

By the SOK format a saved game is an optional title line, its moves, and then notes of its own.
None of those lines says anything about a level.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rodents_tui.formats import runs
from rodents_tui.formats.moves import length_of

_MOVES = re.compile(r"[0-9()*\[\]{} ]*+[udlrUDLR][udlrUDLR0-9()*\[\]{} ]*+")
_MOVES_END = re.compile(r"[)*\]} ]++")
_LABEL = re.compile(r"solution|sav(?:e|ed) ?game|snapshot|^moves\b|^lurd\b", re.IGNORECASE)
_PLAIN_LABEL = re.compile(r"(?:solution|saved game)[ 0-9/]*+:?", re.IGNORECASE)
_CREDIT = re.compile(r"(?:(?:level )?title|name|authors?|copyright|collection|set) *:", re.I)
_NUMBER = re.compile(r"(?:level |puzzle )?#?[0-9]++", re.IGNORECASE)

_FREE, _SOLID, _BOX = 0, 1, 2
_CONTENT = bytes.maketrans(b".oPp# BO", bytes([_FREE] * 4 + [_SOLID] * 2 + [_BOX] * 2))
_PADS = bytes.maketrans(b"oOp.P# B", bytes([1] * 3 + [0] * 5))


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


class Score(NamedTuple):
    """The cost of a win. The lower is the better."""

    moves: int
    pushes: int


class ReplayBoard:
    """A map of Sokoban's pieces, whose rows are all of one length, to try moves on.

    Opening a collection tries every solution in it, and `Game` would take seconds over that. So
    this repeats the one rule of Sokoban, and a property test checks it against the core.
    """

    def __init__(self, rows: Sequence[str]) -> None:
        stride = len(rows[0]) + 1 if rows else 1
        flat = ("#" * stride + "#".join(rows) + "#" * (stride + 1)).encode("ascii")
        self._steps = {"u": -stride, "d": stride, "l": -1, "r": 1}
        self._content, self._pads = flat.translate(_CONTENT), flat.translate(_PADS)
        self._bare = flat.count(b"o") + flat.count(b"p")
        self._player = max(flat.find(b"P"), flat.find(b"p"))
        self._can_be_won = flat.count(b"P") + flat.count(b"p") == 1 and 1 in self._pads

    def score(self, text: str) -> Score | None:
        """Return what a move string within the limits takes to win, or None if it does not."""
        if not self._can_be_won:
            return None
        content, pads = bytearray(self._content), self._pads
        player, bare, bumps, pushes = self._player, self._bare, 0, 0
        for turn, step in enumerate(map(self._steps.__getitem__, runs.expand(text.lower())), 1):
            target = player + step
            if content[target] == _FREE:
                player = target
            elif content[target] == _BOX and content[target + step] == _FREE:
                content[target], content[target + step] = _FREE, _BOX
                player, pushes = target, pushes + 1
                bare += pads[target] - pads[target + step]
                if not bare:
                    return Score(turn - bumps, pushes)
            else:
                bumps += 1
        return None

    def allows(self, text: str) -> bool:
        """Could a program have saved these moves? Each is possible, and each capital a push."""
        if not self._can_be_won:
            return False
        content, player = bytearray(self._content), self._player
        for letter in runs.expand(text):
            step = self._steps[letter.lower()]
            player += step
            if content[player] == _BOX and content[player + step] == _FREE:
                content[player], content[player + step] = _FREE, _BOX
            elif content[player] != _FREE or letter.isupper():
                return False
        return True


def ranked(rows: Sequence[str], games: Iterable[SavedGame]) -> tuple[str, list[str]]:
    """Return the best move string that wins on a map, or nothing, and then all the others."""
    board = ReplayBoard(rows)
    scores: dict[str, Score | None] = {}
    for game in games:
        tried = [(text, board.score(text) if n else None) for text, n in game.readings.items()]
        (whole, score), *apart = tried
        # The lines are one solution if none wins alone, or if they win together and the first not.
        is_wrapped = not any(won for _, won in apart) or (score and not apart[0][1])
        scores.update([(whole, score)] if is_wrapped else apart)
    winners = {text: score for text, score in scores.items() if score}
    best = min(winners, key=winners.__getitem__, default="")
    return best, [text for text in scores if text != best]
