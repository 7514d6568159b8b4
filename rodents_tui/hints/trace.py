"""A win as a record of who moved what, for hints to put into words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rodents_tui.core import Action, Compacted, Entity, Event, Game, Moved, Position, Unlocked, Word
from rodents_tui.core.foresight import moved_pieces


class Motion(NamedTuple):
    """One piece going one cell, or into the door or the compactor that ends it."""

    piece: Entity
    event: Moved | Compacted | Unlocked
    cause: Entity
    """The piece whose own step this was, or whose step pushed it."""
    by_player: bool

    @property
    def is_push(self) -> bool:
        return self.cause is not self.piece


class Beat(NamedTuple):
    """One turn of a win."""

    action: Action
    events: list[Event]
    motions: list[Motion]
    player: Position
    """Where the player was as it began."""


def beats(game: Game, moves: str) -> Iterator[Beat]:
    """Play moves on a game, and yield each turn while the game stands just before it."""
    for action in map(Action, moves):
        events = game.play(action)
        game.take_back()
        motions: list[Motion] = []
        cause = None
        # A row moves from its front, so each pushed piece is followed by what pushed it.
        for event, piece in reversed(list(moved_pieces(game, events))):
            is_pushed = event.pushed if isinstance(event, Moved) else game.traits(piece).pushable
            cause = cause if cause and is_pushed else piece
            motions.insert(0, Motion(piece, event, cause, game.traits(cause).is_player))
        yield Beat(action, events, motions, game.player.position)
        game.play(action)


def called(piece: Entity) -> str:
    """Return a short name for a piece."""
    return f"word {piece.text}" if isinstance(piece, Word) else piece.name[:15]
