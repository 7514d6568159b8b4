"""The help on a touch screen."""

from __future__ import annotations

from textual.app import ComposeResult

from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.screens.help import Entry, HelpScreen

_GESTURES = (
    "Swipe, or use the arrows, to take a step. Hold on to keep walking.",
    "Tap a cell to walk there. Tap a box, and then a dot, to push it there.",
    "Pinch to zoom, and drag with two fingers to look around.",
    "The More button lists every other command.",
)


class TouchHelpScreen(HelpScreen):
    """One page to drag through: the gestures, the room's pieces, and the marks."""

    def compose(self) -> ComposeResult:
        gestures: list[Entry] = [((), words) for words in _GESTURES]
        yield self.heading
        yield self._legend([*gestures, *self._room, *self._tips])
        yield self.keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave out what turns or scrolls the two pages of keys, which are not here."""
        return action in ("back", "dismiss", "quit")

    def _show_bars(self) -> None:
        self.heading.say("How to play", TextStyle.HEADING)
        self.keys.show_key_hints([("back", "back")])
