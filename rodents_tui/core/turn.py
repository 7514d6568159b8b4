"""A turn in progress, and one piece's attempt to move during it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rodents_tui.core.action import Action
from rodents_tui.core.entity import Entity, Interactable
from rodents_tui.core.events import Event, Moved
from rodents_tui.core.geometry import Direction, Position

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


@dataclass
class Turn:
    """What the pieces share while one turn is played."""

    game: Game
    action: Action = Action.WAIT
    events: list[Event] = field(default_factory=list)
    lures: tuple[Position, ...] = ()
    """What hunters choose their targets from, fixed as the rodents' phase begins."""


@dataclass
class Move:
    """One piece trying to enter the next cell. Each piece that is there has its say."""

    turn: Turn
    mover: Entity
    direction: Direction
    row: int = 0
    """How many pieces are being pushed, up to and including this mover."""
    pushed: bool = False
    """Did the mover push something out of its way?"""
    reason: str = ""
    """Why the move failed, in words for the player."""

    @property
    def game(self) -> Game:
        return self.turn.game

    def refuse(self, reason: str) -> bool:
        """Note why the mover may not come in, and return False."""
        self.reason = reason
        return False

    def report(self, event: Event) -> None:
        """Add an event to the turn."""
        self.turn.events.append(event)

    def attempt(self) -> bool:
        """Make the move if every piece in the way allows it; return whether it was made."""
        board, source = self.game.board, self.mover.position
        target = source.step(self.direction)
        if not board.in_bounds(target):
            return self.refuse("The room ends there.")
        for piece in board.at(target):
            if isinstance(piece, Interactable):
                if not piece.interact(self):
                    return False
            elif piece.solid:
                return self.refuse(f"A {piece.name} is in the way.")
            if self.mover not in board:  # It was consumed, which frees its cell just as well.
                return True
        board.move(self.mover, target)
        self.mover.facing = self.direction
        self.report(Moved(target, type(self.mover), source))
        return True
