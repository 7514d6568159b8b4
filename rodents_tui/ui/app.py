"""The app: what all screens share, and the order in which input reaches them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, ParamSpec, TypeVar

from textual.actions import ActionParseResult
from textual.app import App
from textual.dom import DOMNode
from textual.events import Event, Key, MouseDown, MouseUp, Paste
from textual.geometry import Offset
from textual.widget import AwaitMount

from rodents_tui.formats.text import clean
from rodents_tui.jobs.process import ProcessRunner
from rodents_tui.jobs.runner import JobRunner
from rodents_tui.play.generated import BackgroundGenerator
from rodents_tui.store.games import Origin
from rodents_tui.store.paths import data_folder, settings_file
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import Store
from rodents_tui.ui import breakpoints
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.navigation import Navigator, Start
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.terminal import TerminalApp, speaks_unicode
from rodents_tui.ui.terminal_input import without_escape_codes
from rodents_tui.ui.themes import make_theme, theme_for

_SAVE_WITHIN = 0.4  # seconds
Arguments = ParamSpec("Arguments")
Part = TypeVar("Part")

_DOUBLE_CLICK = 0.5  # seconds
_DOUBLE_CLICK_DRIFT = 1  # cells that the mouse may move between the two clicks


class DoubleClickGuard:
    """Tells the second half of a double click, whose first half has changed what is on screen."""

    def __init__(self) -> None:
        self._screen: object = None
        self._place: Offset | None = None
        self._time = 0.0

    def is_left_over(self, event: MouseDown | MouseUp, screen: object) -> bool:
        if self._place is not None and screen is not self._screen:
            drift = max(map(abs, event.screen_offset - self._place))
            if drift <= _DOUBLE_CLICK_DRIFT and monotonic() - self._time < _DOUBLE_CLICK:
                return True
        self._screen, self._place, self._time = screen, event.screen_offset, monotonic()
        return False

    def note_change(self) -> None:
        """Count the time from now. A screen may take longer to open than a double click lasts."""
        self._screen, self._time = None, monotonic()

    def forget(self) -> None:
        """Take the next click as a first one, as it is after a key."""
        self._place = None


class RodentsApp(TerminalApp, inherit_bindings=False):
    """Holds the store, the settings and the solver. `start` opens the first screen."""

    TITLE = "Rodents"
    CSS_PATH = ["style.tcss"]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = breakpoints.WIDTHS
    VERTICAL_BREAKPOINTS = breakpoints.HEIGHTS

    is_in_page = False
    """Is it in a browser? There a board takes any size, and the settings file is out of reach."""
    is_touch = False
    """Is it played with fingers, and no keys?"""

    def __init__(self, start: Start = Navigator.open_title) -> None:
        super().__init__()
        self.animation_level = "none"
        self._start: Start | None = start
        self._warnings: list[str] = []
        self._unsaved: dict[Callable[[], None], None] = {}
        self._keymap_screen: object = None

        self.settings = SettingsFile(settings_file(), self.warn)
        self.keymap = Keymap.from_settings(self.settings.current.keys, self.warn)
        self.store = Store(data_folder(), self.warn, background=True)
        self.solver = self.make_runner()
        self.generator = BackgroundGenerator(self.store, self.make_runner())
        self.navigator = self.make_navigator()
        self.double_clicks = DoubleClickGuard()
        self.last_origin: Origin | None = None
        """Where the level that was opened last came from, for a list's cursor."""
        self.tiles = "auto"
        """The tiles in use: the setting, unless the terminal can show only ASCII."""
        self.apply_settings()

    def make_runner(self) -> JobRunner:
        return ProcessRunner()

    def make_navigator(self) -> Navigator:
        return Navigator(self, self.store, self.save_now)

    def make(
        self, usual: Callable[Arguments, Part], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Part:
        """Make a part of which a browser has its own version, such as a board."""
        return usual(*args, **kwargs)

    def on_mount(self) -> None:
        # Not at once: Textual throws away whatever is drawn while the app is being mounted.
        self.call_later(self._ready_screen)

    async def on_unmount(self) -> None:
        self.save_now()
        await self.generator.close()
        self.store.close()
        await self.solver.aclose()

    async def on_event(self, event: Event) -> None:
        """Take keys one at a time, so that each finds the screen that the last one led to."""
        if isinstance(event, Key | Paste) and not event.is_forwarded:
            screen = await self._ready_screen()
            if screen is None:  # The app is closing, with keys still queued.
                return
            self.double_clicks.forget()
            if isinstance(event, Paste):
                screen.take_paste(without_escape_codes(event.text))
                return
            if screen.take_key(event):
                return
            event = screen.keymap.normalised(event)
        elif self._is_left_over_click(event):
            return
        await super().on_event(event)

    async def run_action(
        self,
        action: str | ActionParseResult,
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Run an action. If it is a screen's, that screen is told before and after."""
        screen = default_namespace
        if not isinstance(screen, BaseScreen):
            return await super().run_action(action, default_namespace, namespaces)
        if screen.before_command(screen.command_of(action)):
            return True
        was_run = await super().run_action(action, screen, namespaces)
        screen.after_command()
        return was_run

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

    def apply_keys(self) -> None:
        """Take up the settings' [keys] again, on the screens that are open too."""
        self.keymap.commands = Keymap.from_settings(self.settings.current.keys, self.warn).commands
        self._keymap_screen = None

    def warn(self, message: str) -> None:
        """Show trouble with a file, as soon as there is a screen to show it on."""
        self._warnings.append(clean(message))
        if self.is_running:
            self.call_later(self._ready_screen)

    def save_soon(self, save: Callable[[], None]) -> None:
        """Call `save` within a moment or at exit, once for any number of changes."""
        if not self._unsaved:
            self.set_timer(_SAVE_WITHIN, self.save_now)
        self._unsaved[save] = None

    def save_now(self) -> None:
        saves, self._unsaved = self._unsaved, {}
        for save in saves:
            save()

    async def _ready_screen(self) -> BaseScreen[Any] | None:
        """Return the screen on top, once it is mounted and its keys are in force."""
        if self._start is not None:
            start, self._start = self._start, None
            start(self.navigator)
        while self.screen_stack and not self.screen.is_mounted:
            await AwaitMount(self.screen, [self.screen])
        screen = self.screen if self.screen_stack else None
        if not isinstance(screen, BaseScreen):
            return None
        if screen is not self._keymap_screen:
            self._keymap_screen = screen
            self.set_keymap(screen.keymap.overrides(screen.commands))
        while self._warnings:
            screen.warn(self._warnings.pop(0))
        return screen

    def _is_left_over_click(self, event: Event) -> bool:
        if not isinstance(event, MouseDown | MouseUp) or event.is_forwarded:
            return False
        return bool(self.screen_stack) and self.double_clicks.is_left_over(event, self.screen)
