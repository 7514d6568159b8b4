"""The settings screen."""

from __future__ import annotations

from functools import partial

from rodents_tui.core import Level
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.store.settings import CHOICES
from rodents_tui.ui.screens.backups import Backups
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

_SAMPLE = Level(("#####", "HBKDF", "RPrbS", "*coOT"))
_WORDS = {
    "theme": (
        "Theme",
        "Dark, light or high contrast. A terminal of 16 colours has one of its own.",
    ),
    "tiles": ("Tiles", "Auto takes the largest that fit the terminal. In a game, + and - zoom."),
    "effects": ("Effects", "Pieces slide, sparks fly, and the title screen plays by itself."),
    "marks": ("Marks", "Show where each rodent will step, and which steps are fatal."),
    "dead_warning": (
        "Dead-end warning",
        "Say so in the status bar as soon as a position provably cannot be won.",
    ),
}
_ABOUT_BACKING_UP = (
    "Write your wins, games, streaks, drafts and settings to one file, to keep or to carry."
)
_ABOUT_RESTORING = "Merge a backup with your progress here. Of two records, the better one stays."


class SettingsScreen(ListScreen[None]):
    """A row for each setting, which is saved and shown at once, and two for backups."""

    key_hints = (
        ("up down", "select"),
        ("left right", "change"),
        ("confirm", "choose"),
        ("back", "back"),
        ("quit", "quit"),
    )

    def rows(self) -> list[Row]:
        self.heading.say("Settings", TextStyle.HEADING)
        if self.app.has_editable_settings:
            self.message.say(f"Keys are remapped in {self.app.settings.path}", TextStyle.DIM)
        backups = Backups(self)
        return [
            *map(self._row, CHOICES),
            Row(""),
            Row("Back up your progress…", backups.ask_to_back_up, (), _ABOUT_BACKING_UP, _SAMPLE),
            Row("Restore a backup…", backups.ask_to_restore, (), _ABOUT_RESTORING, _SAMPLE),
        ]

    def preview_tiles(self) -> str:
        return self.app.tiles

    def _row(self, name: str) -> Row:
        label, about = _WORDS[name]
        value = getattr(self.app.settings.current, name)
        shown = {True: "on", False: "off"}.get(value, value)
        change = partial(self._change, name)
        return Row(
            label,
            partial(change, 1),
            [Span(f"< {shown} >", TextStyle.ACCENT)],
            about,
            _SAMPLE,
            change,
        )

    def _change(self, name: str, by: int) -> None:
        settings, values = self.app.settings, CHOICES[name]
        index = values.index(getattr(settings.current, name))
        settings.change(name, values[(index + by) % len(values)])
        self.app.apply_settings()
        self.reload()
