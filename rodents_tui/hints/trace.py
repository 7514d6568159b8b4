"""A win as a record of who moved what, for hints to put into words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rodents_tui.core import (
    Action,
    Compacted,
    Entity,
    Event,
    Game,
    Hunter,
    Moved,
    Player,
    Position,
    Unlocked,
    Word,
)
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.lookahead.foresight import moved_pieces

_AMONG_WORDS: dict[type[Entity], str] = {Hunter: "rat", Player: "ME piece"}
"""The names that a player can match to a word level's nouns."""


class Motion(NamedTuple):
    """One piece going one cell, or into the door or the compactor that ends it."""

    piece: Entity
    event: Moved | Compacted | Unlocked
    cause: Entity
    """The piece whose own step this was, or whose step pushed it."""
    by_player: bool
    piece_name: str
    cause_name: str

    @property
    def is_push(self) -> bool:
        return self.cause is not self.piece


class TurnRecord(NamedTuple):
    """One turn of a win."""

    action: Action
    events: list[Event]
    motions: list[Motion]
    player: Position
    """Where the player was as it began."""
    touched: Entity | None
    """A piece from another package that the player's step changed, with no push."""


def replay(game: Game, moves: str) -> Iterator[TurnRecord]:
    """Play moves on a game, and yield each turn while the game stands just before it."""
    for action in map(Action, moves):
        ahead = game.player.position.step(action.direction) if action.direction else None
        events = game.play(action)
        changed = [piece for piece, _, before in game.board.journal if before["position"] == ahead]
        game.take_back()
        motions: list[Motion] = []
        cause = None
        # A row moves from its front, so each pushed piece is followed by what pushed it.
        for event, piece in reversed(list(moved_pieces(game, events))):
            is_pushed = event.pushed if isinstance(event, Moved) else game.traits(piece).pushable
            cause = cause if cause and is_pushed else piece
            names = called(piece, game), called(cause, game)
            motions.insert(0, Motion(piece, event, cause, game.traits(cause).is_player, *names))
        moved = {id(each.piece) for each in motions}
        strangers = (
            piece
            for piece in changed
            if type(piece) not in BUILT_IN and piece in game.board and id(piece) not in moved
        )
        yield TurnRecord(action, events, motions, game.player.position, next(strangers, None))
        game.play(action)


def called(piece: Entity, game: Game) -> str:
    """Return a short name for a piece."""
    if isinstance(piece, Word):
        return f"word {piece.text}"
    if game.has_words and type(piece) in _AMONG_WORDS:
        return _AMONG_WORDS[type(piece)]
    return piece.name[:15]
