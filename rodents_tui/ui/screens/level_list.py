"""A list of a pack's levels, with the player's score on each."""

from __future__ import annotations

import time
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.events import Key

from rodents_tui.core import Level, Pack
from rodents_tui.formats import FormatError
from rodents_tui.formats.files import stamp_of
from rodents_tui.formats.loading import LAB
from rodents_tui.formats.text import counted
from rodents_tui.play.medals import medals, par
from rodents_tui.play.stages import FileOptions, FileStage
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.play.text.status import UNFINISHED
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.help import HelpScreen
from rodents_tui.ui.screens.level_actions import copy_best, copy_share_code, edit_level, watch_best
from rodents_tui.ui.screens.lists import Preview
from rodents_tui.ui.screens.opening import open_pasted
from rodents_tui.ui.screens.solution_files import SolutionFiles
from rodents_tui.ui.widgets.choices import Choices, Row

_DIGITS_BELONG_TOGETHER = 1.5  # seconds


class LevelListScreen(BaseScreen[None]):
    """A subclass gives `fill`, which makes the heading and the rows."""

    BINDINGS = [
        bind("up", "step(0, -1)", "select the one above"),
        bind("down", "step(0, 1)", "select the one below"),
        bind("page_up", "turn_page(-1)", "a page up"),
        bind("page_down", "turn_page(1)", "a page down"),
        bind("first", "go_to_end(-1)", "the first level"),
        bind("last", "go_to_end(1)", "the last level"),
        bind("confirm", description="play"),
        bind("unsolved"),
        bind("watch"),
        bind("copy"),
        bind("share"),
        bind("edit"),
        bind("import"),
        bind("export"),
        bind("help"),
    ]

    key_hints = (
        ("confirm", "play"),
        ("unsolved", "next unsolved"),
        ("watch", "watch best"),
        ("help", "more"),
        ("back", "back"),
        ("quit", "quit"),
        ("copy", "copy best"),
        ("share", "share"),
        ("edit", "edit"),
        ("export", "export solutions"),
    )

    def __init__(self, pack: Pack, source: str) -> None:
        super().__init__()
        self.pack = pack
        self.source = source
        self.choices = Choices(self.describe)
        self.preview = Preview(self)
        self.wins: dict[str, Win] = {}
        self._unfinished: set[str] = set()
        self._typed, self._typed_at = "", 0.0
        self._followed: object = None

    @property
    def level_in_view(self) -> Level | None:
        return self.choices.current.preview

    @property
    def legend_of_marks(self) -> str:
        marks = "✓ cleared  ★ at par  $ all coins."
        return marks if self.app.is_touch else f"{marks}  Type a number to jump."

    def body(self) -> ComposeResult:
        yield Horizontal(self.choices, self.preview, id="body")

    def reload(self) -> None:
        app = self.app
        self.wins, self._unfinished = app.store.results.all(), app.store.games.ids()
        self.fill()
        self.message.say(f"Best moves, then {self.legend_of_marks}", TextStyle.DIM)
        origin = app.last_origin
        if origin and origin is not self._followed and origin.source == self.source:
            self._followed = origin
            self.go_to_level(origin.number)

    def fill(self) -> None:
        """Show the heading and the rows."""
        raise NotImplementedError

    def describe(self, row: Row) -> None:
        """Show what goes with the row that the cursor has come to."""
        self.preview.show(row.preview, row.about, self.preview_tiles())

    def go_to_level(self, number: int) -> None:
        self.choices.go_to(number - 1)

    def level_row(self, number: int) -> Row:
        stage = FileStage.at(self.pack, self.source, number)
        level, name = stage.level, level_id(stage.level)
        label = stage.caption
        if errors := level.errors():
            about = f"This level cannot be played: {errors[0]}"
            refuse = partial(self.message.say, about, TextStyle.WARNING)
            return Row(label, refuse, [Span("broken", TextStyle.WARNING)], about, level, dim=True)
        win = self.wins.get(name)
        score = str(win.moves) if win else ""
        if name in self._unfinished:
            score += "…"
        marks = [
            Span(m.symbol, TextStyle.ACCENT) if m.earned else Span("·", TextStyle.DIM)
            for m in medals(level, win)
        ]
        detail = [Span(score and f"{score} ", TextStyle.DIM), *marks, Span(" " * (3 - len(marks)))]
        play = partial(self.app.navigator.open_game, stage)
        return Row(label, play, detail, self._about(stage, win), level)

    def take_key(self, event: Key) -> bool:
        """Jump to the level whose number is being typed."""
        if not (len(event.key) == 1 and event.key in "0123456789"):
            return super().take_key(event)
        now = time.monotonic()
        is_more = now - self._typed_at < _DIGITS_BELONG_TOGETHER and len(self._typed) < 5
        self._typed, self._typed_at = (self._typed if is_more else "") + event.key, now
        self.go_to_level(min(max(int(self._typed), 1), len(self.pack.levels)))
        return True

    def take_paste(self, text: str) -> None:
        open_pasted(self, text)

    def action_step(self, dx: int, dy: int) -> None:
        self.choices.step(dx + dy)

    def action_turn_page(self, by: int) -> None:
        self.choices.turn_page(by)

    def action_go_to_end(self, way: int) -> None:
        self.choices.go_to_end(way)

    def action_confirm(self) -> None:
        self.choices.choose()

    def action_unsolved(self) -> None:
        """Go to the next level that is playable and not yet cleared, past the end if need be."""
        here, count = self.choices.cursor, self.choices.count
        for index in chain(range(here + 1, count), range(here + 1)):
            row = self.choices.row_at(index)
            if row.preview and not row.dim and level_id(row.preview) not in self.wins:
                self.choices.go_to(index)
                return
        self.message.say("Every level that can be played is solved.", TextStyle.GOOD)

    def action_watch(self) -> None:
        watch_best(self, self.level_in_view)

    def action_copy(self) -> None:
        copy_best(self, self.level_in_view)

    def action_share(self) -> None:
        copy_share_code(self, self.level_in_view)

    def action_edit(self) -> None:
        edit_level(self, self.level_in_view, self.source)

    def action_import(self) -> None:
        self.app.make(SolutionFiles, self, self.pack, self.source).ask_to_import()

    def action_export(self) -> None:
        self.app.make(SolutionFiles, self, self.pack, self.source).ask_to_export()

    def action_help(self) -> None:
        level, tiles = self.level_in_view or Level(()), self.preview.board.tiles.name
        help_screen = self.app.make(HelpScreen, level, tiles, self.commands_for_help())
        self.app.push_screen(help_screen, self.run_command)

    def _about(self, stage: FileStage, win: Win | None) -> str:
        level = stage.level
        lines = [stage.caption + (f", by {level.author}" if level.author else "")]
        scores = [f"{stage.par_name.capitalize()} {par(level)}."] if win and par(level) else []
        if win:
            pushes = f", {counted(win.pushes, 'push')}" if level.push_limit == 1 else ""
            assisted = ", assisted" if win.assisted else ""
            scores.append(f"Your best: {counted(win.moves, 'move')}{pushes}{assisted}.")
            lines.append(" ".join(scores))
            fewest = self.app.store.results.records(level).pushes
            if pushes and fewest and fewest.pushes < win.pushes:
                lines.append(f"Fewest pushes: {fewest.pushes}, in {counted(fewest.moves, 'move')}.")
            earned = (f"{m.symbol} {m.name}" for m in medals(level, win) if m.earned)
            lines.append("   ".join(earned))
        if level_id(level) in self._unfinished:
            lines.append(UNFINISHED)
        return "\n".join([*lines, *(each.capitalize() for each in level.warnings())])


