"""Run the app in a real terminal, and mend what Textual leaves undone there.

The decoder and the crash report need Textual's private API, so tests/ui/test_terminal.py holds
each to a pseudo-terminal.
"""

from __future__ import annotations

import asyncio
import codecs
import gc
import signal
import sys
import traceback
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from textual.app import App

from rodents_tui.store.paths import data_folder

if TYPE_CHECKING:
    from collections.abc import Callable


class TerminalApp(App[None]):
    """An app that leaves the terminal as it found it, however it is stopped."""

    crash: BaseException | None = None

    def run_in_terminal(self) -> int:
        """Run until the player quits, and return the exit status."""
        _forgive_bad_bytes()
        self.run()
        if self.clipboard:
            with suppress(OSError):
                print(self.clipboard, flush=True)
        if self.crash:
            print(f"rodents-tui: {_describe(self.crash)}", file=sys.stderr)
        return self.return_code or 0

    def on_ready(self) -> None:
        if not self.is_headless:
            gc.freeze()  # What start-up built lives for good, so later collections can skip it.
            gc.enable()

    def on_load(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                stop = partial(self.exit, return_code=128 + number)
                asyncio.get_running_loop().add_signal_handler(number, stop)

    def _fatal_error(self) -> None:
        # Textual would print a traceback here, with every local variable.
        self.crash = self.crash or sys.exception() or self._exception
        self._close_messages_no_wait()


def speaks_unicode() -> bool:
    encoding = getattr(sys.__stderr__, "encoding", None) or "utf-8"
    return codecs.lookup(encoding).name == "utf-8"


def _forgive_bad_bytes() -> None:
    """Keep going on a byte that is not UTF-8, and on a character the terminal lacks."""
    if sys.__stderr__:
        sys.__stderr__.reconfigure(errors="replace")
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        def lenient(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
            return partial(codecs.getincrementaldecoder(encoding), errors="replace")

        vars(linux_driver)["getincrementaldecoder"] = lenient


def _describe(error: BaseException) -> str:
    summary = f"the game stopped on an internal error ({error!r})"
    with suppress(OSError):
        log = data_folder() / "crash.log"
        log.write_text("".join(traceback.format_exception(error)), "utf-8", "replace")
        summary += f"; the details are in {log}"
    return summary
