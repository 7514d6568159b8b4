"""The app as a screen sees it: what all screens share, and the ways to leave one."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable

from textual.app import App

from rodents_tui.jobs.process import ProcessRunner
from rodents_tui.jobs.runner import JobRunner
from rodents_tui.play.generated import BackgroundGenerator
from rodents_tui.store.games import Origin
from rodents_tui.store.paths import data_folder, settings_file
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import Store
from rodents_tui.ui.destinations import Destination
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.terminal import TerminalApp, speaks_unicode
from rodents_tui.ui.themes import make_theme, theme_for

_SAVE_WITHIN = 0.4  # seconds


class Host(TerminalApp, inherit_bindings=False):
    has_editable_settings = True
    """Can the player open the settings file in another program?"""

    def __init__(self) -> None:
        super().__init__()
        self._unsaved: dict[Callable[[], None], None] = {}
        self.settings = SettingsFile(settings_file(), self.tell)
        self.keymap = Keymap(self.settings.current.keys, self.tell)
        self.store = Store(data_folder(), self.tell, background=True)
        self.solver = self.make_runner()
        self.generator = BackgroundGenerator(self.store, self.make_runner())
        self.last_origin: Origin | None = None
        """Where the level that was opened last came from, for a picker's cursor."""
        self.tiles = "auto"
        """The tiles in use: the setting, until the player zooms."""
        self.apply_settings()

    @abstractmethod
    def open(self, destination: Destination) -> None:
        """Show a screen over this one."""

    @abstractmethod
    def replace(self, destination: Destination) -> None:
        """Show a screen in place of this one."""

    @abstractmethod
    def back(self, to: Destination | None = None) -> None:
        """Return to the screen beneath. If that is not of the kind `to`, go there instead."""

    @abstractmethod
    def tell(self, message: str) -> None:
        """Show trouble with a file, as soon as there is a screen to show it on."""

    def make_runner(self) -> JobRunner:
        return ProcessRunner()

    def apply_settings(self) -> None:
        settings = self.settings.current
        name = theme_for(settings.theme, self.console.color_system)
        self.register_theme(make_theme(name))
        if self.is_running:
            self.theme = name
        else:  # Assigning it now would have the stylesheet parsed twice.
            self.set_reactive(App.theme, name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.tiles = settings.tiles if speaks_unicode() else "ascii"

    async def on_unmount(self) -> None:
        self.save_now()
        await self.generator.close()
        self.store.close()
        await self.solver.aclose()

    def save_soon(self, save: Callable[[], None]) -> None:
        """Call `save` within a moment or at exit, once for any number of changes."""
        if not self._unsaved:
            self.set_timer(_SAVE_WITHIN, self.save_now)
        self._unsaved[save] = None

    def save_now(self) -> None:
        saves, self._unsaved = self._unsaved, {}
        for save in saves:
            save()
