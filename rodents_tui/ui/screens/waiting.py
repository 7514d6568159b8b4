"""The screen that shows a puzzle being made, and then opens it."""

from __future__ import annotations

import asyncio

from textual.app import ComposeResult

from rodents_tui.art.scene import Scene
from rodents_tui.core import Level
from rodents_tui.formats.text import counted
from rodents_tui.generator import Headway
from rodents_tui.play.generated import PuzzleRequest
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.widgets.board import BoardView

_BAR_WIDTH = 20
_FRAME_SECONDS = 0.25


class WaitingScreen(BaseScreen[None]):
    """Shows the generator's progress, and gives way to the game once there is a puzzle."""

    BINDINGS = [bind("confirm", "try_again")]

    def __init__(self, request: PuzzleRequest) -> None:
        super().__init__()
        self.request = request
        self.sketch = self.app.make(BoardView)
        self._headway: Headway | None = None
        self._has_failed = False

    def body(self) -> ComposeResult:
        yield self.sketch

    def on_mount(self) -> None:
        self.heading.say(
            f"{self.request.name}: making the puzzle, which opens in a moment", TextStyle.HEADING
        )
        self.sketch.use_tiles(self.preview_tiles())
        self.set_interval(_FRAME_SECONDS, self._draw)
        self._begin()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "try_again" or self._has_failed

    def action_back(self) -> None:
        self.workers.cancel_node(self)
        self.app.generator.cancel()
        self.app.navigator.back(self.request)

    def action_try_again(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._has_failed, self._headway = False, None
        self.keys.show_key_hints([("back", "cancel"), ("quit", "quit")])
        self._draw()
        self.work(self._make, "making")

    async def _make(self) -> None:
        app = self.app
        task = app.generator.start(self.request)
        app.generator.on_headway = self._note
        result = await asyncio.shield(task)
        app.generator.on_headway = None
        if isinstance(result, Level):
            app.navigator.switch_to_game(self.request.stage(result))
        else:
            self._has_failed = True
            self.message.say(f"No puzzle was made: {result}.", TextStyle.WARNING)
            self.keys.show_key_hints([("confirm", "try again"), ("back", "back"), ("quit", "quit")])

    def _note(self, headway: Headway) -> None:
        self._headway = headway

    def _draw(self) -> None:
        if self._has_failed:
            return
        rooms, percent, sketch = self._headway or (0, 0, Level(()))
        # A room that changes four times a second is an effect, which the player can turn off.
        if sketch.rows and self.app.settings.current.effects:
            self.sketch.show(Scene.of_level(sketch))
        done = percent * _BAR_WIDTH // 100
        full, empty = "#-" if self.app.tiles == "ascii" else "█░"
        bar = [
            Span(f" {full * done}", TextStyle.ACCENT),
            Span(empty * (_BAR_WIDTH - done), TextStyle.FAINT),
        ]
        self.message.show([*bar, Span(f" {counted(rooms, 'room')} tried", TextStyle.DIM)])
