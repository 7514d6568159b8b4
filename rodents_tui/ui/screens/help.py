"""The help: first this room and the keys that matter, and a page further all the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rodents_tui.art.look import Look
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import Game, Level
from rodents_tui.play.text.guide import piece_entries, rule_sections
from rodents_tui.play.text.spans import KeyHint, Span, TextStyle
from rodents_tui.play.text.tips import tips_for
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.widgets.choices import Choices, Row
from rodents_tui.ui.widgets.legend import Legend

_ROOM_FOR_8X8 = 120  # columns
_KEYS_WIDTH = 31  # columns, as in style.tcss

Entry = tuple[Sequence[Look], str]
"""Some pictures, and the words that go beside them."""


class HelpPage(Horizontal):
    """Some keys on the left, and a legend on the right."""

    def __init__(self, rows: Sequence[Row], legend: Legend) -> None:
        self._rows = rows
        self._keys = Choices(lambda row: None, has_cursor=False)
        self._legend = legend
        super().__init__(self._keys, self._legend, id="body")

    def on_mount(self) -> None:
        self._keys.show(len(self._rows), self._rows.__getitem__)

    def scroll_both(self, rows: int) -> None:
        for column in (self._keys, self._legend):
            column.scroll_relative(y=rows, animate=False, immediate=True)


class HelpScreen(BaseScreen[str]):
    """Returns the command that was clicked, if any, so that the mouse reaches every one."""

    BINDINGS = [
        bind("up", "scroll_rows(-3)"),
        bind("down", "scroll_rows(3)"),
        bind("page_up", "scroll_pages(-1)"),
        bind("page_down", "scroll_pages(1)"),
        bind("left", "first_page"),
        bind("right", "second_page"),
        bind("help", "further"),
        bind("confirm", "dismiss"),
    ]

    def __init__(
        self,
        level: Level,
        tiles_name: str,
        listed: Mapping[str, str],
        game: Game | None = None,
        main_commands: Sequence[str] = (),
    ) -> None:
        """`listed` has what each command does, and `game` the rules and the goal to show.

        With `main_commands`, the first page has only those and the room's pieces. The other keys,
        and the marks, are a page further.
        """
        super().__init__()
        self._level, self._listed = level, listed
        self._main_commands = [name for name in main_commands if name in listed]
        self._tiles = TILE_SETS[tiles_name]
        if self._tiles.width >= TILE_SETS["8x8"].width:
            self._tiles = TILE_SETS["8x8" if self.app.size.width >= _ROOM_FOR_8X8 else "6x6"]
        pieces = piece_entries(level, self.app.keymap.label)
        self._room: list[Entry] = [*_rules_of(game, tiles_name)]
        self._room += [(each.looks, each.words) for each in pieces]
        self._tips: list[Entry] = [(each.looks, each.words) for each in tips_for(level)]
        self._is_on_first_page = bool(self._main_commands)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield self._page()
        yield self.keys

    def on_mount(self) -> None:
        self._show_bars()

    async def action_first_page(self) -> None:
        if self._main_commands and not self._is_on_first_page:
            await self._turn_over()

    async def action_second_page(self) -> None:
        if self._is_on_first_page:
            await self._turn_over()

    async def action_further(self) -> None:
        if self._is_on_first_page:
            await self._turn_over()
        else:
            self.dismiss()

    def action_scroll_pages(self, pages: int) -> None:
        self.action_scroll_rows(pages * self.query_one(Legend).size.height)

    def action_scroll_rows(self, rows: int) -> None:
        self.query_one(HelpPage).scroll_both(rows)

    async def _turn_over(self) -> None:
        self._is_on_first_page = not self._is_on_first_page
        await self.query_one(HelpPage).remove()
        await self.mount(self._page(), after=self.heading)
        self._show_bars()

    def _page(self) -> HelpPage:
        if not self._is_on_first_page:
            entries = self._tips if self._main_commands else self._room + self._tips
            return HelpPage([self._row(name) for name in self._listed], self._legend(entries))
        arrows = " ".join(self.app.keymap.label(name) for name in ("up", "down", "left", "right"))
        rows = [Row("step", lambda: None, [Span(arrows, TextStyle.KEY)])]
        rows += [self._row(name) for name in self._main_commands]
        more = [Span(self.app.keymap.label("help"), TextStyle.KEY)]
        further = "all keys, and the marks" if self._tips else "all keys"
        rows += [Row(""), Row(further, self._turn_over_later, more)]
        return HelpPage(rows, self._legend(self._room))

    def _legend(self, entries: Sequence[Entry]) -> Legend:
        return self.app.make(Legend, entries, self._tiles)

    def _turn_over_later(self) -> None:
        self.call_later(self._turn_over)  # The row that was clicked is about to be removed.

    def _row(self, command: str) -> Row:
        keys = " ".join(self.app.keymap.labels(command))
        return Row(self._listed[command], partial(self._run, command), [Span(keys, TextStyle.KEY)])

    def _show_bars(self) -> None:
        turning: list[KeyHint] = []
        if self._is_on_first_page:
            keys, legend, turning = "Keys", "This room", [("help", "more")]
        elif self._main_commands:
            keys, turning = "All keys", [("left", "this room")]
            legend = "Marks and tips" if self._tips else ""
        else:
            keys, legend = "Keys", "In this level" if self._level.width else ""
        if is_narrow(self) and legend:
            self.heading.say(f"{keys}, and {legend.lower()}", TextStyle.HEADING)
        else:
            self.heading.say(f"{keys:{_KEYS_WIDTH}}{legend}", TextStyle.HEADING)
        self.keys.show_key_hints(
            [*turning, ("up down", "scroll"), ("back", "back"), ("quit", "quit")]
        )

    def _run(self, command: str) -> None:
        self.dismiss(None if command in ("back", "help") else command)


def _rules_of(game: Game | None, tiles_name: str) -> Iterator[Entry]:
    """Yield a game's goal, and in a word level its rules."""
    if game is None:
        return
    if not game.has_words:
        yield (), f"Goal: {game.goal}"
        return
    sections = rule_sections(game, tiles_name)
    lines = [
        f"{title}: {(' ' if packed else ', ').join(items)}" for title, items, packed in sections
    ]
    yield (), "\n".join(lines)
