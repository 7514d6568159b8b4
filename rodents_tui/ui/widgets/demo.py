"""A short level that plays itself on a board, a few times over."""

from __future__ import annotations

from collections.abc import Iterator

from rodents_tui.art.scene import Scene
from rodents_tui.core import Game, Level
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.widgets.board import BoardView

# Nine cells by four is as much as the title screen can show in 6 x 6 sprites at 80 x 24.
DEMO = Level(
    (
        "#########",
        "H.K.D...#",
        "##F##.#c#",
        "#T.B...P#",
    ),
    pellets=1,
    solution="uupddlllllu",
    scenery="cafeteria",
)
ROUNDS = 3
_BEAT = 0.45  # seconds
_PAUSE = 2  # beats, after a win


class Demo:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._beats = self._rounds()
        self._metronome = Metronome(board, _BEAT, self.beat)

    @property
    def is_running(self) -> bool:
        return self._metronome.is_running

    def start(self) -> None:
        self._metronome.start()

    def stop(self) -> None:
        """Stop for good, and put the level back as it starts, unless another is on show."""
        self._metronome.stop()
        self._beats = iter(())
        if self._board.scene.level is DEMO:
            self._board.show(Scene.of_level(DEMO))

    def beat(self) -> None:
        # The mouse can choose another row of the menu, and so another level, with no key.
        if self._board.scene.level is not DEMO or not next(self._beats, False):
            self.stop()

    def _rounds(self) -> Iterator[bool]:
        """Play the level, yielding True after each beat."""
        for _ in range(ROUNDS):
            game = Game(DEMO)
            self._board.show(Scene.of_game(game, marks=True))
            yield True
            for move in DEMO.solution:
                events = game.play(move)
                self._board.show(Scene.of_game(game, marks=True))
                self._board.animate_turn(events)
                yield True
            yield from [True] * _PAUSE
