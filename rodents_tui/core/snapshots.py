"""A board's pieces as immutable values, at a cost that follows what has changed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter

from rodents_tui.core.board import Board
from rodents_tui.core.entity import Entity, PieceState

_order, _state = itemgetter(0), itemgetter(1)


class Snapshots:
    """Keeps each piece's last `PieceState`, so that snapshots share all that is unchanged."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._kept: dict[int, tuple[object, PieceState, Entity]] = {}
        """By a piece's identity: its sort key, its state and the piece."""

    def take(self) -> tuple[PieceState, ...]:
        """Return every piece that is not fixed, in reading order."""
        self._catch_up()
        return tuple(map(_state, sorted(self._kept.values(), key=_order)))

    def restore(self, states: tuple[PieceState, ...]) -> None:
        """Make the board show a snapshot, changing only the pieces that differ."""
        self._catch_up()
        board, kept = self._board, self._kept
        spare, missing = self._differences(states)
        for state in missing:
            # Most often a piece of that kind has only to move back, which saves making one.
            others = spare.get(state.kind)
            if others and kept[id(others[-1])][1].extras == state.extras:
                board.move(piece := others.pop(), state.position, state.facing)
            else:
                board.add(piece := state.restore())
            kept[id(piece)] = (*piece.order, piece.token), state, piece
        for piece in chain.from_iterable(spare.values()):
            board.remove(piece)
            del kept[id(piece)]
        board.touched.clear()

    def _differences(
        self, states: Sequence[PieceState]
    ) -> tuple[dict[type[Entity], list[Entity]], Iterable[PieceState]]:
        """Return the pieces that a snapshot lacks, by class, and its states that no piece has."""
        unmatched = dict(zip(map(id, states), states, strict=True))
        # One object may stand for several pieces in a heap. Then none can be matched by identity.
        if has_repeats := len(unmatched) < len(states):
            unmatched.clear()
        spare: dict[type[Entity], list[Entity]] = {}
        for _, state, piece in self._kept.values():
            if not unmatched.pop(id(state), None):
                spare.setdefault(state.kind, []).append(piece)
        return spare, states if has_repeats else unmatched.values()

    def _catch_up(self) -> None:
        board, kept = self._board, self._kept
        for identity, piece in board.touched.items():
            if piece not in board or board.is_fixed(type(piece)):
                kept.pop(identity, None)
                continue
            state = piece.capture()
            if identity not in kept or kept[identity][1] != state:
                kept[identity] = (*piece.order, piece.token), state, piece
        board.touched.clear()
