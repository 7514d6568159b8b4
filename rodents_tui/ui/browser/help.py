"""The help on a touch screen."""

from __future__ import annotations

from textual.app import ComposeResult

from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.screens.help import Entry, HelpScreen

_IN_A_GAME = (
    "Swipe, or use the arrows, to take a step. Hold on to keep walking.",
    "Tap a cell to walk there. Tap a box, and then a dot, to push it there.",
)
_EVERYWHERE = (
    "Pinch to zoom, and drag with two fingers to look around.",
    "The More button lists every other command.",
)


class TouchHelpScreen(HelpScreen):
    """One page to drag through: the gestures, the room's pieces, and the marks."""

    def compose(self) -> ComposeResult:
        moving = _IN_A_GAME if self._main_commands else self._what_the_arrows_do()
        gestures: list[Entry] = [((), words) for words in (*moving, *_EVERYWHERE)]
        yield self.heading
        yield self._legend([*gestures, *self._room, *self._tips])
        yield self.keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave out what turns or scrolls the two pages of keys, which are not here."""
        return action in ("back", "dismiss", "quit")

    def _what_the_arrows_do(self) -> list[str]:
        """Return the arrows' uses as one entry, or nothing if the screen has no arrows."""
        ways = [way for way in ("left", "right", "up", "down") if way in self._listed]
        uses = [f"{self.app.keymap.label(way)} {self._listed[way]}" for way in ways]
        return ["\n".join(uses)] if "left" in ways else []

    def _show_bars(self) -> None:
        self.heading.say("How to play", TextStyle.HEADING)
        self.keys.show_key_hints([("back", "back")])
