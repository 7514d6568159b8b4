"""`classic`: Rodents' Revenge, full screen or as a dialogue."""

import argparse
import math
from dataclasses import asdict

from rodents_tui.cli import dialogue
from rodents_tui.cli.screen import open_app
from rodents_tui.core import PRESETS, Room
from rodents_tui.play.stages import ClassicStage
from rodents_tui.ui.destinations import To, ToGame

_DEFAULT = PRESETS["easy"]
_SHORTEST_TICK = 0.01


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=int, metavar="N", help="rows in the room")
    parser.add_argument("--columns", type=int, metavar="N", help="columns in the room")
    parser.add_argument("--rodents", type=int, metavar="N", help="how many have invaded it")
    parser.add_argument("--seed", type=int, metavar="N", help="fix the rodents' moves")
    pace = parser.add_mutually_exclusive_group()
    pace.add_argument(
        "--tick", type=_seconds, metavar="S", help="play live: S seconds with no action is a wait"
    )
    pace.add_argument(
        "--plain", action="store_true", help="a line-by-line dialogue, with no full screen"
    )


def run(args: argparse.Namespace) -> int:
    given = {name: n for name in asdict(_DEFAULT) if (n := getattr(args, name)) is not None}
    if args.plain:
        dialogue.play(given, args.seed)
        return 0
    room = _room(given)

    if not given and args.seed is None and args.tick is None:
        return open_app(To.CLASSIC)
    return open_app(ToGame(ClassicStage.of(room, args.tick, args.seed)))


def _room(given: dict[str, int]) -> Room:
    """Return the room asked for, with the easy preset's numbers for any left out."""
    numbers = asdict(_DEFAULT) | given
    if "rodents" not in given:
        numbers["rodents"] = min(numbers["rodents"], numbers["rows"] * numbers["columns"] - 1)
    return Room(**numbers)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not _SHORTEST_TICK <= seconds < math.inf:
        raise argparse.ArgumentTypeError(
            f"must be a number of seconds, {_SHORTEST_TICK} or more, not {text!r}"
        )
    return seconds
