"""The `rodents-tui` command: it runs a subcommand, and turns a failure into one message."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module
from typing import NoReturn

from rodents_tui import __version__
from rodents_tui.cli.output import (
    CommandError,
    discard_output,
    is_closed_pipe,
    json_only,
    prepare_output,
    warn,
)
from rodents_tui.core import LevelError
from rodents_tui.core.guard import fault_of
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.loading import STDIN
from rodents_tui.formats.plugins import take_troubles

__all__ = ["main"]

# Each is a module of this package with `configure(parser)` and `run(args) -> int`. Only the
# one that is asked for is imported.
COMMANDS = {
    "play": "play a level pack, a Sokoban collection, a lab map, a Keke file or a share code",
    "classic": "play Rodents' Revenge, full screen or as a line-by-line dialogue",
    "daily": "play the daily puzzle",
    "edit": "open the level editor",
    "replay": "play a move string, or each level's stored solution",
    "check": "list each level and its problems",
    "solve": "search for solutions",
    "solutions": "import your solutions from a level file, or export them to one",
    "backup": "write all your progress as one file",
    "restore": "merge a backup into your progress",
    "convert": "write levels in another format",
    "generate": "print a pack of new puzzles",
}
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    """An argument parser that raises `CommandError` and leaves exiting to `main`."""

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    prepare_output()
    words = list(sys.argv[1:] if argv is None else argv)
    status = 0
    try:
        status = _run(expand_wildcards(words) if sys.platform == "win32" else words)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and is_closed_pipe(error) and not fault_of(error):
            discard_output()  # The reader has had enough, which is no failure of the command's.
        elif message := _message_for(error):
            warn(message)
            return 2
        else:
            raise
    finally:
        for trouble in take_troubles():  # Those that no screen has shown.
            warn(trouble)
    return status


def expand_wildcards(words: Sequence[str]) -> list[str]:
    """Put the files that match in place of each word with `*` or `?`, as no Windows shell does."""
    from glob import glob

    expanded = []
    for word in words:
        is_pattern = ("*" in word or "?" in word) and not _is_option(word)
        # On Windows a bracket is an ordinary character in a name.
        matches = glob(word.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        expanded += sorted(matches) or [word]
    return expanded


def _message_for(error: Exception) -> str:
    """Return the one line that reports an error, or nothing if it is a bug in the game itself."""
    if fault := fault_of(error):
        return str(fault)
    if isinstance(error, CommandError | FormatError | LevelError):
        return str(error)
    if isinstance(error, OSError):
        place = f"{error.filename!r}: " if error.filename else ""
        return f"{place}{error.strerror or error}"
    return ""


def _run(words: list[str]) -> int:
    if not words or not (words[0] in COMMANDS or _is_option(words[0])):
        words = ["play", *words]
    parser = _Parser(
        prog="rodents-tui",
        description="A puzzle game for the terminal. With no arguments it opens the menu, "
        "and 'rodents-tui FILE' is short for 'rodents-tui play FILE'.",
    )
    parser.add_argument("--version", action="version", version=f"rodents-tui {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = import_module(f"rodents_tui.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(words)
    with json_only() if "json" in args and args.json else nullcontext():
        return int(args.run(args))


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != STDIN
