"""A screen that is a list of choices, with a board and a few words beside it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from rodents_tui.art.scene import Scene
from rodents_tui.core import Level
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import KeyHint
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen, Result
from rodents_tui.ui.screens.opening import open_pasted
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.choices import Choices, Row

_LONGEST_ABOUT = 1000  # characters


class Preview(Vertical):
    """A level, and a few words under it."""

    def __init__(self, screen: BaseScreen[Any]) -> None:
        self.board = screen.app.make(BoardView)
        self._about = Static(id="about")
        super().__init__(self.board, self._about, id="side")

    def show(self, level: Level | None, about: str, tiles: str) -> None:
        if level is None or max(level.width, level.height) > MAX_SIDE:
            level = Level(())
        self.board.use_tiles(tiles)
        self.board.show(Scene.of_level(level))
        lines = about[:_LONGEST_ABOUT].split("\n")
        self._about.update(Content("\n".join(map(clean, lines))), layout=False)


class ListScreen(BaseScreen[Result]):
    """A subclass gives `rows`, which is asked again whenever the screen comes back into view."""

    BINDINGS = [
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
        bind("left", "adjust(-1)"),
        bind("right", "adjust(1)"),
        bind("page_up", "turn_page(-1)"),
        bind("page_down", "turn_page(1)"),
        bind("first", "go_to_end(-1)"),
        bind("last", "go_to_end(1)"),
        bind("confirm"),
    ]

    key_hints: Sequence[KeyHint] = (
        ("up down", "select"),
        ("confirm", "choose"),
        ("back", "back"),
        ("quit", "quit"),
    )
    is_menu = True
    """Does a pasted board, share code or path open from here?"""

    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices(self.describe)
        self.preview = Preview(self)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Horizontal(self.choices, self.preview, id="body")

    def reload(self) -> None:
        rows = self.rows()
        self.choices.show(len(rows), rows.__getitem__)

    def describe(self, row: Row) -> None:
        """Show what goes with the row that the cursor has come to."""
        self.preview.show(row.preview, row.about, self.preview_tiles())

    def take_paste(self, text: str) -> None:
        if self.is_menu:
            open_pasted(self, text)
        else:
            super().take_paste(text)

    def action_step(self, by: int) -> None:
        self.choices.step(by)

    def action_adjust(self, by: int) -> None:
        if adjust := self.choices.current.adjust:
            adjust(by)

    def action_turn_page(self, by: int) -> None:
        self.choices.turn_page(by)

    def action_go_to_end(self, way: int) -> None:
        self.choices.go_to_end(way)

    def action_confirm(self) -> None:
        self.choices.choose()
