"""A screen that is a list of choices, with a board and a few words beside it."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from rodents_tui.art.scene import Scene
from rodents_tui.core import Level
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import KeyHint
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.choices import Choices, Row

_LONGEST_ABOUT = 1000  # characters


class ListPage(Page):
    """A subclass gives `rows`, which is asked again whenever the screen comes back into view."""

    key_hints: Sequence[KeyHint] = (
        ("up down", "select"),
        ("confirm", "choose"),
        ("back", "back"),
        ("quit", "quit"),
    )

    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices(self.describe)
        self.preview = BoardView()
        self.about = Static(id="about")

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Horizontal(self.choices, Vertical(self.preview, self.about, id="side"), id="body")

    def on_mount(self) -> None:
        self.reload()

    def on_screen_resume(self) -> None:
        self.reload()

    def reload(self) -> None:
        rows = self.rows()
        self.choices.show(len(rows), rows.__getitem__)

    def do_up(self) -> None:
        self.choices.step(-1)

    def do_down(self) -> None:
        self.choices.step(1)

    def do_left(self) -> None:
        self._adjust(-1)

    def do_right(self) -> None:
        self._adjust(1)

    def do_page_up(self) -> None:
        self.choices.step(-max(self.choices.rows_in_view, 2))

    def do_page_down(self) -> None:
        self.choices.step(max(self.choices.rows_in_view, 2))

    def do_first(self) -> None:
        self.choices.go_to(0)

    def do_last(self) -> None:
        self.choices.go_to(self.choices.count)

    def do_confirm(self) -> None:
        self.choices.choose()

    def _adjust(self, by: int) -> None:
        if adjust := self.choices.current.adjust:
            adjust(by)

    def describe(self, row: Row) -> None:
        """Show what goes with the row that the cursor has come to."""
        level = row.preview or Level(())
        if max(level.width, level.height) > MAX_SIDE:
            level = Level(())
        self.preview.use_tiles(self.preview_tiles())
        self.preview.show(Scene.of_level(level))
        lines = row.about[:_LONGEST_ABOUT].split("\n")
        self.about.update(Content("\n".join(map(clean, lines))), layout=False)
