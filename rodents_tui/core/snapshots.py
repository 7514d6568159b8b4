"""A board's pieces as immutable values, at a cost that follows what has changed."""

from __future__ import annotations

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
        """Make the board show a snapshot, replacing only the pieces that differ."""
        self._catch_up()
        board, kept = self._board, self._kept
        missing = dict(zip(map(id, states), states, strict=True))
        # One object may stand for several pieces in a heap. Then none can be matched by identity.
        matched = missing if len(missing) == len(states) else {}
        for _, _, piece in [each for each in kept.values() if not matched.pop(id(each[1]), None)]:
            board.remove(piece)
            del kept[id(piece)]
        for state in missing.values() if matched is missing else states:
            board.add(piece := state.restore())
            kept[id(piece)] = (*piece.order, piece.token), state, piece
        board.touched.clear()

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
