"""`play --json`: a game for a program, which writes a line and reads a line."""

import io
import sys

from rodents_tui.cli.game_json import event_json, position_json
from rodents_tui.cli.output import print_json
from rodents_tui.core import Corrected, Event, Game, History
from rodents_tui.formats import FormatError, parse_moves


class JsonGame:
    """Answers each line with the position that it leads to. Nothing is saved."""

    def __init__(self, number: int, game: Game) -> None:
        self._number = number
        self._history = History(game)
        self._errors: list[list[str]] = [[]]
        """For each step of the history, the corrections made on the way to it."""

    def position(self) -> dict[str, object]:
        history = self._history
        return position_json(self._number, history.game, self._errors[history.cursor])

    def answer(self, line: str) -> dict[str, object]:
        try:
            events = self._obey(line.strip())
        except FormatError as error:
            return {"error": f"{error}; or else undo or restart"}
        return {**self.position(), "events": [event_json(event) for event in events]}

    def _obey(self, line: str) -> list[Event]:
        history, before = self._history, self._history.cursor
        events: list[Event] = []
        errors = []
        if line.lower() == "undo":
            history.undo()
        elif line.lower() == "restart":
            history.restart()
        else:
            events = history.play(parse_moves(line))
            corrections = [event.message for event in events if isinstance(event, Corrected)]
            errors = self._errors[before] + corrections
        if history.cursor > before:
            self._errors[history.cursor :] = [errors]
        return events


def play_json(number: int, game: Game) -> int:
    """Play until standard input ends, and return the exit status."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # Stray bytes are one more bad line.
    json_game = JsonGame(number, game)
    print_json(json_game.position())
    for line in sys.stdin or ():
        print_json(json_game.answer(line))
    return 0
