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
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import Destination, ToGame
from rodents_tui.ui.navigation import menu_of
from rodents_tui.ui.widgets.board import BoardView

_BAR_WIDTH = 20
_FRAME_SECONDS = 0.25


class WaitingPage(Page):
    def __init__(self, request: PuzzleRequest) -> None:
        super().__init__()
        self.request = request
        self.sketch = BoardView()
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

    def menu(self) -> Destination:
        return menu_of(self.request)

    def do_back(self) -> None:
        self.workers.cancel_node(self)
        self.rodents.generator.cancel()
        super().do_back()

    def do_confirm(self) -> None:
        if self._has_failed:
            self._begin()

    def _begin(self) -> None:
        self._has_failed, self._headway = False, None
        self.keys.show_key_hints([("back", "cancel"), ("quit", "quit")])
        self._draw()
        self.work(self._make, "making")

    async def _make(self) -> None:
        app = self.rodents
        task = app.generator.start(self.request)
        app.generator.on_headway = self._note
        result = await asyncio.shield(task)
        app.generator.on_headway = None
        if isinstance(result, Level):
            app.replace(ToGame(self.request.stage(result)))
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
        if sketch.rows and self.rodents.settings.current.effects:
            self.sketch.show(Scene.of_level(sketch))
        done = percent * _BAR_WIDTH // 100
        full, empty = "#-" if self.rodents.tiles == "ascii" else "█░"
        bar = [
            Span(f" {full * done}", TextStyle.ACCENT),
            Span(empty * (_BAR_WIDTH - done), TextStyle.FAINT),
        ]
        self.message.show([*bar, Span(f" {counted(rooms, 'room')} tried", TextStyle.DIM)])
