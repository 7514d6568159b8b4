"""What wins a level, and how a game ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rodents_tui.core.characters import Rodent
from rodents_tui.core.events import Killed, Removed
from rodents_tui.core.outcome import Outcome
from rodents_tui.core.pieces import Flag, Pad
from rodents_tui.core.turn import Turn
from rodents_tui.core.words import Word

if TYPE_CHECKING:
    from rodents_tui.core.game import Game

_DEATHS = {"SINK": "You sank in the {}.", "HOT": "The {} melted you.", "": "The {} killed you."}


class Goal:
    """What a level asks for, which is settled by how it starts."""

    def __init__(self, game: Game) -> None:
        board = game.board
        self.pads = [pad.position for pad in board.find(Pad)]
        self.has_flag = any(map(game.is_natural, board.find(Flag)))
        self.has_win_word = any(word.text == "WIN" for word in board.find(Word))
        self.had_rodents = game.rodents_left > 0
        self.is_clearing = not (self.has_flag or self.has_win_word) and bool(
            self.had_rodents or self.pads
        )
        """Is it won by leaving no rodent, and no pad bare?"""
        self._clear_rodents = "leave no rodent" if game.has_words else "evict the rodents"
        self.needs_a_push = not (self.had_rodents or self.bare_pads(game))
        """Does it start solved? Then walking about must not win it."""

    def __str__(self) -> str:
        chores = {self._clear_rodents: self.had_rodents, "cover the pads": self.pads}
        listed = [chore for chore, applies in chores.items() if applies]
        ways = [", ".join([*listed, "take the flag"])] if self.has_flag else []
        ways += ["reach something that is WIN"] if self.has_win_word else []
        text = "; or ".join(ways) or ", ".join(listed)
        return f"{text[0].upper()}{text[1:]}." if text else "This level has no goal."

    def bare_pads(self, game: Game) -> int:
        bare, stacks = len(self.pads), game.board.stacks
        for pad in self.pads:
            for piece in stacks[pad]:
                if piece.covers_pads:
                    bare -= 1
                    break
        return bare

    def judge(self, turn: Turn) -> Outcome | None:
        """Return how this turn ends the game, if it does. A flag declares its own win."""
        game = turn.game
        players = game.cast.players.pieces()
        # Only a word level has more than one, and there the dead have been removed by now.
        if not (players and players[0].alive):
            # To break the sentence that made you is no loss: a rodent may mend it.
            return _loss(turn) if turn.lost_a_player or not game.has_words else None
        if "WIN" in game.cast.having:
            cells = {piece.position for piece in players}
            if any(piece.position in cells for piece in game.having("WIN")):
                return Outcome.WIN_REACHED
        if not self.is_clearing or game.rodents_left or self.bare_pads(game):
            return None
        if self.had_rodents:
            return Outcome.RODENTS_EVICTED
        return None if self.needs_a_push and not game.pushes else Outcome.PADS_COVERED


def _loss(turn: Turn) -> Outcome:
    """Return the outcome for the turn's last death, and tell the game its cause."""
    game = turn.game
    deaths = [event for event in turn.events if isinstance(event, Killed)]
    if not deaths:
        return Outcome.PERISHED
    killer, cell = deaths[-1].kind, deaths[-1].position
    removals = [each for each in turn.events if isinstance(each, Removed) and each.position == cell]
    trait = removals[-1].trait if removals else ""
    if trait == "HUNT" or (not trait and issubclass(killer, Rodent)):
        game.cause = f"A {killer.name} caught you."
        return Outcome.CAUGHT if issubclass(killer, Rodent) else Outcome.PERISHED
    game.cause = _DEATHS.get(trait, _DEATHS[""]).format(killer.name)
    return Outcome.PERISHED
