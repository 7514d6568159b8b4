"""Let turns pass until a rodent comes near."""

from __future__ import annotations

from collections.abc import Iterator

from rodents_tui.core import Action, Game
from rodents_tui.core.foresight import Foresight
from rodents_tui.core.targets import Targets

_REACH = 1  # cells, across and down: how far a rodent moves in a turn
_LONGEST_REST = 100  # turns


def rest(game: Game) -> Iterator[Action]:
    """Yield waits, for the caller to play one by one. None is fatal, or within a rodent's reach."""
    if _is_rodent_within(game, _REACH):
        return
    foresight = Foresight(game)
    for _ in range(_LONGEST_REST):
        if not game.rodents_left or Action.WAIT in foresight.fatal_actions():
            return
        yield Action.WAIT
        if _is_rodent_within(game, _REACH + 1):
            return


def _is_rodent_within(game: Game, cells: int) -> bool:
    rodents = Targets(piece.position for piece in game.cast.rodents.pieces())
    return any(rodents.within(player.position, cells) for player in game.players)
