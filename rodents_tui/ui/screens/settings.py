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
# A page draws its pictures at any size, so it has fewer tiles to choose from.
_TILES_IN_A_PAGE = ("auto", "text", "ascii")
_WORDS_IN_A_PAGE = _WORDS | {
    "theme": ("Theme", "Dark, light or high contrast."),
    "tiles": ("Tiles", "Auto draws pictures, as large as fit. Text and ascii draw letters."),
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
        if not self.app.is_in_page:
            self.message.say(f"Keys are remapped in {self.app.settings.path}", TextStyle.DIM)
        backups = self.app.make(Backups, self)
        return [
            *map(self._row, CHOICES),
            Row(""),
            Row("Back up your progress…", backups.ask_to_back_up, (), _ABOUT_BACKING_UP, _SAMPLE),
            Row("Restore a backup…", backups.ask_to_restore, (), _ABOUT_RESTORING, _SAMPLE),
        ]

    def preview_tiles(self) -> str:
        return self.app.tiles

    def _row(self, name: str) -> Row:
        label, about = (_WORDS_IN_A_PAGE if self.app.is_in_page else _WORDS)[name]
        value = self._value_of(name)
        shown = value if isinstance(value, str) else "on" if value else "off"
        change = partial(self._change, name)
        return Row(
            label,
            partial(change, 1),
            [Span(f"< {shown} >", TextStyle.ACCENT)],
            about,
            _SAMPLE,
            change,
        )

    def _choices_of(self, name: str) -> tuple[str | bool, ...]:
        return _TILES_IN_A_PAGE if name == "tiles" and self.app.is_in_page else CHOICES[name]

    def _value_of(self, name: str) -> str | bool:
        """Return a setting's value. A terminal's size of tile counts as auto in a page."""
        value, choices = getattr(self.app.settings.current, name), self._choices_of(name)
        return value if value in choices else choices[0]

    def _change(self, name: str, by: int) -> None:
        values = self._choices_of(name)
        index = values.index(self._value_of(name))
        self.app.settings.change(name, values[(index + by) % len(values)])
        self.app.apply_settings()
        self.reload()
