"""Which pieces have which part in a turn, under one rulebook."""

from __future__ import annotations

from functools import partial

from rodents_tui.core.board import Board, Selection
from rodents_tui.core.characters import Character, Pellet, Player, Rodent
from rodents_tui.core.entity import Entity
from rodents_tui.core.sentences import Rulebook


class Cast:
    """Each part is a `Selection`, so it stays right as pieces come and go."""

    def __init__(self, board: Board, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self._granted = rulebook.granted
        self.players = board.select(self._is_you)
        self.actors = board.select(self._is_actor)
        """Those that move in the rodents' phase."""
        self.roamers = board.select(self._is_roamer)
        self.rodents = board.select(self._is_rodent)
        self.bait = board.select(lambda kind: self._is_bait(kind) and kind is not board.heaped)
        """All but the pellets that the board keeps in heaps."""
        self.having: dict[str, Selection] = {
            trait: board.select(partial(rulebook.has, trait=trait))
            for trait in rulebook.traits_in_force
        }

    def _is_you(self, kind: type[Entity]) -> bool:
        return self._granted[kind].is_player if kind in self._granted else issubclass(kind, Player)

    def _is_bait(self, kind: type[Entity]) -> bool:
        return self._granted.get(kind, kind).lures_rodents

    def _is_roamer(self, kind: type[Entity]) -> bool:
        traits = self._granted.get(kind, kind)
        return (traits.hunts_players or traits.fears_players) and not traits.is_player

    def _is_actor(self, kind: type[Entity]) -> bool:
        if kind in self._granted:
            return self._is_roamer(kind)
        return issubclass(kind, Character) and not (
            issubclass(kind, Player) or kind.move is Pellet.move
        )

    def _is_rodent(self, kind: type[Entity]) -> bool:
        """A rat that has stopped hunting is still a rodent, unless it is YOU."""
        return self._is_roamer(kind) or (issubclass(kind, Rodent) and not self._is_you(kind))
