"""Undo, redo and restart: the one layer that remembers where a game has been."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rodents_tui.core.events import Event
from rodents_tui.core.game import Game, GameState
from rodents_tui.core.turn import Action


@dataclass(frozen=True, slots=True)
class Step:
    """One entry to undo: some moves and the state they led to. With no moves, a (re)start."""

    moves: str
    state: GameState
    assisted: bool = False
    """Were the moves played for the player?"""


class History:
    """A game and its past. Play through this, not the game, for turns that can be undone.

    Give `steps` and `cursor` to resume an earlier history of the same level.
    """

    def __init__(self, game: Game, steps: Sequence[Step] = (), cursor: int = 0) -> None:
        self.game = game
        self.steps = list(steps) or [Step("", game.capture())]
        self.cursor = cursor
        """Which step the game is at. Those after it can be redone."""
        if steps:
            game.restore(self.state)

    @property
    def state(self) -> GameState:
        return self.steps[self.cursor].state

    @property
    def line(self) -> list[Step]:
        """The steps from the last start or restart to here, that start included."""
        first = next(index for index in range(self.cursor, -1, -1) if not self.steps[index].moves)
        return self.steps[first : self.cursor + 1]

    @property
    def moves(self) -> str:
        """The move string that leads here from the start of the level."""
        return "".join(step.moves for step in self.line)

    def play(self, actions: Iterable[Action | str], *, assisted: bool = False) -> list[Event]:
        """Play an action, or several that one undo takes back, and return what happened."""
        events: list[Event] = []
        counted = []
        try:
            for action in actions:
                before = self.game.moves
                events += self.game.play(action)
                if self.game.moves > before:
                    counted.append(action)
        finally:  # If one turn raises, those before it still stand.
            if counted:
                self._record(Step("".join(counted), self.game.capture(), assisted))
        return events

    def undo(self) -> bool:
        """Go back one step; return whether there was one."""
        return self.go_to(self.cursor - 1)

    def redo(self) -> bool:
        """Go forward one undone step; return whether there was one."""
        return self.go_to(self.cursor + 1)

    def go_to(self, index: int) -> bool:
        """Undo or redo as far as `steps[index]`; return whether there is such a step."""
        if not 0 <= index < len(self.steps):
            return False
        self.cursor = index
        self.game.restore(self.state)
        return True

    def restart(self, seed: int | None = None) -> bool:
        """Start again, as a step that can be undone; return whether that changed anything."""
        if not self.steps[self.cursor].moves:
            return False
        start = self.steps[0].state
        if seed is not None:
            start = replace(start, chance=seed)
        self.game.restore(start)
        self._record(Step("", start))
        return True

    def collapse(self) -> None:
        """Keep only the start and the present, for a game that allows no undo."""
        line = self.line
        if len(self.steps) > 2:
            now = Step(self.moves, self.state, any(step.assisted for step in line))
            self.steps = [line[0], now] if now.moves else [now]
            self.cursor = len(self.steps) - 1

    def _record(self, step: Step) -> None:
        self.cursor += 1
        self.steps[self.cursor :] = [step]
