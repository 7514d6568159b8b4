"""Pick a level of the campaign, in a cross-section of its building."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from rodents_tui.formats.campaign import campaign_pack, room_name
from rodents_tui.play.campaign import Building
from rodents_tui.play.medals import medal_count
from rodents_tui.play.stages import CAMPAIGN
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.level_list import LevelListScreen
from rodents_tui.ui.widgets.building import BuildingView
from rodents_tui.ui.widgets.choices import Row

_LEGEND = "✓ cleared  ★ at par  $ all coins"


class CampaignScreen(LevelListScreen):
    """The building is a view of the list of levels. With ASCII tiles the list itself is shown."""

    BINDINGS = [
        bind("left", "step(-1, 0)", "select to the left"),
        bind("right", "step(1, 0)", "select to the right"),
    ]

    def __init__(self) -> None:
        super().__init__(campaign_pack(), CAMPAIGN)
        self.view = BuildingView(self.go_to_level, self.action_confirm)
        self._building = Building({})

    @property
    def number(self) -> int:
        return self.choices.cursor + 1

    def body(self) -> ComposeResult:
        self.view.display = self.app.tiles != "ascii"
        self.choices.display = not self.view.display
        yield Horizontal(self.view, self.choices, self.preview, id="body")

    def reload(self) -> None:
        before = self._building
        super().reload()
        if self._building.are_rules_loose and not before.are_rules_loose:
            # The player was brought here to see it, so Enter should lead on to the next room.
            self.go_to_level(self._building.next_to_clear(self.number - 1) or self.number)
        self._say_what_opens()

    def fill(self) -> None:
        is_first_time = not self.choices.count
        building = self._building = Building(self.wins)
        self.view.show(building, self.app.store.games.ids())
        earned, offered = medal_count(self.pack, self.wins)
        counts = (
            f" Rooms {building.cleared}/{len(self.pack.levels)} "
            f" Medals {earned}/{offered}  Coins {building.coins} "
        )
        self.heading.show([Span(" Campaign", TextStyle.HEADING)], [Span(counts, TextStyle.DIM)])
        self.choices.show(len(self.pack.levels), self._row)
        if is_first_time:
            self.go_to_level(building.next_to_clear() or 1)

    def describe(self, row: Row) -> None:
        super().describe(row)
        self.view.point_at(self.number)
        self._say_what_opens()

    def commands_for_help(self) -> dict[str, str]:
        commands = super().commands_for_help()
        if not self.view.display:
            del commands["left"], commands["right"]
        return commands

    def action_step(self, dx: int, dy: int) -> None:
        if self.view.display:
            self.go_to_level(self.view.neighbour(dx, dy))
        else:
            super().action_step(dx, dy)

    def action_unsolved(self) -> None:
        if number := self._building.next_to_clear(self.number):
            self.go_to_level(number)
        else:
            self.message.say("Every room that is open is cleared.", TextStyle.GOOD)

    def _row(self, index: int) -> Row:
        number = index + 1
        row, area = self.level_row(number), self._building.area_of(number)
        if self._building.is_open(area):
            jump = "" if self.app.is_touch else f"\nType {number} to jump here."
            return replace(row, about=row.about + jump)
        name = room_name(number)  # Its title stays a secret.
        how = self._building.how_to_open(area)
        if area.site.coins:
            how += " A room's coins count once one win takes them all."
        first_step = self._building.first_step_to_open(area)
        refuse = partial(self.message.say, first_step, TextStyle.WARNING)
        return Row(name, refuse, [Span("locked", TextStyle.DIM)], f"{name}\n{how}", dim=True)

    def _say_what_opens(self) -> None:
        """Explain the marks on a cleared room. Elsewhere, say what opens this area, or the next."""
        building = self._building
        area = building.area_of(self.number)
        shut = building.next_to_open() if building.is_open(area) else area
        is_cleared = self.number in area.wins
        text = building.first_step_to_open(shut) if shut and not is_cleared else _LEGEND
        self.message.say(text, TextStyle.DIM)
