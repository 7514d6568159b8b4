"""The calendar of daily puzzles: today's, and every one before it."""

from __future__ import annotations

import calendar
from datetime import date

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from rodents_tui.art.scene import Scene
from rodents_tui.core import Level
from rodents_tui.formats.text import clean
from rodents_tui.generator import daily
from rodents_tui.play.daily import DailyRequest, days_won, longest_streak, streak
from rodents_tui.play.text.spans import Span, TextStyle, labelled
from rodents_tui.play.text.status import UNFINISHED
from rodents_tui.store.codec import level_id
from rodents_tui.ui.bases.level_page import LevelPage
from rodents_tui.ui.bases.menu_page import MenuPage
from rodents_tui.ui.destinations import ToPuzzle
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.calendar import Calendar

_CHECK_THE_DATE_EVERY = 30  # seconds


class DailyPage(MenuPage, LevelPage):
    key_hints = (
        ("left up down right", "day"),
        ("page_up page_down", "month"),
        ("confirm", "play"),
        ("copy", "copy result"),
        ("back", "back"),
        ("quit", "quit"),
        ("last", "today"),
        ("watch", "watch your best"),
    )

    def __init__(self, day: date | None = None) -> None:
        super().__init__()
        today = daily.today()
        self.calendar = Calendar(day or today, today, self._describe, self.do_confirm)
        self.preview = BoardView()
        self.about = Static(id="about")

    @property
    def request(self) -> DailyRequest:
        return DailyRequest(self.calendar.day)

    def level_in_view(self) -> Level | None:
        return self.request.made(self.rodents.store)

    def body(self) -> ComposeResult:
        yield Horizontal(self.calendar, Vertical(self.preview, self.about, id="side"), id="body")

    def on_mount(self) -> None:
        self.preview.use_tiles(self.preview_tiles())
        self.set_interval(_CHECK_THE_DATE_EVERY, self._follow_the_date)
        self.reload()

    def on_screen_resume(self) -> None:
        self.reload()

    def reload(self) -> None:
        won, today = days_won(self.rodents.store), daily.today()
        counts = {
            "Streak": streak(won, today),
            "Longest": longest_streak(won),
            "Cleared": len(won),
        }
        self.heading.show([Span(" Daily puzzle", TextStyle.HEADING)], labelled(counts.items()))
        self.calendar.won, self.calendar.today = won, today
        self.calendar.go_to(self.calendar.day)

    def do_left(self) -> None:
        self.calendar.step(-1)

    def do_right(self) -> None:
        self.calendar.step(1)

    def do_up(self) -> None:
        self.calendar.step(-7)

    def do_down(self) -> None:
        self.calendar.step(7)

    def do_page_up(self) -> None:
        self.calendar.turn(-1)

    def do_page_down(self) -> None:
        self.calendar.turn(1)

    def do_first(self) -> None:
        self.calendar.go_to(self.calendar.day.replace(day=1))

    def do_last(self) -> None:
        self.calendar.go_to(self.calendar.today)

    def do_confirm(self) -> None:
        if self.is_active:  # The second click of a double click comes after the game opened.
            self.rodents.open(ToPuzzle(self.request))

    def do_copy(self) -> None:
        if line := self.request.result_line(self.rodents.store):
            self.copy("Your result", line)
        else:
            self.message.say("You have no win of this day's puzzle yet.", TextStyle.DIM)

    def _follow_the_date(self) -> None:
        if daily.today() != self.calendar.today:
            self.reload()

    def _describe(self) -> None:
        day, level = self.calendar.day, self.level_in_view()
        difficulty = daily.difficulty_on(day)
        self.preview.show(Scene.of_level(level or Level(())))
        weekday = "Today" if day == self.calendar.today else calendar.day_name[day.weekday()]
        lines = [f"{weekday}, {day.day} {calendar.month_name[day.month]}: {difficulty}."]
        lines.append(
            f"{clean(level.title)}, par {len(level.solution)}." if level else "Not opened yet."
        )
        self.about.update(Content("\n".join([*lines, self._standing(level)])), layout=False)
        self.message.say("")

    def _standing(self, level: Level | None) -> str:
        if win := self.calendar.won.get(self.calendar.day):
            return f"{win.symbol} {win.score.capitalize()}."
        if level and level_id(level) in self.rodents.store.games.ids():
            return UNFINISHED
        if self.calendar.day == self.calendar.today:
            return "It is the same for everyone."
        return "Playable, but too late for a streak."
