"""What wins a level, and what loses it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rodents_tui.core.characters import Rodent
from rodents_tui.core.events import Killed, Outcome
from rodents_tui.core.pieces import Flag, Pad
from rodents_tui.core.turn import Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


class Goal:
    """What a level asks for, which is settled by how it starts.

    With a flag, as in Prog Meth is You, only taking it wins: see `Flag.make_room`. With none, as
    in Rodents' Revenge and Sokoban, the level is won by clearing it of rodents and bare pads.
    """

    has_win_word = False
    """Can a sentence say what wins? Only in a word level."""
    may_gain_rodents = False
    """Can a sentence make a rodent of something? That would hold up the win."""
    rodent_chore = "evict the rodents"

    def __init__(self, game: Game) -> None:
        self.pads = [pad.position for pad in game.board.find(Pad)]
        self.has_flag = any(game.is_natural(flag) for flag in game.board.find(Flag))
        self.had_rodents = game.rodents_left > 0
        has_chores = self.had_rodents or bool(self.pads)
        self.is_clearing = has_chores and not self.has_flag and not self.has_win_word
        """Is it won by leaving no rodent, and no pad bare?"""
        self.needs_a_push = not self.had_rodents and self.bare_pads(game) == 0
        """Does it start solved, as some Sokoban levels do? Then walking about must not win it."""

    def judge(self, turn: Turn) -> Outcome | None:
        """Return how this turn ends the game, or None if the game goes on."""
        players = turn.game.roles.players.pieces()
        if not players or not players[0].alive:
            return self.loss(turn)
        return self.win_by_clearing(turn.game)

    def win_by_clearing(self, game: Game) -> Outcome | None:
        """Return the win, if the level is one to clear and has been cleared."""
        if not self.is_clearing or game.rodents_left or self.bare_pads(game):
            return None
        if self.had_rodents:
            return Outcome.RODENTS_EVICTED
        if self.needs_a_push and game.pushes == 0:
            return None
        return Outcome.PADS_COVERED

    def loss(self, turn: Turn) -> Outcome:
        """Return the outcome for the turn's last death, and tell the game its cause."""
        deaths = [event for event in turn.events if isinstance(event, Killed)]
        if not deaths:
            return Outcome.PERISHED
        turn.game.cause, outcome = self.cause_of(deaths[-1], turn)
        return outcome

    def cause_of(self, death: Killed, turn: Turn) -> tuple[str, Outcome]:
        """Return a death in words for the player, and as an outcome."""
        if issubclass(death.kind, Rodent):
            return f"A {death.kind.name} caught you.", Outcome.CAUGHT
        return f"The {death.kind.name} killed you.", Outcome.PERISHED

    def bare_pads(self, game: Game) -> int:
        """Return how many pads have no box on them."""
        bare, stacks = len(self.pads), game.board.stacks
        for pad in self.pads:
            for piece in stacks[pad]:
                if piece.covers_pads:
                    bare -= 1
                    break
        return bare

    def __str__(self) -> str:
        chores = []
        if self.had_rodents or (self.may_gain_rodents and (self.pads or self.has_flag)):
            chores.append(self.rodent_chore)
        if self.pads:
            chores.append("cover the pads")
        ways = []
        if self.has_flag:
            ways.append(", ".join([*chores, "take the flag"]))
        if self.has_win_word:
            ways.append("reach something that is WIN")
        text = "; or ".join(ways) or ", ".join(chores)
        return f"{text[0].upper()}{text[1:]}." if text else "This level has no goal."
