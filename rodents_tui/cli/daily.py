"""`rodents-tui daily`: play a day's puzzle, or print it as a pack."""

from __future__ import annotations

import argparse
import re
from contextlib import suppress
from datetime import date

from rodents_tui.cli.generate import progress_bar
from rodents_tui.cli.screen import open_app
from rodents_tui.core import Pack
from rodents_tui.formats import write_pack
from rodents_tui.formats.text import quote
from rodents_tui.generator import daily
from rodents_tui.play.daily import DailyRequest


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")
    parser.add_argument("--print", action="store_true", help="print the puzzle as a pack")


def run(args: argparse.Namespace) -> int:
    day = args.date or daily.today()
    if args.print:
        with progress_bar(str(day)) as show:
            level = daily.puzzle_for(day, show)
        title = f"Daily puzzle {day} ({daily.difficulty_on(day)})"
        print(write_pack(Pack((level,), title)), end="")
        return 0

    return open_app(lambda navigator: navigator.open_puzzle(DailyRequest(day)))


def _date(text: str) -> date:
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"must be a real date, written YYYY-MM-DD, not {quote(text)}")
