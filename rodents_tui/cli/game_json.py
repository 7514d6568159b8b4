"""A game as JSON, for `replay --json`, and for a program that plays through `play --json`."""

import io
import math
import sys
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum

from rodents_tui.cli.output import print_json
from rodents_tui.core import Corrected, Entity, Event, Game, History, TrashCompactor
from rodents_tui.core.guard import fault_of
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
        before = self._history.cursor
        try:
            events = self._obey(line.strip())
        except Exception as error:
            if fault := fault_of(error):
                self._history.go_to(before)  # Like any bad line, this one plays nothing.
                return {"error": str(fault)}
            if isinstance(error, FormatError):
                return {"error": f"{error}; or else undo or restart"}
            raise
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


def position_json(number: int, game: Game, errors: list[str]) -> dict[str, object]:
    """Return how the game of one level stands. `errors` are the corrections made on the way."""
    return {
        "level": number,
        "title": game.level.title,
        "status": game.status.value,
        "board": game.board.rows(),
        "cells": game.board.cells(),
        "sentences": game.sentences,
        "moves": game.moves,
        "pushes": game.pushes,
        "coins": game.coins,
        "switch": game.switch_on,
        "cooldowns": [compactor.cooldown for compactor in game.board.find(TrashCompactor)],
        "rodents_left": game.rodents_left,
        "pellets_left": game.pellets_left,
        "errors": errors,
    }


def event_json(event: Event) -> dict[str, object]:
    """Return an event of any class: its `type`, and each of its attributes."""
    attributes = _attributes(event)
    attributes.pop("type", None)
    return {"type": type(event).__name__, **attributes}


def _attributes(value: object) -> dict[str, object]:
    names = [field.name for field in fields(value)] if is_dataclass(value) else []
    names += getattr(value, "__dict__", ())
    return {name: _plain(getattr(value, name)) for name in names if not name.startswith("_")}


def _plain(value: object) -> object:
    """Return any value in a form that JSON has. Another package's events may hold anything."""
    match value:
        case Enum():
            return str(value.name).lower()
        case None | int() | str():
            return value
        case float() if math.isfinite(value):
            return value
        case Entity():
            return value.name
        case type():
            return value.name if issubclass(value, Entity) else value.__name__
        case tuple() | list():
            return [_plain(item) for item in value]
        case set() | frozenset():
            return sorted(map(_plain, value), key=str)
        case Mapping():
            return {str(_plain(key)): _plain(item) for key, item in value.items()}
    return _attributes(value) if is_dataclass(value) else str(value)
