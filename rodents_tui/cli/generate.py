"""`rodents-tui generate`: print a pack of new puzzles."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rodents_tui.cli.arguments import count
from rodents_tui.core import Pack
from rodents_tui.formats.limits import MAX_LEVELS
from rodents_tui.formats.pack import write_level, write_pack
from rodents_tui.formats.pack.table import to_table
from rodents_tui.formats.text import quote
from rodents_tui.generator import Difficulty, Headway, generate


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=_seed,
        metavar="N",
        help="the first puzzle's seed; the next has N + 1, and so on (default: a fresh one)",
    )
    parser.add_argument(
        "--difficulty",
        choices=[each.value for each in Difficulty],
        default=Difficulty.NORMAL.value,
        help="default %(default)s",
    )
    parser.add_argument(
        "--count",
        type=partial(count, most=MAX_LEVELS),
        default=1,
        metavar="N",
        help="how many puzzles (default 1)",
    )


def run(args: argparse.Namespace) -> int:
    first = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    # Each puzzle is printed as it is made, so that a run cut short leaves a pack that plays.
    heading = write_pack(Pack((), f"{args.difficulty.capitalize()} puzzles from seed {first}"))
    for index in range(args.count):
        with progress_bar(f"puzzle {index + 1} of {args.count}") as show:
            level = generate(first + index, args.difficulty, show)
        if index == 0:
            print(heading, end="")
        print()
        print(write_level(level, to_table(level)), end="", flush=True)
    return 0


@contextmanager
def progress_bar(name: str) -> Iterator[Callable[[Headway], None] | None]:
    """Yield what shows a puzzle's headway on standard error, or None if that is no terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    columns = "{task.description}", BarColumn(), "{task.fields[rooms]:,} rooms tried"
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(name, total=100, rooms=0)
        yield lambda headway: bar.update(task, completed=headway.percent, rooms=headway.rooms)


def _seed(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,100}", text):
        raise argparse.ArgumentTypeError(
            f"must be a whole number of up to 100 digits, not {quote(text)}"
        )
    return int(text)
