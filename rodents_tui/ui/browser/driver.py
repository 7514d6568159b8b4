"""A Textual driver whose terminal is xterm.js, in the page."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.events import Key, Resize
from textual.geometry import Size

# The alternate screen, no cursor, no wrapping, every mouse event in SGR form, bracketed paste.
_APPLICATION_MODE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h\x1b[?2004h"
_ESCAPE = "\x1b"


class PageDriver(Driver):
    """Writes to the page's terminal, and parses what the page sends from it."""

    def __init__(self, app: App[None], write: Callable[[str], object], **options: Any) -> None:
        super().__init__(app, **options)
        self._write = write
        self._parser = XTermParser()

    def start_application_mode(self) -> None:
        assert self._size, "the app is run with the terminal's size"
        self.write(_APPLICATION_MODE)
        self.resize(*self._size)

    def stop_application_mode(self) -> None:
        """There is no shell to give the terminal back to."""

    def disable_input(self) -> None:
        """Input comes only through `feed`."""

    def write(self, data: str) -> None:
        self._write(data)

    def feed(self, typed: str) -> None:
        """Take what the terminal sends for a key, a paste or the mouse."""
        # Each key arrives whole, so a lone escape is not the start of a sequence.
        events = [Key("escape", typed)] if typed == _ESCAPE else self._parser.feed(typed)
        for event in events:
            self.process_message(event)

    def resize(self, columns: int, rows: int) -> None:
        self._size = size = Size(columns, rows)
        self.process_message(Resize(size, size))
