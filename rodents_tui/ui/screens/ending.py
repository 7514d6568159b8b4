"""The two endings: the inspectors' after the top floor, and the rodents' after the finale."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from rodents_tui.art.sheets import drawing, sheet
from rodents_tui.art.tiles import Poster, segments
from rodents_tui.formats.campaign import campaign_pack
from rodents_tui.play.campaign import Building
from rodents_tui.play.medals import medal_count
from rodents_tui.play.text.endings import inspectors_report, last_word, passes_inspection
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.widgets.building import BuildingView

_SIDE = 8  # pixels
_PITCH = 9  # columns from one figure to the next
_WALK, _STEP_SECONDS = 16, 0.08


Figures = Sequence[Sequence[str]]


class Meeting(Widget):
    """Some figures stand, and visitors walk up to them from the right."""

    def __init__(self, standing: Figures, visitors: Figures, *, walks: bool) -> None:
        super().__init__()
        self._standing = standing
        self._visitors = visitors
        self._steps_left = _WALK if walks else 0

    def on_mount(self) -> None:
        if self._steps_left:
            self.set_interval(_STEP_SECONDS, self._step, repeat=self._steps_left)

    def _step(self) -> None:
        self._steps_left = max(self._steps_left - 1, 0)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        poster = Poster(*self.size)
        fitting = max((poster.width + 1) // _PITCH, 1)
        row = [*self._standing, *self._visitors][-fitting:]
        left = (poster.width + 1 - len(row) * _PITCH) // 2
        for index, figure in enumerate(row):
            walk = self._steps_left if figure in self._visitors else 0
            poster.stamp(left + index * _PITCH + walk, 0, figure)
        poster.fill(0, _SIDE / 2, poster.width, 0.5, "m")
        return Strip(segments(poster.row(y, self.app.theme)))


def _inspection(building: Building, *, walks: bool) -> Meeting:
    """The inspectors walk up to the caretaker. While any room is left, a rodent looks on."""
    figures = sheet("building")
    mood = "pleased" if passes_inspection(building) else "stern"
    onlooker = drawing("flag" if building.is_clear else "hunter", _SIDE)
    inspectors = [figures[f"inspector:{mood}"], figures["chief"]]
    return Meeting([onlooker, drawing("player", _SIDE)], inspectors, walks=walks)


def _farewell(*, walks: bool) -> Meeting:
    """A rat comes up to the caretaker, and even a vole stands close."""
    standing = [drawing("vole", _SIDE), drawing("player", _SIDE)]
    return Meeting(standing, [sheet("building")["admirer"]], walks=walks)


class EndingScreen(BaseScreen[None]):
    """The building as it stands, who comes to meet the caretaker, and the words of the ending."""

    BINDINGS = [bind("confirm")]

    key_hints = (("confirm", "back to the menu"), ("quit", "quit"))

    def __init__(self, *, is_finale: bool = False) -> None:
        super().__init__()
        self._is_finale = is_finale

    def compose(self) -> ComposeResult:
        app = self.app
        wins = app.store.results.all()
        building, view = Building(wins), BuildingView()
        view.show(building)
        earned, offered = medal_count(campaign_pack(), wins)
        thanks = f"You hold {earned} of {offered} medals.\nThank you for playing."
        walks = app.settings.current.effects
        if self._is_finale:
            meeting, story = _farewell(walks=walks), last_word(building)
        else:
            meeting, story = _inspection(building, walks=walks), inspectors_report(building)
        words = Static(Content(f"{story}\n\n{thanks}"), id="words")
        view.display = meeting.display = app.tiles != "ascii"
        yield Horizontal(view, Vertical(meeting, words, id="side"), id="body")
        yield self.keys

    def action_confirm(self) -> None:
        self.action_back()
