"""The end of the campaign: the inspectors come, and see the building as it is."""

from __future__ import annotations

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
from rodents_tui.play.text.endings import inspectors_report, passes_inspection
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.widgets.building import BuildingView

_SIDE = 8  # pixels
_PITCH = 9  # columns from one figure to the next
_WALK, _STEP_SECONDS = 16, 0.08


class Inspectors(Widget):
    """The inspectors walk up to the caretaker. While any room is left, a rodent looks on."""

    def __init__(self, building: Building, *, walks: bool) -> None:
        super().__init__()
        self._building = building
        self._steps_left = _WALK if walks else 0

    def on_mount(self) -> None:
        if self._steps_left:
            self.set_interval(_STEP_SECONDS, self._step, repeat=self._steps_left)

    def _step(self) -> None:
        self._steps_left = max(self._steps_left - 1, 0)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        poster, figures = Poster(*self.size), sheet("building")
        mood = "pleased" if passes_inspection(self._building) else "stern"
        visitors = [figures[f"inspector:{mood}"], figures["chief"]]
        onlooker = drawing("flag" if self._building.is_clear else "hunter", _SIDE)
        row = [onlooker, drawing("player", _SIDE), *visitors][-max(poster.width // _PITCH, 1) :]
        left = (poster.width - len(row) * _PITCH) // 2
        for index, figure in enumerate(row):
            walk = self._steps_left if figure in visitors else 0
            poster.stamp(left + index * _PITCH + walk, 0, figure)
        poster.fill(0, _SIDE / 2, poster.width, 0.5, "m")
        return Strip(segments(poster.row(y, self.app.theme)))


class EndingScreen(BaseScreen[None]):
    """The building, the inspectors and their report."""

    BINDINGS = [bind("confirm")]

    key_hints = (("confirm", "back to the menu"), ("quit", "quit"))

    def compose(self) -> ComposeResult:
        app = self.app
        wins = app.store.results.all()
        building, view = Building(wins), BuildingView()
        view.show(building)
        earned, offered = medal_count(campaign_pack(), wins)
        thanks = f"You hold {earned} of {offered} medals.\nThank you for playing."
        words = Static(Content(f"{inspectors_report(building)}\n\n{thanks}"), id="words")
        inspectors = Inspectors(building, walks=app.settings.current.effects)
        view.display = inspectors.display = app.tiles != "ascii"
        yield Horizontal(view, Vertical(inspectors, words, id="side"), id="body")
        yield self.keys

    def action_confirm(self) -> None:
        self.action_back()
