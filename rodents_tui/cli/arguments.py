"""The arguments that several commands take, and the levels that FILE and `--level` name."""

import argparse
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from rodents_tui.cli.output import CommandError
from rodents_tui.core import Level, Pack, Position
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import located
from rodents_tui.formats.files import read_stream, write_atomic
from rodents_tui.formats.limits import MAX_BYTES
from rodents_tui.formats.loading import STDIN, load_contents, read_any, source_name
from rodents_tui.formats.text import clean, quote

FILE_HELP = "a level file, a share code, 'campaign', 'lab', or - for standard input"
GUESSED = "It is not UTF-8 and was read as Latin-1: if a title is garbled, give --encoding."
_TERMINAL = Path("CONIN$" if os.name == "nt" else "/dev/tty")


def add_level_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--level`, `--start` and `--encoding`. The command adds `file` itself."""
    parser.add_argument("--level", type=int, metavar="N", help="only this level, counting from 1")
    parser.add_argument(
        "--start",
        type=_position,
        metavar="X,Y",
        help="where the player starts on a lab map: column and row, from 0",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="FILE's encoding, such as cp1251, gbk or shift_jis"
    )


def add_out_arguments(parser: argparse.ArgumentParser, summary: str) -> None:
    """Add OUT and `--force`, for `write_out`."""
    parser.add_argument("out", metavar="OUT", help=summary)
    parser.add_argument("--force", action="store_true", help="overwrite OUT if it exists")


def write_out(args: argparse.Namespace, content: str | bytes) -> str:
    """Write OUT, and return a sentence on what overwriting it lost, if that lost anything."""
    from rodents_tui.formats.losses import listed, lost_by_overwriting, overwrite_warning

    path = Path(args.out)
    if os.path.isdir(path):  # noqa: PTH112 - this one never raises
        raise CommandError(f"{clean(args.out)}: is a folder: add a name for the file")
    if os.path.lexists(path) and not args.force:
        raise CommandError(
            f"{clean(args.out)}: already exists: give --force to overwrite it. "
            f"{overwrite_warning(path, content)}"
        )
    lost = lost_by_overwriting(path, content)
    write_atomic(path, content)
    return listed("Lost by overwriting", lost)


def load_file(args: argparse.Namespace) -> Contents:
    """Return all that is in the file that `args.file` names."""
    if args.file != STDIN:
        return load_contents(args.file, start=args.start, encoding=args.encoding)
    with located(source_name(STDIN)):
        return read_any(read_standard_input(), "", args.start, args.encoding)


def read_standard_input(limit: int = MAX_BYTES) -> bytes:
    if not sys.stdin:
        raise CommandError("standard input is closed")
    return read_stream(sys.stdin.buffer, limit)


def load_pack(args: argparse.Namespace) -> Pack:
    """Return the levels that `args.file` names."""
    return load_file(args).pack


def take_back_keyboard(args: argparse.Namespace) -> None:
    """Make the terminal standard input again, if there is one and FILE came in by a pipe."""
    if args.file == STDIN:
        with suppress(OSError), _TERMINAL.open("r+b", buffering=0) as terminal:
            os.dup2(terminal.fileno(), sys.stdin.fileno())


def select_levels(pack: Pack, args: argparse.Namespace) -> list[tuple[int, Level]]:
    """Return the level that `--level` names, or else all of them, each with its number."""
    if args.level is None:
        return list(enumerate(pack.levels, 1))
    last = len(pack.levels)
    if not 1 <= args.level <= last:
        held = "only level 1" if last == 1 else f"levels 1 to {last}"
        raise CommandError(f"{source_name(args.file)}: no level {args.level}: it has {held}")
    return [(args.level, pack.levels[args.level - 1])]


def _position(text: str) -> Position:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"must be a column and a row like 1,12, not {quote(text)}")
    return Position(int(match[1]), int(match[2]))


def count(text: str, most: int | None = None) -> int:
    """Return a whole number from 1, which may be written with commas."""
    with suppress(ValueError):
        number = int(text.replace(",", ""))
        if number >= 1 and (most is None or number <= most):
            return number
    bounds = f"from 1 to {most:,}" if most else "from 1"
    raise argparse.ArgumentTypeError(f"must be a whole number {bounds}, not {quote(text)}")
