"""`classic`: Rodents' Revenge, full screen or as a dialogue whose exact words scripts rely on."""

import argparse
import io
import math
import os
import sys
from collections.abc import Mapping
from dataclasses import asdict

from rodents_tui.cli.screen import open_app
from rodents_tui.core import PRESETS, Action, Blocked, Game, LevelError, Room, Status, room_text
from rodents_tui.core.classic import LOSS_MESSAGE, WIN_MESSAGE, check_room
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.play.stages import ClassicStage

_DEFAULT = PRESETS["easy"]
_SHORTEST_TICK = 0.01

_QUESTIONS = {
    "rows": "How many rows are in the room? ",
    "columns": "How many columns are in the room? ",
    "rodents": "How many rodents have invaded the MBCC? ",
}
_MENU = """
What action would you like the player to take?
U: Move Up
D: Move Down
L: Move Left
R: Move Right
P: Pellet"""
_ACTIONS = {action.value: action for action in Action if action is not Action.WAIT}
_UNRECOGNIZED = "Unrecognized action, please enter U, D, L, R or P. Player loses turn."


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
        _play_dialogue(given, args.seed)
        return 0
    room = _room(given)

    if not given and args.seed is None and args.tick is None:
        return open_app(lambda navigator: navigator.open_classic())
    stage = ClassicStage.of(room, args.tick, args.seed)
    return open_app(lambda navigator: navigator.open_game(stage))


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


def _play_dialogue(given: Mapping[str, int], seed: int | None) -> None:
    """Play one game, asking for the numbers not given. End of input or ctrl+c ends it quietly."""
    _check_given(given)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        print("Welcome to THE RODENTS' REVENGE!")
        room = _ask_for_room(given)
        game = Game(room.level(), int.from_bytes(os.urandom(8)) if seed is None else seed)
        print(f"\n{room_text(game)}")
        while not game.outcome:
            _take_turn(game)
        print(WIN_MESSAGE if game.status is Status.WON else LOSS_MESSAGE)
    except (EOFError, KeyboardInterrupt):
        if sys.stdout.isatty():
            print()


def _check_given(given: Mapping[str, int]) -> None:
    """Refuse flags that no answers could make a room of."""
    check_room(**{"rows": MAX_SIDE, "columns": MAX_SIDE, **given})


def _ask_for_room(given: Mapping[str, int]) -> Room:
    numbers: dict[str, int] = {}
    for name, question in _QUESTIONS.items():
        # A flag that does not suit the answers before it is asked for like any bad answer.
        answer = str(given[name]) if name in given else _ask(question)
        while True:
            try:
                numbers[name] = _whole_number(answer)
                check_room(**numbers)
                break
            except LevelError as error:
                print(error)
                answer = _ask(question)
    return Room(**numbers)


def _take_turn(game: Game) -> None:
    print(_MENU)
    action = _ACTIONS.get(_ask().lower())
    if action is None:
        print(_UNRECOGNIZED)
    events = game.play(action or Action.WAIT)
    if action and any(isinstance(event, Blocked) for event in events):
        print(f"Player cannot move {action.name} and loses turn.")
    print(room_text(game))


def _ask(question: str = "") -> str:
    print(question, end="", flush=True)
    if not (line := sys.stdin.readline() if sys.stdin else ""):
        raise EOFError
    return line.strip()


def _whole_number(answer: str) -> int:
    """Return the number typed, or else 0, which no question accepts."""
    digits = answer.removeprefix("+")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 100 else 0
