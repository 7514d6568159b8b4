"""Run the app in a real terminal, and mend what Textual leaves undone there.

It uses two of Textual's private names, `_fatal_error` and `_driver`. tests/ui/test_terminal.py
holds it to a pseudo-terminal.
"""

from __future__ import annotations

import asyncio
import codecs
import gc
import io
import os
import signal
import sys
import traceback
from contextlib import suppress
from functools import partial
from typing import TextIO

from rich.console import Console, RenderableType
from textual.app import App

from rodents_tui.store.paths import data_folder
from rodents_tui.ui.terminal_input import correct_input


class TerminalApp(App[None]):
    """An app that leaves the terminal as it found it, however it is stopped."""

    crash: BaseException | None = None
    _shows_cursor = False
    _is_in_terminal = False

    def run_in_terminal(self) -> int:
        """Run until the player quits, and return the exit status."""
        if isinstance(stream := _screen_stream(), io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # for a character that the terminal lacks
        correct_input()
        self._is_in_terminal = True
        self.run()
        if self.clipboard:
            with suppress(OSError):
                print(self.clipboard, flush=True)
        if self.crash:
            print(f"rodents-tui: {_describe(self.crash)}", file=sys.stderr)
            return 1
        return self.return_code or 0

    def on_ready(self) -> None:
        if self._is_in_terminal:
            gc.freeze()  # What start-up built lives for good, so later collections can skip it.
            gc.enable()

    def on_load(self) -> None:
        if sys.platform != "win32" and self._is_in_terminal:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                stop = partial(self.exit, return_code=128 + number)
                asyncio.get_running_loop().add_signal_handler(number, stop)

    def on_mount(self) -> None:
        if sys.platform != "win32" and self._is_in_terminal:
            # These replace the driver's own, which stop this process alone, and unconditionally.
            signal.signal(signal.SIGCONT, signal.SIG_DFL)
            signal.signal(signal.SIGTSTP, lambda *_: self.call_later(self.action_suspend_process))

    @property
    def can_suspend(self) -> bool:
        return sys.platform != "win32" and self._is_in_terminal

    def action_suspend_process(self) -> None:
        """Stop as `less` does on ctrl+z, and come back on `fg`."""
        if self.can_suspend:
            with self.suspend():
                _stop_job()
            self.show_cursor(self._shows_cursor)

    def show_cursor(self, is_shown: bool) -> None:
        """Show or hide the terminal's own cursor, which is at `cursor_position`."""
        self._shows_cursor = is_shown
        if self._driver and self.is_running:
            self._driver.write("\x1b[?25h" if is_shown else "\x1b[?25l")

    def panic(self, *renderables: RenderableType) -> None:
        """Textual calls this when its input thread fails, and would exit with status 0."""
        if self._is_in_terminal and not os.isatty(0):  # The window was closed, which is no fault.
            self.exit(return_code=1)
            return
        report = io.StringIO()
        Console(file=report).print(*renderables)
        error = sys.exception() or RuntimeError("reading the terminal failed")
        error.add_note(report.getvalue())
        self._stop_after(error)

    def _fatal_error(self) -> None:
        # Textual would print a traceback here, with every local variable.
        self._stop_after(sys.exception() or RuntimeError("Textual gave no cause"))

    def _stop_after(self, error: BaseException) -> None:
        self.crash = self.crash or error
        super().panic()  # With nothing to print, this only closes the app.


def speaks_unicode() -> bool:
    encoding = getattr(_screen_stream(), "encoding", None) or "utf-8"
    return codecs.lookup(encoding).name == "utf-8"


def _stop_job() -> None:
    if sys.platform != "win32":
        import termios  # Windows has none.

        # The whole job is signalled, so that a launcher such as `uv run` stops too. With no
        # shell to continue it, the system discards the signal, and the game plays on.
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(0)  # After `bg`, this stops the job again until `fg`.
        signal.signal(signal.SIGTSTP, handler)


def _screen_stream() -> TextIO | None:
    """Return the stream that Textual draws on."""
    return sys.__stdout__ if sys.platform == "win32" else sys.__stderr__


def log_error(error: BaseException, file_name: str) -> str:
    """Add a traceback to a log. Return a clause that says where, or "" if it was not written."""
    log = data_folder() / file_name
    try:
        with log.open("a", encoding="utf-8", errors="replace") as file:
            traceback.print_exception(error, file=file)
    except OSError:
        return ""
    return f"the details are in {log}"


def _describe(error: BaseException) -> str:
    summary = f"the game stopped on an internal error ({error!r})"
    where = log_error(error, "crash.log")
    return f"{summary}; {where}" if where else summary
