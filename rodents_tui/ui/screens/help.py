"""The keys, and a legend of this level's pieces."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rodents_tui.art.look import Look
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import Game, Level
from rodents_tui.play.text.guide import piece_entries, rule_sections
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.play.text.tips import tips_for
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.widgets.choices import Choices, Row
from rodents_tui.ui.widgets.legend import Legend

_ROOM_FOR_LARGER_TILES = 120  # columns


class HelpScreen(BaseScreen[str]):
    """Returns the command that was clicked, if any, so that the mouse reaches every one."""

    BINDINGS = [
        bind("up", "scroll_rows(-3)"),
        bind("down", "scroll_rows(3)"),
        bind("page_up", "scroll_pages(-1)"),
        bind("page_down", "scroll_pages(1)"),
        bind("help", "dismiss"),
        bind("confirm", "dismiss"),
    ]

    key_hints = (("up down", "scroll"), ("back", "back"), ("quit", "quit"))

    def __init__(
        self, level: Level, tiles_name: str, listed: Mapping[str, str], game: Game | None = None
    ) -> None:
        """`listed` has what each command does. The rules of `game` are shown, if it has words."""
        super().__init__()
        self._level, self._listed = level, listed
        tiles = TILE_SETS[tiles_name]
        if tiles.width >= TILE_SETS["8x8"].width:
            tiles = TILE_SETS["8x8" if self.app.size.width >= _ROOM_FOR_LARGER_TILES else "6x6"]
        entries = [*piece_entries(level, self.app.keymap.label), *tips_for(level)]
        shown: list[tuple[Sequence[Look], str]] = [(each.looks, each.words) for each in entries]
        if game and level.has_words:
            shown[:0] = [
                (
                    (),
                    f"{title}: {' '.join(items)}"
                    if is_packed
                    else "\n".join([f"{title}:", *items]),
                )
                for title, items, is_packed in rule_sections(game, tiles_name)
            ]
        self._legend = Legend(shown, tiles)
        self._rows = Choices(lambda row: None, has_cursor=False)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self._rows, self._legend, id="body")
        yield self.keys

    def on_mount(self) -> None:
        beside = f"{'Keys':31}In this level"
        both = "Keys, and what is in this level" if is_narrow(self) else beside
        self.heading.say(both if self._level.width else "Keys", TextStyle.HEADING)
        labels = self.app.keymap.labels
        rows = [
            Row(does, partial(self._run, name), [Span(" ".join(labels(name)), TextStyle.KEY)])
            for name, does in self._listed.items()
        ]
        self._rows.show(len(rows), rows.__getitem__)

    def action_scroll_pages(self, pages: int) -> None:
        self.action_scroll_rows(pages * self._legend.size.height)

    def action_scroll_rows(self, rows: int) -> None:
        for column in (self._rows, self._legend):
            column.scroll_relative(y=rows, animate=False, immediate=True)

    def _run(self, command: str) -> None:
        self.dismiss(None if command in ("back", "help") else command)
