"""Choose a room for Rodents' Revenge, and whether it is live."""

from __future__ import annotations

import re
from functools import partial

from rodents_tui.core import PRESETS, Room
from rodents_tui.formats.text import counted
from rodents_tui.play.stages import ClassicStage
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.play.text.status import UNFINISHED
from rodents_tui.store.codec import level_id
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

_TICKS = (None, 2.0, 1.0, 0.5)
_PACE, _OWN_ROOM = "classic pace", "classic room"


class ClassicScreen(ListScreen[None]):
    """The preset rooms, a room of the player's own, and the pace."""

    def rows(self) -> list[Row]:
        self.heading.say("Rodents' Revenge", TextStyle.HEADING)
        tick = self._tick
        pace = f"live, {tick:g} s" if tick else "turn by turn"
        return [
            *(self._preset_row(name, room) for name, room in PRESETS.items()),
            Row("Your own room…", self._ask_for_room, about="Choose rows, columns and rodents."),
            Row(""),
            Row(
                "Pace",
                partial(self._change_pace, 1),
                [Span(f"< {pace} >", TextStyle.ACCENT)],
                "Turn by turn, the rodents wait for you. Live, they do not.",
                adjust=self._change_pace,
            ),
        ]

    @property
    def _tick(self) -> float | None:
        tick = self.app.store.last.get(_PACE)
        return float(tick) if tick and tick in _TICKS else None

    def _preset_row(self, name: str, room: Room) -> Row:
        store, level = self.app.store, ClassicStage.of(room).level
        best = store.results.best(level)
        about = f"{room.rows} rows, {room.columns} columns, {counted(room.rodents, 'rodent')}."
        if level_id(level) in store.games.ids():
            about += f"\n{UNFINISHED}"
        detail = [Span(f"best {counted(best.moves, 'turn')}", TextStyle.GOOD)] if best else []
        return Row(name.capitalize(), partial(self._play, room), detail, about, level)

    def _change_pace(self, by: int) -> None:
        self.app.store.last.put(_PACE, _TICKS[(_TICKS.index(self._tick) + by) % len(_TICKS)])
        self.reload()

    def _play(self, room: Room) -> None:
        self.app.navigator.open_game(ClassicStage.of(room, self._tick))

    def _ask_for_room(self) -> None:
        last = self.app.store.last

        def play(room: Room | None) -> None:
            if room:
                last.put(_OWN_ROOM, f"{room.rows} {room.columns} {room.rodents}")
                self._play(room)

        question = "How many rows, columns and rodents? For example: 7 12 10"
        prompt = PromptScreen("Your own room", question, _room_in, str(last.get(_OWN_ROOM) or ""))
        self.app.push_screen(prompt, play)


def _room_in(answer: str) -> Room:
    numbers = re.split(r"[\s,x×]+", answer)
    if len(numbers) != 3 or not all(re.fullmatch("-?[0-9]{1,9}", n) for n in numbers):
        raise ValueError("Give three whole numbers: rows, columns and rodents.")
    return Room(*map(int, numbers))
