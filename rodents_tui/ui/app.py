"""The app: it keeps the stack of screens, and gives each key to the one on top."""

from __future__ import annotations

from collections.abc import Awaitable

from textual.events import Event, Key, MouseDown, MouseUp, Paste

from rodents_tui.formats.plugins import take_troubles
from rodents_tui.formats.text import clean
from rodents_tui.ui import breakpoints
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import Destination, To
from rodents_tui.ui.host import Host
from rodents_tui.ui.router import page_for

_DOUBLE_CLICK = 0.4  # seconds


class RodentsApp(Host, inherit_bindings=False):
    TITLE = "Rodents"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = breakpoints.WIDTHS
    VERTICAL_BREAKPOINTS = breakpoints.HEIGHTS

    def __init__(self, start: Destination = To.TITLE) -> None:
        self._troubles: list[str] = []  # First: opening the settings and the store may add some.
        super().__init__()
        self.animation_level = "none"
        self._start: Destination | None = start
        self._arrival: Awaitable[object] | None = None
        self._last_click: tuple[object, object, float] = None, None, 0.0

    def on_mount(self) -> None:
        # Not at once: Textual throws away whatever is drawn while the app is being mounted.
        self.call_later(self._arrive)

    async def on_event(self, event: Event) -> None:
        # Keys are taken here, one at a time, so that each finds the screen the last one led to.
        if isinstance(event, Key | Paste) and not event.is_forwarded:
            await self._arrive()
            if not self.screen_stack:  # The app is closing, with keys still queued.
                return
            if isinstance(page := self.screen, Page):
                if isinstance(event, Paste):
                    page.take_paste(event.text)
                    return
                if page.take_key(event):
                    return
        if isinstance(event, MouseDown | MouseUp) and self._is_left_over(event):
            return
        await super().on_event(event)

    def open(self, destination: Destination) -> None:
        self._go(self.push_screen(self._page_for(destination)))

    def replace(self, destination: Destination) -> None:
        self._go(self.switch_screen(self._page_for(destination)))

    def back(self, to: Destination | None = None) -> None:
        self.save_now()
        *beneath, top = self.screen_stack[1:]  # The first is Textual's own blank screen.
        if beneath and (to is None or type(beneath[-1]) is type(self._page_for(to))):
            self._go(self.pop_screen())
        elif isinstance(top, Page):
            self.replace(to or top.menu())

    def tell(self, message: str) -> None:
        self._troubles.append(clean(message))
        if self.is_running:
            self.call_later(self._arrive)

    def _page_for(self, destination: Destination) -> Page:
        self.save_now()  # The new screen may read what the old one has yet to write.
        page = page_for(destination, self.store)
        for trouble in take_troubles():
            self.tell(trouble)
        return page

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
        if self._start is not None:
            start, self._start = self._start, None
            self.open(start)
        while self._arrival:
            arrival, self._arrival = self._arrival, None
            await arrival
        while self._troubles and self.screen_stack and isinstance(self.screen, Page):
            self.screen.tell(self._troubles.pop(0))