class PackScreen(LevelListScreen):
    """The levels of a file. If the file is written meanwhile, the list follows it."""

    def __init__(self, pack: Pack, source: str) -> None:
        super().__init__(pack, source)
        self._stamp = stamp_of(source)
        self._ids: list[str] = []

    def reload(self) -> None:
        if (stamp := stamp_of(self.source)) != self._stamp:
            self._stamp = stamp
            with suppress(FormatError):  # The levels that were read can still be played.
                self.pack = FileOptions.recalled(self.app.store, self.source).load(self.source)
                self._ids = []
        super().reload()

    def fill(self) -> None:
        pack = self.pack
        author = Span(f", by {pack.author}" if pack.author else "", TextStyle.DIM)
        title = Span(f" {pack.title or Path(self.source).name}", TextStyle.HEADING)
        if self.wins and not self._ids:
            self._ids = [level_id(level) for level in pack.levels]
        solved = sum(name in self.wins for name in self._ids)
        count = f" {solved} of {counted(len(pack.levels), 'level')} solved "
        self.heading.show([title, author], [Span(count, TextStyle.DIM)])
        self.choices.show(len(pack.levels), lambda index: self.level_row(index + 1))

    def preview_tiles(self) -> str:
        """The lab's maps are shown in pictures, even where only a part of one then fits."""
        tiles = super().preview_tiles()
        return "4x3" if self.source == LAB and tiles == "auto" else tiles
