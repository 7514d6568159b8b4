"""Pick the best of a Sokoban level's stored solutions.

Opening a collection tries every solution in it, and `Game` would take seconds over that. So
this holds the one rule of Sokoban again, and a property test holds it to the core.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rodents_tui.formats import runs
from rodents_tui.formats.sokoban.saved_games import SavedGame

_FREE, _SOLID, _BOX = 0, 1, 2
_CONTENT = bytes.maketrans(b".oPp# BO", bytes([_FREE] * 4 + [_SOLID] * 2 + [_BOX] * 2))
_PADS = bytes.maketrans(b"oOp.P# B", bytes([1] * 3 + [0] * 5))


class Score(NamedTuple):
    """The cost of a win. The lower is the better."""

    moves: int
    pushes: int


class ReplayBoard:
    """A map of Sokoban's pieces, whose rows are all of one length, to try moves on."""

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
