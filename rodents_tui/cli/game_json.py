"""A game and its events as JSON, for `replay --json` and `play --json`."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum

from rodents_tui.core import Entity, Event, Game, TrashCompactor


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
