"""The app: what all screens share, and the order in which keys reach them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TYPE_CHECKING

from textual.app import App
from textual.events import Event, Key, MouseDown, MouseUp

from rodents_tui.formats.text import clean
from rodents_tui.jobs.process import ProcessRunner
from rodents_tui.jobs.runner import JobRunner
from rodents_tui.store.games import Origin
from rodents_tui.store.paths import data_folder, settings_file
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import Store
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.screens.page import Page
from rodents_tui.ui.terminal import TerminalApp, speaks_unicode
from rodents_tui.ui.themes import BASIC, make_theme

if TYPE_CHECKING:
    from rodents_tui.play.maker import Maker

Start = Callable[["RodentsApp"], Page]

_SAVE_WITHIN = 0.4  # seconds
_DOUBLE_CLICK = 0.4


def title_page(app: RodentsApp) -> Page:
    from rodents_tui.ui.screens.title import TitlePage

    return TitlePage()


class RodentsApp(TerminalApp, inherit_bindings=False):
    TITLE = "Rodents"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, start: Start = title_page) -> None:
        super().__init__()
        self.animation_level = "none"
        self._start = start
        self._arrival: Awaitable[object] | None = None
        self._last_click: tuple[object, object, float] = None, None, 0.0
        self._troubles: list[str] = []
        self._unsaved: dict[Callable[[], None], None] = {}
        self.settings = SettingsFile(settings_file(), self.tell)
        self.keymap = Keymap(self.settings.current.keys, self.tell)
        self.store = Store(data_folder(), self.tell)
        self.last_origin: Origin | None = None
        """Where the level that was opened last came from, for a picker's cursor."""
        self.tiles = "auto"
        """The tiles in use: the setting, until the player zooms."""
        self.apply_settings()

    def make_runner(self) -> JobRunner:
        return ProcessRunner()

    @cached_property
    def solver(self) -> JobRunner:
        return self.make_runner()

    @cached_property
    def maker(self) -> Maker:
        from rodents_tui.play.maker import Maker

        return Maker(self.store, self.make_runner())

    def apply_settings(self) -> None:
        settings = self.settings.current
        has_16_colours = self.console.color_system in ("standard", "windows")
        name = BASIC if has_16_colours else settings.theme
        self.register_theme(make_theme(name))
        if self.is_running:
            self.theme = name
        else:  # Assigning it now would have the stylesheet parsed twice.
            self.set_reactive(App.theme, name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.tiles = settings.tiles if speaks_unicode() else "ascii"

    def on_mount(self) -> None:
        self.open(self._start(self))

    async def on_unmount(self) -> None:
        self.save_now()
        if "maker" in vars(self):
            await self.maker.close()
        self.store.close()
        if "solver" in vars(self):
            await self.solver.aclose()

    async def on_event(self, event: Event) -> None:
        # Keys are taken here, one at a time, so that each finds the screen the last one led to.
        if isinstance(event, Key) and not event.is_forwarded:
            await self._arrive()
            if not self.screen_stack:  # The app is closing, with keys still queued.
                return
            if isinstance(self.screen, Page) and self.screen.take_key(event):
                return
        if isinstance(event, MouseDown | MouseUp) and self._is_left_over(event):
            return
        await super().on_event(event)

    def open(self, page: Page) -> None:
        self.save_now()
        self._go(self.push_screen(page))

    def replace(self, page: Page) -> None:
        self.save_now()
        self._go(self.switch_screen(page))

    def back(self) -> None:
        self.save_now()
        if len(self.screen_stack) > 2:  # The first is Textual's own blank screen.
            self._go(self.pop_screen())
        elif isinstance(self.screen, Page):
            self.replace(self.screen.parent_page() or title_page(self))

    def tell(self, message: str) -> None:
        """Show trouble with a file, as soon as there is a screen to show it on."""
        self._troubles.append(clean(message))
        if self.is_running:
            self.call_later(self._arrive)

    def save_soon(self, save: Callable[[], None]) -> None:
        """Call `save` within a moment or at exit, once for any number of changes."""
        if not self._unsaved:
            self.set_timer(_SAVE_WITHIN, self.save_now)
        self._unsaved[save] = None

    def save_now(self) -> None:
        saves, self._unsaved = self._unsaved, {}
        for save in saves:
            save()

    def _is_left_over(self, event: MouseDown | MouseUp) -> bool:
        """Is this the second half of a double click, whose first half has changed the screen?"""
        if event.is_forwarded or not self.screen_stack:
            return False
        screen, place, when = self._last_click
        is_repeat = place == event.screen_offset and event.time - when < _DOUBLE_CLICK
        if is_repeat and screen is not self.screen:
            return True
        self._last_click = self.screen, event.screen_offset, event.time
        return False

    def _go(self, arrival: Awaitable[object]) -> None:
        self._arrival = arrival
        self.call_later(self._arrive)

    async def _arrive(self) -> None:
        while self._arrival:
            arrival, self._arrival = self._arrival, None
            await arrival
        while self._troubles and self.screen_stack and isinstance(self.screen, Page):
            self.screen.tell(self._troubles.pop(0))
