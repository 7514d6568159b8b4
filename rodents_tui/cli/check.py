"""`check`: list each level and its problems."""

import argparse
import sys

from rodents_tui.cli.errors import CommandError
from rodents_tui.cli.levels import (
    FILE_HELP,
    add_level_arguments,
    heading,
    print_json,
    select_levels,
)
from rodents_tui.core import Level
from rodents_tui.formats import FormatError, load, problems
from rodents_tui.formats.loading import source_name
from rodents_tui.formats.text import counted, quote

MAX_STATES = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FILE_HELP)
    add_level_arguments(parser)
    parser.add_argument(
        "--audit", action="store_true", help="also measure the gates of a good level"
    )
    parser.add_argument(
        "--max-states",
        type=_positive,
        default=MAX_STATES,
        metavar="N",
        help=f"where each of the audit's searches stops (default {MAX_STATES:,})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object per level")


def run(args: argparse.Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            pack = load(file, start=args.start)
            chosen = select_levels(pack, argparse.Namespace(file=file, level=args.level))
        except (FormatError, CommandError) as error:
            # One unreadable file does not stop the rest being checked.
            print(f"rodents-tui: {error}", file=sys.stderr)
            status = 2
            continue
        name = source_name(file)
        if not args.json:
            print(name)
        faulty = sum(_check(name, number, level, args) for number, level in chosen)
        if not args.json:
            verdict = f"{faulty} with problems" if faulty else "no problems"
            print(f"  {counted(len(chosen), 'level')}, {verdict}", flush=True)
        status = max(status, 1 if faulty else 0)
    return status


def _check(name: str, number: int, level: Level, args: argparse.Namespace) -> bool:
    """Report on one level, and return whether it has a problem."""
    found = problems(level)
    findings = None
    if args.audit and not level.errors():
        from rodents_tui.audit.gates import audit

        findings = audit(level, args.max_states)
        found += findings.failures()
    if args.json:
        size = {"width": level.width, "height": level.height}
        report = {"level": number, "title": level.title, "file": name, **size, "problems": found}
        if args.audit:
            report["audit"] = findings.as_dict() if findings else None
        print_json(report)
    else:
        print(
            f"  {heading(number, level)} ({level.width} × {level.height}){'' if found else ': ok'}"
        )
        measures = [line for line in findings.lines() if line not in found] if findings else []
        for line in measures + [f"problem: {problem}" for problem in found]:
            print(f"    {line}", flush=True)
    return bool(found)


def _positive(text: str) -> int:
    try:
        number = int(text.replace(",", ""))
    except ValueError:
        number = 0
    if number < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {quote(text)}")
    return number
