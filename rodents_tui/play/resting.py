"""Let turns pass until a rodent comes near."""

from __future__ import annotations

from collections.abc import Iterator

from rodents_tui.core import Action, Game, Rodent

_NEAR = 2  # cells, across and down. A rodent moves one a turn, so from here a wait is still safe.
_LONGEST_REST = 100  # turns


def _distance_to_a_rodent(game: Game) -> int:
    """Return how many turns the nearest rodent needs to reach the player, walls apart."""
    x, y = game.player.position
    cells = (rodent.position for rodent in game.board.find(Rodent))
    return min((max(abs(cell.x - x), abs(cell.y - y)) for cell in cells), default=0)


def rest(game: Game) -> Iterator[Action]:
    """Yield waits, for the caller to play one by one. None is within a rodent's reach."""
    if _distance_to_a_rodent(game) >= _NEAR:
        for _ in range(_LONGEST_REST):
            yield Action.WAIT
            if _distance_to_a_rodent(game) <= _NEAR:
                return
