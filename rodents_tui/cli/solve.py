"""`rodents-tui solve`: search each level for a win, or for a better one than is stored."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from rodents_tui.cli.arguments import (
    FILE_HELP,
    add_level_arguments,
    count,
    load_pack,
    select_levels,
)
from rodents_tui.cli.output import CommandError, discard_output, is_closed_pipe, print_json
from rodents_tui.core import Level
from rodents_tui.formats.checking import winning_moves
from rodents_tui.formats.moves import to_lurd
from rodents_tui.formats.text import clean, counted, numbered, quote
from rodents_tui.solver import Result, Solution, sokoban, solve
from rodents_tui.solver.improvement import improve
from rodents_tui.solver.sentences import describe_stages, stages_of

if TYPE_CHECKING:
    from rich.progress import Progress

DEFAULT_TIMEOUT = 60.0
MAX_JOBS = 64

Numbered = Sequence[tuple[int, Level]]
Search = Callable[..., Solution]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="give up on a level after this many seconds (default %(default)g; 'inf' for never)",
    )
    best = parser.add_mutually_exclusive_group()
    best.add_argument("--shortest", action="store_true", help="find the fewest moves, proven")
    best.add_argument(
        "--pushes",
        action="store_true",
        help="find the fewest pushes, then moves, proven (plain Sokoban only)",
    )
    parser.add_argument(
        "--improve",
        action="store_true",
        help="shorten each stored solution until the timeout; with --pushes, in pushes first",
    )
    parser.add_argument("--all-coins", action="store_true", help="win with every coin collected")
    parser.add_argument(
        "--jobs",
        type=partial(count, most=MAX_JOBS),
        default=1,
        metavar="N",
        help="solve this many levels at a time",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per level")


def run(args: argparse.Namespace) -> int:
    levels = select_levels(load_pack(args), args)
    search = _search_for(args)
    report = _Report(args)
    try:
        with _progress_bar(len(levels), wanted=not args.json) as report.bar:
            if min(args.jobs, len(levels)) > 1:
                _solve_in_parallel(levels, search, args.jobs, report)
            else:
                _solve_in_turn(levels, search, report)
        if len(levels) > 1 and not args.json:
            print(f"{len(levels) - report.unsolved} of {len(levels)} levels solved", flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        discard_output()  # The reader has had enough. The status is for the levels so far.
    return 1 if report.unsolved else 0


def _search_for(args: argparse.Namespace) -> Search:
    """Return the search that the flags ask for, which takes a level and `on_progress`."""
    options = {"fewest_pushes": args.pushes, "all_coins": args.all_coins, "timeout": args.timeout}
    if not args.improve:
        return partial(solve, shortest=args.shortest, **options)
    if args.shortest:
        raise CommandError("--improve cannot go with --shortest, which ignores stored solutions")
    return partial(improve, **options)


class _Report:
    """Prints each level's result, and keeps the progress bar below them."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.unsolved = 0
        self.bar: Progress | None = None
        self._args = args

    def progress(self, number: int, states: int) -> None:
        if self.bar:
            self.bar.update(self.bar.task_ids[0], description=f"level {number}: {states:,} states")

    def add(self, number: int, level: Level, solution: Solution) -> None:
        if solution.result is not Result.SOLVED:
            self.unsolved += 1
        if self._args.json:
            print_json(_as_dict(number, level, solution))
        elif self.bar and sys.stdout.isatty():
            self.bar.console.out(_as_text(number, level, solution, self._args), highlight=False)
        else:
            print(_as_text(number, level, solution, self._args), flush=True)
        if self.bar:
            self.bar.update(self.bar.task_ids[0], advance=1, description="solving")


def _solve_in_turn(levels: Numbered, search: Search, report: _Report) -> None:
    for number, level in levels:
        watch = partial(report.progress, number)
        report.add(number, level, _refusal(level) or search(level, on_progress=watch))


def _solve_in_parallel(levels: Numbered, search: Search, jobs: int, report: _Report) -> None:
    import asyncio

    from rodents_tui.jobs.process import ProcessRunner
    from rodents_tui.jobs.runner import JobError, PieceJobError

    workers = [ProcessRunner() for _ in range(min(jobs, len(levels)))]
    idle: asyncio.Queue[ProcessRunner] = asyncio.Queue()
    for worker in workers:
        idle.put_nowait(worker)

    async def solve_one(number: int, level: Level) -> Solution:
        worker = await idle.get()
        try:
            watch = partial(report.progress, number)
            return _refusal(level) or await worker.call(search, level, on_progress=watch)
        except PieceJobError as error:
            raise CommandError(str(error)) from None
        except JobError as error:
            return Solution(Result.GAVE_UP, reason=str(error))
        finally:
            idle.put_nowait(worker)

    async def solve_all() -> None:
        tasks = [asyncio.create_task(solve_one(*entry)) for entry in levels]
        try:
            for entry, task in zip(levels, tasks, strict=True):
                report.add(*entry, await task)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await asyncio.gather(*(worker.aclose() for worker in workers))

    asyncio.run(solve_all())


def _refusal(level: Level) -> Solution | None:
    """A broken level is not proven unwinnable: there is nothing to search."""
    if errors := level.errors():
        return Solution(Result.GAVE_UP, reason=f"the level is unplayable: {'; '.join(errors)}")
    return None


def _as_dict(number: int, level: Level, solution: Solution) -> dict[str, object]:
    stages = stages_of(level, solution.moves) if solution.moves else ()
    return {
        "level": number,
        "title": level.title,
        "result": solution.result,
        "moves": solution.moves,
        "seconds": round(solution.seconds, 4),
        "states": solution.states,
        "stages": [stage.as_dict() for stage in stages],
        "shortest": solution.shortest,
        "reason": solution.reason or None,
    }


def _as_text(number: int, level: Level, solution: Solution, args: argparse.Namespace) -> str:
    cost = f"{solution.states:,} states, {solution.seconds:.2f} s"
    if solution.moves is not None:
        moves, length = _written(level, solution.moves)
        if solution.shortest:
            length += ", the shortest"
        elif args.pushes and not args.improve:
            length += ", the fewest pushes"
        written = level.solution_all_coins if args.all_coins else level.solution
        if args.improve and (stored := winning_moves(level, written, all_coins=args.all_coins)):
            _, before = _written(level, stored)
            length += f"; the stored solution has {before}"
        answer = f"solved in {length} ({cost}): {moves}"
    elif solution.result is Result.UNSOLVABLE:
        answer = f"cannot be won ({cost}): {solution.reason}"
    else:
        answer = f"gave up ({cost}): {solution.reason}"
    name = f"{numbered(number, level.title)}:" if level.title else f"{number}."
    lines = [clean(f"{name} {answer}")]
    if solution.moves and (stages := stages_of(level, solution.moves)):
        lines.append(f"  stages: {describe_stages(stages)}")
    return "\n".join(lines)


def _written(level: Level, moves: str) -> tuple[str, str]:
    """Return moves as they are printed, and their length in words. Sokoban's pushes are marked."""
    if not sokoban.is_plain(level):
        return moves, counted(len(moves), "move")
    lurd = to_lurd(level, moves)
    pushes = sum(letter.isupper() for letter in lurd)
    return lurd, f"{counted(len(lurd), 'move')} and {counted(pushes, 'push')}"


@contextmanager
def _progress_bar(levels: int, wanted: bool) -> Iterator[Progress | None]:
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "{task.description}"
    console = Console(stderr=not sys.stdout.isatty())
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=5
    ) as bar:
        bar.add_task("solving", total=levels)
        yield bar


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, not {quote(text)}")
