"""A list of a pack's levels, with the player's score on each."""

from __future__ import annotations

import time
from functools import partial
from itertools import chain

from textual.events import Key

from rodents_tui.core import Level, Pack
from rodents_tui.formats.text import counted
from rodents_tui.play.medals import medals, par
from rodents_tui.play.stages import FileStage
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.play.text.status import UNFINISHED
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win
from rodents_tui.ui.bases.level_page import LevelPage
from rodents_tui.ui.bases.menu_page import MenuPage
from rodents_tui.ui.bases.solution_files import SolutionFilesPage
from rodents_tui.ui.destinations import ToGame, ToHelp
from rodents_tui.ui.keys import COMMANDS
from rodents_tui.ui.widgets.choices import Row

_DIGITS_BELONG_TOGETHER = 1.5  # seconds
_IN_A_LIST = {
    "up": "select the one above",
    "down": "select the one below",
    "left": "select to the left",
    "right": "select to the right",
    "page_up": "a page up",
    "page_down": "a page down",
    "first": "the first level",
    "last": "the last level",
    "confirm": "play",
}


class LevelList(MenuPage, LevelPage, SolutionFilesPage):
    has_columns = False
    key_hints = (
        ("confirm", "play"),
        ("unsolved", "next unsolved"),
        ("watch", "watch best"),
        ("help", "more"),
        ("back", "back"),
        ("quit", "quit"),
        ("copy", "copy best"),
        ("share", "share"),
        ("edit", "edit a copy"),
    )

    def __init__(self, pack: Pack, source: str) -> None:
        super().__init__()
        self.pack = pack
        self.source = source
        self.wins: dict[str, Win] = {}
        self._unfinished: set[str] = set()
        self._typed, self._typed_at = "", 0.0
        self._followed: object = None

    def reload(self) -> None:
        app = self.rodents
        self.wins, self._unfinished = app.store.results.all(), app.store.games.ids()
        self.fill()
        self.message.say(
            "Best moves, then ✓ cleared  ★ at par  $ all coins.  Type a number to jump.",
            TextStyle.DIM,
        )
        origin = app.last_origin
        if origin and origin is not self._followed and origin.source == self.source:
            self._followed = origin
            self.go_to_level(origin.number)

    def fill(self) -> None:
        """Show the heading and the rows."""
        raise NotImplementedError

    def go_to_level(self, number: int) -> None:
        raise NotImplementedError

    def level_row(self, number: int) -> Row:
        stage = FileStage.at(self.pack, self.source, number)
        level, name = stage.level, level_id(stage.level)
        label = stage.caption
        if errors := level.errors():
            about = f"This level cannot be played: {errors[0]}"
            refuse = partial(self.message.say, about, TextStyle.WARNING)
            return Row(label, refuse, [Span("broken", TextStyle.WARNING)], about, level, dim=True)
        win = self.wins.get(name)
        score = (str(win.moves) if win else "") + "…" * (name in self._unfinished)
        marks = [
            Span(m.symbol, TextStyle.ACCENT) if m.earned else Span("·", TextStyle.DIM)
            for m in medals(level, win)
        ]
        detail = [Span(score and f"{score} ", TextStyle.DIM), *marks, Span(" " * (3 - len(marks)))]
        play = partial(self.rodents.open, ToGame(stage))
        return Row(label, play, detail, self._about(stage, win), level)

    def take_key(self, event: Key) -> bool:
        if not (len(event.key) == 1 and event.key in "0123456789"):
            return super().take_key(event)
        now = time.monotonic()
        is_more = now - self._typed_at < _DIGITS_BELONG_TOGETHER and len(self._typed) < 5
        self._typed, self._typed_at = (self._typed if is_more else "") + event.key, now
        self.go_to_level(min(max(int(self._typed), 1), len(self.pack.levels)))
        return True

    def level_in_view(self) -> Level | None:
        return self.choices.current.preview

    def do_unsolved(self) -> None:
        """Go to the next level that is playable and not yet cleared, past the end if need be."""
        here, count = self.choices.cursor, self.choices.count
        for index in chain(range(here + 1, count), range(here + 1)):
            row = self.choices.row_at(index)
            if row.preview and not row.dim and level_id(row.preview) not in self.wins:
                self.choices.go_to(index)
                return
        self.message.say("Every level that can be played is solved.", TextStyle.GOOD)

    def do_help(self) -> None:
        level, tiles = self.level_in_view() or Level(()), self.preview.tiles.name
        commands = {
            name: _IN_A_LIST.get(name, each.does)
            for name, each in COMMANDS.items()
            if self.has_command(name) and (self.has_columns or name not in ("left", "right"))
        }
        self.rodents.open(ToHelp(level, tiles, commands, self.obey))

    def _about(self, stage: FileStage, win: Win | None) -> str:
        level = stage.level
        lines = [stage.caption + (f", by {level.author}" if level.author else "")]
        scores = [f"{stage.par_name.capitalize()} {par(level)}."] if win and par(level) else []
        if win:
            pushes = f", {counted(win.pushes, 'push')}" if level.push_limit == 1 else ""
            assisted = ", assisted" if win.assisted else ""
            scores.append(f"Your best: {counted(win.moves, 'move')}{pushes}{assisted}.")
            lines.append(" ".join(scores))
            fewest = self.rodents.store.results.records(level).pushes
            if pushes and fewest and fewest.pushes < win.pushes:
                lines.append(f"Fewest pushes: {fewest.pushes}, in {counted(fewest.moves, 'move')}.")
            earned = (f"{m.symbol} {m.name}" for m in medals(level, win) if m.earned)
            lines.append("   ".join(earned))
        if level_id(level) in self._unfinished:
            lines.append(UNFINISHED)
        return "\n".join([*lines, *(each.capitalize() for each in level.warnings())])
