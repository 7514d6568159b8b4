"""Puzzles for Endless and the daily puzzle: how each is asked for, and kept once made."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from rodents_tui.core import Level
from rodents_tui.play.stages import Stage
from rodents_tui.store.codec import decode_level, encode_level
from rodents_tui.store.games import Origin
from rodents_tui.store.notes import Notes
from rodents_tui.store.store import Store

FORMAT = 1


def write_note(notes: Notes, key: str, **values: object) -> None:
    notes.put(key, {"format": FORMAT, **values})


def values_of(note: Any, **kinds: type) -> dict[str, Any] | None:
    """Return the named values of a note, or None unless it has each, of the kind given."""
    if not (isinstance(note, dict) and note.get("format") == FORMAT):
        return None
    values = {name: note.get(name) for name in kinds}
    return values if all(type(values[name]) is kind for name, kind in kinds.items()) else None


class Order(ABC):
    """One puzzle, which may not have been made yet. Equal orders are for the same puzzle."""

    @property
    @abstractmethod
    def name(self) -> str:
        """What the player knows it as, and its key in `notes`."""

    @property
    @abstractmethod
    def origin(self) -> Origin: ...

    @abstractmethod
    def notes(self, store: Store) -> Notes:
        """Return where it is kept once made."""

    @abstractmethod
    def job(self, store: Store) -> Callable[..., Level]:
        """Return what makes it. That is sent to another process, and given `on_progress`."""

    @abstractmethod
    def stage(self, level: Level) -> Stage: ...

    def made(self, store: Store) -> Level | None:
        """Return the puzzle if it is kept. One that cannot be read is simply made again."""
        if values := values_of(self.notes(store).get(self.name), level=str):
            try:
                level = decode_level(values["level"])
                return None if level.errors() else level
            except (ValueError, TypeError, AttributeError):
                return None
        return None

    def keep(self, store: Store, level: Level) -> None:
        write_note(self.notes(store), self.name, level=encode_level(level))


class MadeStage(Stage, ABC):
    """The stage of a puzzle that was made to order."""

    par_name = "par"
    origin: Origin

    @property
    @abstractmethod
    def order(self) -> Order: ...

    def next_order(self, store: Store) -> Order | None:
        """Return the puzzle that follows this one, made or not."""
        return None
