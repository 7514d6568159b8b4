"""What the engine asks of a piece: a few plain facts, and how it answers a mover."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from rodents_tui.core.game import Game
    from rodents_tui.core.move import Move


class Traits:
    """The plain facts about a piece. Each piece's class sets the ones that differ."""

    is_player: bool = False
    """Does it obey the keys?"""
    solid: bool = True
    """Is its cell closed to whatever cannot push it?"""
    pushable: bool = False
    """Does it give way to a push?"""
    opens_doors: bool = False
    """Is it a key?"""
    opened_by_keys: bool = False
    """Is it a door?"""
    lures_rodents: bool = False
    """Is it bait?"""
    hunts_players: bool = False
    """Does it head for the player, as a hunter does?"""
    fears_players: bool = False
    """Does it run from the player, as a vole does?"""

    @property
    def roams(self) -> bool:
        """Does it move as a hunter or a vole does?"""
        return (self.hunts_players or self.fears_players) and not self.is_player

    def trait_words(self) -> list[str]:
        """Return these traits as the words that would grant them."""
        held = {
            "YOU": self.is_player,
            "STOP": self.solid and not self.pushable,
            "PUSH": self.pushable,
            "OPEN": self.opens_doors,
            "SHUT": self.opened_by_keys,
            "BAIT": self.lures_rodents,
            "HUNT": self.hunts_players,
            "FLEE": self.fears_players,
        }
        return [word for word, holds in held.items() if holds]


class Rule(Traits):
    """How a piece behaves. The engine gets it from `Game.rule_of(piece)`.

    In both course games every piece is its own rule. Words can replace that with another, and so
    can the audit, which switches a rule off to see whether a level needs it.
    """

    name: str = "piece"
    """What messages call the piece."""
    compactable: bool = False
    """Does a compactor take it?"""
    collects_coins: bool = False
    faces_diagonals: ClassVar[bool] = True
    """Does a diagonal step turn it to face that way?"""
    acts_when_asked: ClassVar[bool] = False
    """Is it written in the older way, with `interact`? See `legacy.py`."""

    # When a mover wants to come into the piece's cell:

    def refusal(self, move: Move) -> str:
        """Return why `move.mover` may not come in, or "" if it may. This must change nothing."""
        if self.solid and not self.pushable:
            return f"A {self.name} is in the way."
        return ""

    def on_bump(self, move: Move) -> None:
        """Act on having refused a mover."""

    def make_room(self, move: Move) -> None:
        """Act on a mover that is about to come in. Nothing can stop the move any more."""

    def on_arrival(self, move: Move) -> None:
        """Act on a mover that has come in, once the whole row has moved."""

    # When the piece is itself the mover:

    def is_pushed_in(self, move: Move) -> bool:
        """Is this move a push, and not a step of its own? A box never takes a step of its own."""
        return move.row > 0 or self.pushable

    def obeys_keys_in(self, move: Move) -> bool:
        """Is this move a step that the keys asked for?"""
        return self.is_player and move.row == 0

    def collects_coins_in(self, move: Move) -> bool:
        """Does it pick up the coins in the cell that this move takes it to?"""
        return self.collects_coins

    # When the piece is drawn:

    def pose(self, game: Game) -> str:
        """Return which of its looks shows its state, such as "locked"; "" is the usual one."""
        return ""
