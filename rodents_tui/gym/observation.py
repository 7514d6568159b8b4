"""A game as an array of rows, columns and channels, kept up to date as it is played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rodents_tui.core import LEGEND, Direction, Entity, Game, Level, Position, TrashCompactor, Void
from rodents_tui.core.words import TABLE, Word

Observation = NDArray[np.uint8]

MOST = 255
_STATES = ("other", "cooldown", "facing", "switch on", "pellets left")
_OTHER, _COOLDOWN, _FACING, _SWITCH, _PELLETS = range(len(_STATES))
_FACINGS = {Direction.UP: 1, Direction.DOWN: 2, Direction.LEFT: 3, Direction.RIGHT: 4}
_FIRST_WORD_FORMAT = 2


def _words_of(levels: Sequence[Level]) -> tuple[list[str], list[str]]:
    """Return the words that always have a channel, and the later words that these levels need.

    The words of a later format come in together, after all other channels, and only if a level
    has a word that new. So no observation of an older level ever changes its shape.
    """
    entries = sorted(TABLE.values(), key=lambda entry: entry.channel)
    formats = (TABLE[text].first_format for level in levels for _, text in level.words())
    newest = max(formats, default=_FIRST_WORD_FORMAT)
    first = [entry.text for entry in entries if entry.first_format <= _FIRST_WORD_FORMAT]
    later = [entry.text for entry in entries if _FIRST_WORD_FORMAT < entry.first_format <= newest]
    return first, later


class Observer:
    """Observes games of any of some levels, in one shape: the largest, padded with outside."""

    def __init__(self, levels: Sequence[Level]) -> None:
        # Classes from other packages come last, so ours have the same channels for every file.
        ours = dict.fromkeys(kind for kinds in LEGEND.values() for kind in kinds)
        others = {kind for level in levels for kind in level.kinds()} - {*ours, Word}
        first_words, later_words = _words_of(levels)
        keys: list[type[Entity] | str] = [*_STATES, *ours, *first_words]
        keys += sorted(others, key=lambda kind: (kind.__name__, kind.symbol))
        keys += later_words
        self.channels = tuple(key if isinstance(key, str) else key.__name__ for key in keys)
        self._channel_of = {key: channel for channel, key in enumerate(keys)}
        height = max(level.height for level in levels)
        self._width = max(level.width for level in levels)
        self.shape = height, self._width, len(keys)
        # One memory under two names: single bytes are much quicker to set in a bytearray.
        self._bytes = bytearray(height * self._width * len(keys))
        self._array = np.frombuffer(self._bytes, np.uint8).reshape(self.shape)
        self._empty_cell = bytes(len(keys))
        self._counters: tuple[bool, int] = False, 0
        """What the channels for the switch and the pellets hold, in every cell."""

    def __getstate__(self) -> dict[str, Any]:
        """Leave the array out of a copy, where it would no longer share the bytes' memory."""
        return {name: value for name, value in vars(self).items() if name != "_array"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._array = np.frombuffer(self._bytes, np.uint8).reshape(self.shape)

    def start(self, game: Game) -> Observation:
        """Return the observation of a game, made afresh."""
        self._array.fill(0)
        self._counters = False, 0
        outside = self._array[:, :, self._channel_of[Void]]
        outside[game.board.height :] = outside[:, game.board.width :] = 1
        for cell, pieces in game.board.stacks.items():
            if pieces:
                self._draw(game, cell)
        return self._finish(game)

    def after_turn(self, game: Game) -> Observation:
        """Return the observation after one more turn, redrawing only the cells that it changed."""
        cells: set[Position] = set()
        for piece, _, before in game.board.journal:
            cells.update((piece.position, before["position"]))
        for cell in cells:
            self._draw(game, cell)
        return self._finish(game)

    def _draw(self, game: Game, cell: Position) -> None:
        data, size = self._bytes, len(self._empty_cell)
        start = (cell.y * self._width + cell.x) * size
        data[start : start + size] = self._empty_cell
        data[start + _SWITCH], data[start + _PELLETS] = self._counters
        for piece in game.board.at(cell):
            key = piece.text if type(piece) is Word else type(piece)
            place = start + self._channel_of.get(key, _OTHER)
            data[place] += data[place] < MOST
            if isinstance(piece, TrashCompactor):
                data[start + _COOLDOWN] = min(max(piece.cooldown, 0), MOST)
            if game.has_words and not data[start + _FACING] and not game.is_natural(piece):
                data[start + _FACING] = _FACINGS.get(piece.facing, 0)

    def _finish(self, game: Game) -> Observation:
        pellets = MOST if game.pellets_left is None else min(game.pellets_left, MOST)
        if (game.switch_on, pellets) != self._counters:
            self._counters = game.switch_on, pellets
            self._array[:, :, [_SWITCH, _PELLETS]] = self._counters
        return self._array.copy()
