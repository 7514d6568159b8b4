"""`check`: list each level and its problems."""

import argparse
import json
from collections.abc import Iterator

from rodents_tui.cli.arguments import (
    FILE_HELP,
    GUESSED,
    add_level_arguments,
    count,
    load_file,
    select_levels,
)
from rodents_tui.cli.output import CommandError, try_print, warn
from rodents_tui.core import Level
from rodents_tui.formats import FormatError, problems
from rodents_tui.formats.loading import STDIN, source_name
from rodents_tui.formats.plugins import installed_legend
from rodents_tui.formats.text import counted, numbered

MAX_STATES = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)
    parser.add_argument(
        "--audit", action="store_true", help="also measure the gates of a good level"
    )
    parser.add_argument(
        "--max-states",
        type=count,
        default=MAX_STATES,
        metavar="N",
        help=f"where each of the audit's searches stops (default {MAX_STATES:,})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per level")


def run(args: argparse.Namespace) -> int:
    installed_legend()  # So that a piece which fails to load is reported, needed here or not.
    status, has_reader = 0, True
    for found, lines in _reports(args):
        status = max(status, found)
        if lines and has_reader:
            has_reader = try_print(*lines)
        # Once `head` has gone only the exit status matters, and one problem settles that.
        if status and not has_reader:
            break
    return status


def _reports(args: argparse.Namespace) -> Iterator[tuple[int, list[str]]]:
    """Yield the output piece by piece, each piece with the exit status that it calls for."""
    for file in args.files:
        file_args = argparse.Namespace(**vars(args), file=file)
        try:
            contents = load_file(file_args)
            chosen = select_levels(contents.pack, file_args)
        except (FormatError, CommandError) as error:
            # One unreadable file does not stop the rest being checked.
            warn(error)
            yield 2, []
            continue
        name, faulty = source_name(file), 0
        if not args.json:
            yield 0, [name, f"  {GUESSED}"] if contents.is_guessed else [name]
        for number, level in chosen:
            has_problem, lines = _check(file if file == STDIN else name, number, level, args)
            faulty += has_problem
            yield int(has_problem), lines
        if not args.json:
            verdict = f"{faulty} with problems" if faulty else "no problems"
            yield 0, [f"  {counted(len(chosen), 'level')}, {verdict}"]


def _check(
    name: str, number: int, level: Level, args: argparse.Namespace
) -> tuple[bool, list[str]]:
    """Return whether a level has a problem, and the report on it."""
    found = problems(level)
    findings = None
    if args.audit and not level.errors():
        from rodents_tui.audit.gates import audit  # Only the audit needs the solver.

        findings = audit(level, args.max_states)
        found += findings.failures()
    if args.json:
        size = {"width": level.width, "height": level.height}
        report = {"level": number, "title": level.title, "file": name, **size, "problems": found}
        if args.audit:
            report["audit"] = findings.as_dict() if findings else None
        return bool(found), [json.dumps(report)]
    verdict = "" if found else ": ok"
    first = f"  {numbered(number, level.title)} ({level.width} × {level.height}){verdict}"
    measures = [line for line in findings.lines() if line not in found] if findings else []
    details = measures + [f"problem: {problem}" for problem in found]
    return bool(found), [first, *(f"    {line}" for line in details)]
