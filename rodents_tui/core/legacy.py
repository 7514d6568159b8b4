"""The adapter for pieces that are written with `interact`, or with `consume` and no `accepts`.

The first release had no other way to write a piece, and such pieces must keep working. One call
both asks them and makes them act, so they cannot be asked beforehand. The move goes ahead in hope,
and is taken back if one of them refuses. None of the game's own pieces is written this way.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rodents_tui.core.entity import Consumable, Entity, Interactable
from rodents_tui.core.guard import Guarded, blaming

if TYPE_CHECKING:
    from rodents_tui.core.move import Move


class Adapter(Guarded):
    """The rule of such a piece. It has its say when it is told to make room."""

    def make_room(self, move: Move) -> None:
        if not self.interact(move):
            raise _LateRefusalError(self, move)

    def interact(self, move: Move) -> bool:
        if isinstance(self.piece, Interactable):
            return bool(self.call("interact", move))
        with blaming(self.piece, "consume"):
            return meet(move, self.piece)


class _LateRefusalError(Exception):
    """A piece refused a move that was already being made."""

    def __init__(self, adapter: Adapter, move: Move) -> None:
        self.adapter = adapter
        self.move = move


def act_or_take_back(move: Move) -> bool:
    """Make a move that such a piece may still refuse; return whether it was made."""
    checkpoint = move.turn.checkpoint()
    try:
        return move._act()
    except _LateRefusalError as refusal:
        adapter, refused = refusal.adapter, refusal.move
    move.reason = refused.reason
    if _have_others_acted(move, refused, adapter.piece):
        move.turn.roll_back(checkpoint)
        move.pushed = False
        # What the piece did to itself was taken back too, so it gets its bump again.
        adapter.interact(refused)
    return False


def _have_others_acted(move: Move, refused: Move, obstacle: Entity) -> bool:
    """Did any piece along the row have its turn to act before the obstacle refused?"""
    while move is not refused:
        assert move._onward
        if move._met[0] is not move._onward.mover:
            return True
        move = move._onward
    return refused._met[0] is not obstacle


def meet(move: Move, piece: Entity) -> bool:
    """Ask one piece and let it act, in one call. This is what `interact` does by default."""
    if isinstance(piece, Consumable) and piece.consume(move):
        return True
    if reason := piece.refusal(move):
        move.reason = reason
        piece.on_bump(move)
        return False
    if not piece.pushable:
        piece.make_room(move)
        return True
    onward = move._push_of([piece])
    if onward is None:
        return False
    move.pushed = onward.attempt()
    return move.pushed or move.refuse(onward.reason)
