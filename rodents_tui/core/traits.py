"""What a piece is like: the small facts that the rules ask of it, and that words can change."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rodents_tui.core.entity import Entity
    from rodents_tui.core.move import Move


class Traits:
    """Every piece is its own `Traits`, with its class's values. Ask `Game.traits` for those in
    force: once a word has taken over a piece's noun, they are `Granted` ones instead."""

    is_player: bool = False
    """YOU: does it obey the keys?"""
    solid: bool = True
    """STOP or PUSH: is its cell closed to whatever cannot push it?"""
    pushable: bool = False
    """PUSH."""
    opens_doors: bool = False
    """OPEN."""
    opened_by_keys: bool = False
    """SHUT."""
    lures_rodents: bool = False
    """BAIT."""
    hunts_players: bool = False
    """HUNT."""
    fears_players: bool = False
    """FLEE."""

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


class Granted(Traits):
    """The traits that sentences give to a kind of piece. Its class's own rule is set aside."""

    def __init__(self, words: Collection[str]) -> None:
        self.words = frozenset(words)
        self.is_player = "YOU" in words
        self.solid = "STOP" in words or "PUSH" in words
        self.pushable = "PUSH" in words
        self.opens_doors = "OPEN" in words
        self.opened_by_keys = "SHUT" in words
        self.lures_rodents = "BAIT" in words
        self.hunts_players = "HUNT" in words
        self.fears_players = "FLEE" in words

    def trait_words(self) -> list[str]:
        return sorted(self.words)

    def refusal_for(self, piece: Entity, move: Move) -> str:
        """Return why the mover may not join a piece with these traits, or "" if it may."""
        if self.pushable:
            return ""
        if move.is_push and (self.is_player or self.roams):
            return f"Nothing can be pushed onto {'you' if self.is_player else f'a {piece.name}'}."
        if self.solid or (self.roams and move.by_player):
            return f"A {piece.name} is in the way."
        return ""
