"""The keys, and a legend of this level's pieces."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rodents_tui.art.look import Look
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.play.text.guide import piece_entries, rule_sections
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.play.text.tips import tips_for
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.destinations import ToHelp
from rodents_tui.ui.widgets.choices import Choices, Row
from rodents_tui.ui.widgets.legend import Legend

_ROOM_FOR_LARGER_TILES = 120  # columns


class HelpPage(Page):
    """Clicking a command goes back and carries it out, so the mouse reaches every one."""

    key_hints = (("up down", "scroll"), ("back", "back"), ("quit", "quit"))

    def __init__(self, about: ToHelp) -> None:
        super().__init__()
        self._about = about
        level, tiles = about.level, TILE_SETS[about.tiles]
        if tiles.width >= TILE_SETS["8x8"].width:
            tiles = TILE_SETS["8x8" if self.app.size.width >= _ROOM_FOR_LARGER_TILES else "6x6"]
        entries = [*piece_entries(level, self.rodents.keymap.label), *tips_for(level)]
        shown: list[tuple[Sequence[Look], str]] = [(each.looks, each.words) for each in entries]
        if about.game and level.has_words:
            shown[:0] = [
                (
                    (),
                    f"{title}: {' '.join(items)}"
                    if is_packed
                    else "\n".join([f"{title}:", *items]),
                )
                for title, items, is_packed in rule_sections(about.game, about.tiles)
            ]
        self._legend = Legend(shown, tiles)
        self._commands = Choices(lambda row: None, has_cursor=False)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self._commands, self._legend, id="body")
        yield self.keys

    def on_mount(self) -> None:
        beside = f"{'Keys':31}In this level"
        both = "Keys, and what is in this level" if is_narrow(self) else beside
        self.heading.say(both if self._about.level.width else "Keys", TextStyle.HEADING)
        labels = self.rodents.keymap.labels
        rows = [
            Row(does, partial(self._run, name), [Span(" ".join(labels(name)), TextStyle.KEY)])
            for name, does in self._about.commands.items()
        ]
        self._commands.show(len(rows), rows.__getitem__)

    def do_up(self) -> None:
        self._scroll(-3)

    def do_down(self) -> None:
        self._scroll(3)

    def do_page_up(self) -> None:
        self._scroll(-self._legend.size.height)

    def do_page_down(self) -> None:
        self._scroll(self._legend.size.height)

    def do_help(self) -> None:
        self.do_back()

    def do_confirm(self) -> None:
        self.do_back()

    def _scroll(self, rows: int) -> None:
        for column in (self._commands, self._legend):
            column.scroll_relative(y=rows, animate=False, immediate=True)

    def _run(self, command: str) -> None:
        self.do_back()
        if command not in ("back", "help"):
            self.app.call_later(self._about.obey, command)
