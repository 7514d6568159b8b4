"""When a search may take shortcuts, and the simplest of them: leaving out useless actions.

A shortcut assumes something about the rules, such as that a plain walk changes nothing. A new
word or piece may break that, so a level gets no shortcut unless all that is in it has opted in.
"""

from __future__ import annotations

from rodents_tui.core import Action, Game, Level, Position, Wall
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.words import TABLE

_STEPS = {action.value: action.direction for action in Action if action.direction}


def words_allow_shortcuts(level: Level) -> bool:
    """Does the table of words say, of every word in a level, that the shortcuts are safe?"""
    return all(TABLE[text].allows_shortcuts for _, text in level.words())


def allows_shortcuts(level: Level) -> bool:
    """Are the shortcuts safe for all of a level's words, and are its pieces the game's own?"""
    return level.kinds() <= BUILT_IN and words_allow_shortcuts(level)


def words_read_facing(level: Level) -> bool:
    """Has a level a word for which it matters which way a piece faces?"""
    return any(TABLE[text].reads_facing for _, text in level.words())


class Actions:
    """Knows which actions are worth playing in one game, since many a step is only a wait."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._may_skip = allows_shortcuts(game.level)
        self._open_steps: dict[Position, str] = {}

    def distinct(self) -> str:
        """Return the actions to play in the game as it stands.

        A step that is left out is the same as a wait, because it meets a wall that never changes.
        A drop that is left out would be refused.
        """
        players = self._game.players
        if not self._may_skip or len(players) > 1:
            steps = "udlr"
        elif players:
            steps = self._steps_from(players[0].position)
        else:
            steps = ""
        return f"w{steps}" if self._game.pellets_left == 0 else f"w{steps}p"

    def _steps_from(self, cell: Position) -> str:
        if cell not in self._open_steps:
            steps = [action for action, way in _STEPS.items() if not self._is_wall(cell.step(way))]
            self._open_steps[cell] = "".join(steps)
        return self._open_steps[cell]

    def _is_wall(self, cell: Position) -> bool:
        board = self._game.board
        return not board.in_bounds(cell) or any(
            isinstance(piece, Wall) and board.is_fixed(type(piece)) for piece in board.at(cell)
        )
