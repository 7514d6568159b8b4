"""The changes to a level that gate 3 tries, to see whether each piece matters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rodents_tui.core import Level, Position
from rodents_tui.core.sentences import read

_EXEMPT = ".#_ PcF"


class Trial(NamedTuple):
    position: Position
    cell: str
    """What to write there instead."""
    words: str


def trials_of(level: Level) -> Iterator[Trial]:
    """In a word level, take away each word that starts in no sentence. In any other, turn each
    piece into floor and into wall."""
    return _word_trials(level) if level.words() else _piece_trials(level)


def _piece_trials(level: Level) -> Iterator[Trial]:
    for position, cell in level.contents():
        if cell in _EXEMPT:
            continue
        pieces = level.pieces_of(cell)
        # What lies under the player can go, but no wall can take its place.
        under_player = pieces[0].is_player
        swaps = {"floor": "P"} if under_player else {"floor": ".", "wall": "#"}
        for word, swap in swaps.items():
            name = pieces[-1 if under_player else 0].name
            yield Trial(position, swap, f"turning the {name} at {position} into {word}")


def _word_trials(level: Level) -> Iterator[Trial]:
    cells = dict(level.contents())
    in_sentences = {word for sentence in read(level.words()) for word in sentence.words()}
    for position, text in level.words():
        if (position, text) not in in_sentences:
            tokens = level.tokens(cells[position])
            tokens.remove(text)
            yield Trial(position, "+".join(tokens) or ".", f"removing {text} at {position}")
