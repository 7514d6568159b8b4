"""Pick a level of the campaign."""

from __future__ import annotations

from functools import partial

from rodents_tui.formats.campaign import campaign_pack
from rodents_tui.play.messages import Span
from rodents_tui.play.progress import Floor, floors, medal_count, next_to_clear
from rodents_tui.play.stages import CAMPAIGN
from rodents_tui.ui.bases.level_list import LevelList
from rodents_tui.ui.widgets.choices import Row


class CampaignPicker(LevelList):
    """Shows chapters as headings, and keeps the later ones shut until they are earned."""

    def __init__(self) -> None:
        super().__init__(campaign_pack(), CAMPAIGN)
        self._index_of: dict[int, int] = {}

    def fill(self) -> None:
        is_first_time = not self._index_of
        rows: list[Row] = []
        below: Floor | None = None
        for floor in floors(self.wins):
            count = f"{floor.cleared}/{len(floor.numbers)}" if floor.is_open else "locked"
            rows += [Row("")] * bool(rows) + [Row(floor.chapter.title, detail=[Span(count, "o")])]
            for number in floor.numbers:
                self._index_of[number] = len(rows)
                if below and not floor.is_open:
                    rows.append(self._shut_row(number, below))
                else:
                    rows.append(self.level_row(number))
            below = floor
        earned, offered = medal_count(self.pack, self.wins)
        self.heading.show([Span(" Campaign", "A")], [Span(f" Medals {earned}/{offered} ", "o")])
        self.choices.show(len(rows), rows.__getitem__)
        if is_first_time:
            self.go_to_level(next_to_clear(self.wins) or 1)

    def go_to_level(self, number: int) -> None:
        self.choices.go_to(self._index_of.get(number, 0))

    def _shut_row(self, number: int, below: Floor) -> Row:
        about = f"To open this floor, clear {below.needed} levels of {below.chapter.title}."
        refuse = partial(self.message.say, about, "X")
        return Row(f"{number}. {self.pack.levels[number - 1].title}", refuse, (), about, dim=True)
