"""A Textual driver whose terminal is xterm.js, in the page."""

from __future__ import annotations

from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from rodents_tui.ui.browser.page import CharacterGrid, Page, Point
from rodents_tui.ui.terminal_input import InputParser

# The alternate screen, no cursor, no wrapping, and bracketed paste.
_APPLICATION_MODE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
_ESCAPE = "\x1b"
_MOUSE_EVENTS: dict[str, type[events.MouseEvent]] = {
    "down": events.MouseDown,
    "up": events.MouseUp,
    "move": events.MouseMove,
    "wheel_up": events.MouseScrollUp,
    "wheel_down": events.MouseScrollDown,
    "wheel_left": events.MouseScrollLeft,
    "wheel_right": events.MouseScrollRight,
}


class PageDriver(Driver):
    """Writes to the page's terminal, and makes Textual's events of the keys and the mouse."""

    def __init__(self, app: App[None], page: Page, **options: Any) -> None:
        super().__init__(app, **options)
        self._page = page
        self._parser = InputParser()

    @property
    def grid(self) -> CharacterGrid:
        return self._page.grid

    def start_application_mode(self) -> None:
        self.write(_APPLICATION_MODE)
        self.resize(self.grid)

    def stop_application_mode(self) -> None:
        """There is no shell to give the terminal back to."""

    def disable_input(self) -> None:
        """Input comes only through `feed` and `use_mouse`."""

    def write(self, data: str) -> None:
        self._page.post("write", data)

    def feed(self, typed: str) -> None:
        """Take what the terminal sends for a key or a paste."""
        # Each key arrives whole, so a lone escape is not the start of a sequence.
        parsed = [events.Key("escape", typed)] if typed == _ESCAPE else self._parser.feed(typed)
        for event in parsed:
            self.process_message(event)

    def use_mouse(self, kind: str, point: Point, button: int, shift: bool = False) -> None:
        """Send a mouse event. It keeps the fractions of a character, which a board needs."""
        x, y = self.grid.in_characters(point)
        event = _MOUSE_EVENTS[kind](
            None, x, y, delta_x=0, delta_y=0, button=button, shift=shift, meta=False, ctrl=False
        )
        self.process_message(event)

    def resize(self, grid: CharacterGrid) -> None:
        self._page.grid = grid
        self._size = size = Size(grid.columns, grid.rows)
        self.process_message(events.Resize(size, size))
