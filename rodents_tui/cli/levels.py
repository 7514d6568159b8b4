"""What the commands that take a FILE share: its arguments, its levels, and JSON lines."""

import argparse
import json
import re

from rodents_tui.cli.errors import CommandError
from rodents_tui.core import Level, Pack, Position
from rodents_tui.formats import load
from rodents_tui.formats.loading import source_name
from rodents_tui.formats.text import quote

FILE_HELP = "a level file, a share code, or 'campaign'"


def add_level_arguments(parser: argparse.ArgumentParser) -> None:
    """Add `--level` and `--start`. The command adds `file` itself."""
    parser.add_argument("--level", type=int, metavar="N", help="only this level, counting from 1")
    parser.add_argument(
        "--start",
        type=_position,
        metavar="X,Y",
        help="where the player starts on a lab map: column and row, from 0",
    )


def load_pack(args: argparse.Namespace) -> Pack:
    """Return the levels that `args.file` names."""
    return load(args.file, start=args.start)


def select_levels(pack: Pack, args: argparse.Namespace) -> list[tuple[int, Level]]:
    """Return the level that `--level` names, or else all of them, each with its number."""
    if args.level is None:
        return list(enumerate(pack.levels, 1))
    count = len(pack.levels)
    if not 1 <= args.level <= count:
        held = "only level 1" if count == 1 else f"levels 1 to {count}"
        raise CommandError(f"{source_name(args.file)}: no level {args.level}: it has {held}")
    return [(args.level, pack.levels[args.level - 1])]


def print_json(obj: object) -> None:
    """Print one line of JSON, at once, so that a script can read it while the next is made."""
    print(json.dumps(obj), flush=True)


def heading(number: int, level: Level) -> str:
    """Return how a command's text output names a level."""
    return f"{number}. {level.title}" if level.title else f"Level {number}"


def _position(text: str) -> Position:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    if not match:
        raise argparse.ArgumentTypeError(f"must be a column and a row like 1,12, not {quote(text)}")
    return Position(int(match[1]), int(match[2]))
