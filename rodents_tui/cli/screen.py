"""Open the full-screen app. Only here does a command pay for importing Textual."""

from __future__ import annotations

import gc
import os
import re
import sys
from typing import TYPE_CHECKING

from rodents_tui.cli.output import CommandError

if TYPE_CHECKING:
    from rodents_tui.ui.navigation import Start

# Terminals of full colour. Over ssh `COLORTERM` is lost, and only this name arrives.
_FULL_COLOUR = re.compile(
    r"\b(alacritty|contour|foot|ghostty|iterm2?|kitty|rio|wezterm|direct\d*|truecolor|24bits?)\b",
    re.IGNORECASE,
)


def open_app(start: Start) -> int:
    """Run the app from the screen that `start` opens, and return the exit status."""
    _prepare_terminal()
    from rodents_tui.ui.app import RodentsApp  # Late: Textual reads the environment as it loads.

    return RodentsApp(start).run_in_terminal()


def _prepare_terminal() -> None:
    """Refuse if there is no terminal, and set what Textual reads as it is imported."""
    # Textual reads keys from standard input, and draws on standard error; on Windows, output.
    screen = ("output", sys.stdout) if sys.platform == "win32" else ("error", sys.stderr)
    for name, stream in (("input", sys.stdin), screen):
        if not (stream and stream.isatty()):
            problem = (
                f"the game needs a terminal, and standard {name} is not one. "
                "For a line-by-line game, run 'rodents-tui classic --plain'"
            )
            if name == "error" and sys.stdout and sys.stdout.isatty():
                print(f"rodents-tui: {problem}")  # Otherwise no one might see it.
            raise CommandError(problem)
    os.environ.setdefault("TEXTUAL_FPS", "120")
    # Every console of Windows 10 or later has full colour, and none sets a variable to say so.
    if sys.platform == "win32" or _FULL_COLOUR.search(os.environ.get("TERM", "")):
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "truecolor")
    for name in ("COLUMNS", "LINES"):  # These would override every resize.
        os.environ.pop(name, None)
    gc.disable()  # Until the first screen is up: start-up makes much, and frees next to nothing.
