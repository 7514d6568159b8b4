"""The environment: which level is played, and what each action earns. See docs/bots.md."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from rodents_tui.art.painting import pixels_of
from rodents_tui.art.scene import Scene
from rodents_tui.core import Game, Level, LevelError, Pack, Room, Status
from rodents_tui.formats import load
from rodents_tui.gym.observation import MOST, Observation, Observer

ACTIONS = "udlrpw"
STEP_REWARD = -0.1
PROGRESS_REWARD = 1.0
END_REWARDS = {Status.WON: 10.0, Status.LOST: -10.0}
RELEASED_CAMPAIGN = 109
"""How many levels the name "campaign" means here, so that shapes and seeds never change."""

Info = dict[str, Any]


class RodentsEnv(gymnasium.Env[Observation, int]):
    """Plays the levels of a file (or "campaign", or a share code), a pack, a level or a room."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}  # noqa: RUF012 - inherited

    def __init__(
        self, levels: str | Path | Pack | Level | Room = "campaign", render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi' or 'rgb_array', not {render_mode!r}")
        self.render_mode = render_mode
        self.levels = _levels_of(levels)
        self._playable = [n for n, level in enumerate(self.levels, 1) if not level.errors()]
        if not self._playable:
            errors = (error for level in self.levels for error in level.errors())
            raise LevelError(f"no level can be played: {next(errors, 'there is none')}")
        self._observer = Observer([self.levels[number - 1] for number in self._playable])
        self.channels = self._observer.channels
        """The name of each channel of an observation."""
        self.observation_space = gymnasium.spaces.Box(0, MOST, self._observer.shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))  # type: ignore[assignment]
        self._number = self._playable[0]
        self._game = Game(self.levels[self._number - 1])
        self._tasks = 0

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start the level that `options["level"]` numbers from 1, or else any playable one."""
        super().reset(seed=seed)
        number = (options or {}).get("level")
        if number is None:
            number = self._playable[self.np_random.integers(len(self._playable))]
        elif number not in range(1, len(self.levels) + 1):
            raise ValueError(f"no level {number!r}: there are levels 1 to {len(self.levels)}")
        level = self.levels[int(number) - 1]
        # The wanderers' seed is drawn, and never shown, so a bot cannot play their moves ahead.
        chance = int(self.np_random.integers(2**63)) if level.seed is None else level.seed
        self._game, self._number = Game(level, chance), int(number)
        self._tasks = self._tasks_left()
        return self._observer.start(self._game), self._info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        if not 0 <= action < len(ACTIONS):
            raise ValueError(f"an action is from 0 to {len(ACTIONS) - 1}, not {action!r}")
        game = self._game
        reward = 0.0 if game.outcome else self._play(ACTIONS[action])
        return self._observer.after_turn(game), reward, bool(game.outcome), False, self._info()

    def render(self) -> Any:
        board = self._game.board
        if self.render_mode == "ansi":
            return "\n".join(board.cells() if self._game.has_words else board.rows())
        if self.render_mode == "rgb_array":
            width, height, rgb = pixels_of(Scene.of_game(self._game))
            picture = np.frombuffer(rgb, np.uint8).reshape(height, width, 3)
            # Every frame has the shape of the largest level, as observations do.
            rows, columns, _ = self._observer.shape
            side = width // board.width
            frame = np.zeros((rows * side, columns * side, 3), np.uint8)
            frame[:height, :width] = picture
            return frame
        return None

    def _play(self, letter: str) -> float:
        """Play one turn and return its reward."""
        game, reward = self._game, STEP_REWARD
        game.play(letter)
        if game.board.journal:
            before, self._tasks = self._tasks, self._tasks_left()
            reward += PROGRESS_REWARD * (before - self._tasks)
        return reward + END_REWARDS[game.status] if game.outcome else reward

    def _tasks_left(self) -> int:
        return self._game.rodents_left + self._game.bare_pads

    def _info(self) -> Info:
        game = self._game
        return {
            "level": self._number,
            "status": game.status.value,
            "moves": game.moves,
            "pushes": game.pushes,
            "coins": game.coins,
        }


def _levels_of(source: str | Path | Pack | Level | Room) -> tuple[Level, ...]:
    if isinstance(source, Room):
        return (source.level(),)
    if isinstance(source, Level):
        return (source,)
    if source == "campaign":
        return load(source).levels[:RELEASED_CAMPAIGN]
    return (source if isinstance(source, Pack) else load(source)).levels
