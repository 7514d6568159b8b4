"""Which actions are worth playing, since many a step is only a wait."""

from __future__ import annotations

from rodents_tui.core import Action, Game, Position, Wall
from rodents_tui.core.legend import BUILT_IN

_STEPS = {action.value: action.direction for action in Action if action.direction}


class Actions:
    def __init__(self, game: Game) -> None:
        self._game = game
        # A piece from another package may mind which way a player tried to go.
        self._can_skip = game.level.kinds() <= BUILT_IN
        self._open_ways: dict[Position, str] = {}

    def distinct(self) -> str:
        """Return the actions to play in the game as it stands. Any step left out is the same as
        a wait, for only a wall that never changes is there. A drop left out would be refused."""
        players = self._game.roles.players.pieces()
        if not self._can_skip or len(players) > 1:
            steps = "udlr"
        else:
            steps = self._ways_from(players[0].position) if players else ""
        return f"w{steps}" if self._game.pellets_left == 0 else f"w{steps}p"

    def _ways_from(self, cell: Position) -> str:
        if cell not in self._open_ways:
            ways = [action for action, way in _STEPS.items() if not self._is_wall(cell.step(way))]
            self._open_ways[cell] = "".join(ways)
        return self._open_ways[cell]

    def _is_wall(self, cell: Position) -> bool:
        board = self._game.board
        return not board.in_bounds(cell) or any(
            isinstance(piece, Wall) and board.is_fixed(type(piece)) for piece in board.at(cell)
        )
