"""Rodents' Revenge as a line-by-line dialogue. Scripts depend on its exact words."""

import io
import os
import sys
from collections.abc import Mapping

from rodents_tui.core import Action, Blocked, Game, LevelError, Room, Status, room_text
from rodents_tui.core.classic import LOSS_MESSAGE, WIN_MESSAGE, check_room
from rodents_tui.core.level import MAX_SIDE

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


def play(given: Mapping[str, int], seed: int | None) -> None:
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
