"""Pick a level from a pack, or from the campaign."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.events import Key

from rodents_tui.core import Level, Pack
from rodents_tui.formats.campaign import campaign_pack
from rodents_tui.formats.text import counted
from rodents_tui.play.progress import Floor, floors, medal_count, medals, next_to_clear, par
from rodents_tui.play.reports import UNFINISHED
from rodents_tui.play.stages import CAMPAIGN, FileStage
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win
from rodents_tui.ui import level_tools
from rodents_tui.ui.navigation import game_page
from rodents_tui.ui.screens.list_page import ListPage
from rodents_tui.ui.screens.page import Page
from rodents_tui.ui.widgets.choices import Row
from rodents_tui.ui.widgets.painted import Span

_DIGITS_BELONG_TOGETHER = 1.5  # seconds


class Picker(ListPage):
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (92, "wide")]  # noqa: RUF012 - as Textual declares it
    offers = (
        ("confirm", "play"),
        ("watch", "watch best"),
        ("copy", "copy best"),
        ("share", "share"),
        ("edit", "edit a copy"),
        ("back", "back"),
        ("quit", "quit"),
    )

    def __init__(self, pack: Pack, source: str) -> None:
        super().__init__()
        self._pack = pack
        self._source = source
        self._wins: dict[str, Win] = {}
        self._unfinished: set[str] = set()
        self._typed, self._typed_at = "", 0.0
        self._followed: object = None

    def reload(self) -> None:
        app = self.rodents
        self._wins, self._unfinished = app.store.results.all(), app.store.games.ids()
        self.fill()
        self.message.say(
            "Best moves, then ✓ cleared  ★ at par  $ all coins.  Type a number to jump.", "o"
        )
        origin = app.last_origin
        if origin and origin is not self._followed and origin.source == self._source:
            self._followed = origin
            self.go_to_level(origin.number)

    def fill(self) -> None:
        pack = self._pack
        author = Span(f", by {pack.author}" if pack.author else "", "o")
        title = Span(f" {pack.title or Path(self._source).name}", "A")
        self.heading.show([title, author], [Span(f" {counted(len(pack.levels), 'level')} ", "o")])
        self.choices.show(len(pack.levels), lambda index: self.level_row(index + 1))

    def go_to_level(self, number: int) -> None:
        self.choices.go_to(number - 1)

    def level_row(self, number: int) -> Row:
        stage = FileStage.at(self._pack, self._source, number)
        level, name = stage.level, level_id(stage.level)
        label = stage.caption
        if errors := level.errors():
            about = f"This level cannot be played: {errors[0]}"
            refuse = partial(self.message.say, about, "X")
            return Row(label, refuse, [Span("broken", "X")], about, level, dim=True)
        win = self._wins.get(name)
        score = "…" if name in self._unfinished else str(win.moves) if win else ""
        marks = [Span(m.symbol, "A") if m.earned else Span("·", "o") for m in medals(level, win)]
        detail = [Span(score and f"{score} ", "o"), *marks, Span(" " * (3 - len(marks)))]
        return Row(label, partial(self._play, stage), detail, self._about(stage, win), level)

    def take_key(self, event: Key) -> bool:
        if not (len(event.key) == 1 and event.key in "0123456789"):
            return super().take_key(event)
        now = time.monotonic()
        is_more = now - self._typed_at < _DIGITS_BELONG_TOGETHER and len(self._typed) < 5
        self._typed, self._typed_at = (self._typed if is_more else "") + event.key, now
        self.go_to_level(min(max(int(self._typed), 1), len(self._pack.levels)))
        return True

    def do_watch(self) -> None:
        self._use(level_tools.watch_best)

    def do_copy(self) -> None:
        self._use(level_tools.copy_best)

    def do_share(self) -> None:
        self._use(level_tools.share)

    def do_edit(self) -> None:
        self._use(level_tools.edit_a_copy)

    def _use(self, tool: Callable[[Page, Level], None]) -> None:
        if level := self.choices.current.preview:
            tool(self, level)

    def _play(self, stage: FileStage) -> None:
        self.rodents.open(game_page(self.rodents, stage))

    def _about(self, stage: FileStage, win: Win | None) -> str:
        level = stage.level
        lines = [stage.caption + (f", by {level.author}" if level.author else "")]
        scores = [f"{stage.par_name.capitalize()} {par(level)}."] if win and par(level) else []
        if win:
            pushes = f", {counted(win.pushes, 'push')}" if level.push_limit == 1 else ""
            assisted = ", assisted" if win.assisted else ""
            scores.append(f"Your best: {counted(win.moves, 'move')}{pushes}{assisted}.")
            earned = (f"{m.symbol} {m.name}" for m in medals(level, win) if m.earned)
            lines += [" ".join(scores), "   ".join(earned)]
        if level_id(level) in self._unfinished:
            lines.append(UNFINISHED)
        return "\n".join([*lines, *(each.capitalize() for each in level.warnings())])


class CampaignPicker(Picker):
    """Shows chapters as headings, and keeps the later ones shut until they are earned."""

    def __init__(self) -> None:
        super().__init__(campaign_pack(), CAMPAIGN)
        self._index_of: dict[int, int] = {}

    def fill(self) -> None:
        is_first_time = not self._index_of
        rows: list[Row] = []
        below: Floor | None = None
        for floor in floors(self._wins):
            count = f"{floor.cleared}/{len(floor.numbers)}" if floor.is_open else "locked"
            rows += [Row("")] * bool(rows) + [Row(floor.chapter.title, detail=[Span(count, "o")])]
            for number in floor.numbers:
                self._index_of[number] = len(rows)
                if below and not floor.is_open:
                    rows.append(self._shut_row(number, below))
                else:
                    rows.append(self.level_row(number))
            below = floor
        earned, offered = medal_count(self._pack, self._wins)
        self.heading.show([Span(" Campaign", "A")], [Span(f" Medals {earned}/{offered} ", "o")])
        self.choices.show(len(rows), rows.__getitem__)
        if is_first_time:
            self.go_to_level(next_to_clear(self._wins) or 1)

    def go_to_level(self, number: int) -> None:
        self.choices.go_to(self._index_of.get(number, 0))

    def _shut_row(self, number: int, below: Floor) -> Row:
        about = f"To open this floor, clear {below.needed} levels of {below.chapter.title}."
        refuse = partial(self.message.say, about, "X")
        return Row(f"{number}. {self._pack.levels[number - 1].title}", refuse, (), about, dim=True)
