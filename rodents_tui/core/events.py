"""What happened in a turn, and how a game ended.

No piece appears, moves or vanishes without an event.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, StrEnum

from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Position


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened at a cell."""

    position: Position


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece walked, or was pushed, here from `source`."""

    kind: type[Entity]
    source: Position
    pushed: bool = field(default=False, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    """The player could not step here. The turn is spent all the same."""

    reason: str


@dataclass(frozen=True, slots=True)
class Refused(Event):
    """The action was not possible, and no turn passed."""

    reason: str


@dataclass(frozen=True, slots=True)
class Dropped(Event):
    """The player dropped a pellet."""


@dataclass(frozen=True, slots=True)
class Collected(Event):
    """A coin was collected."""


@dataclass(frozen=True, slots=True)
class FlagTaken(Event):
    """The player took a flag."""


@dataclass(frozen=True, slots=True)
class Flipped(Event):
    """The player bumped a switch, and the switch state is now `on`."""

    on: bool


@dataclass(frozen=True, slots=True)
class Unlocked(Event):
    """A key came from `source` into the door here (or OPEN met SHUT), and both are gone."""

    source: Position


@dataclass(frozen=True, slots=True)
class Compacted(Event):
    """The compactor here consumed a piece that came from `source`."""

    kind: type[Entity]
    source: Position


@dataclass(frozen=True, slots=True)
class Evicted(Event):
    """A rodent ate a pellet or other bait, and both are gone."""

    kind: type[Entity]


@dataclass(frozen=True, slots=True)
class Killed(Event):
    """A piece killed the player here. A rodent did so by ending its move from `source`."""

    kind: type[Entity]
    source: Position


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    """An updatable piece raised `IllegalValueError`, and its value was put right."""

    message: str


@dataclass(frozen=True, slots=True)
class HookFailed(Corrected):
    """A hook of a piece from another package raised an error, and what it had done was undone."""

    kind: type[Entity]
    hook: str
    error: Exception = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Removed(Event):
    """In a word level, a piece went because of a trait: SINK, HOT, KILL or HUNT."""

    kind: type[Entity]
    trait: str


@dataclass(frozen=True, slots=True)
class Transformed(Event):
    """A sentence such as BOX IS KEY turned a piece into another."""

    kind: type[Entity]
    into: type[Entity]


@dataclass(frozen=True, slots=True)
class SentenceMade(Event):
    """A sentence came into force. Its verb is here."""

    sentence: str


@dataclass(frozen=True, slots=True)
class SentenceBroken(Event):
    """A sentence is no longer in force. Its verb was here."""

    sentence: str


class Status(StrEnum):
    """Whether a game goes on, has been won, or has been lost."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Outcome(Enum):
    """The way a game ended."""

    FLAG_TAKEN = "You took the flag."
    RODENTS_EVICTED = "Every rodent has been evicted."
    PADS_COVERED = "Every pad is covered."
    CAUGHT = "A rodent caught you."
    WIN_REACHED = "You reached what is WIN."
    PERISHED = "You did not survive."

    @property
    def status(self) -> Status:
        return Status.LOST if self in (Outcome.CAUGHT, Outcome.PERISHED) else Status.WON

    @property
    def reason(self) -> str:
        """The outcome in words for the player."""
        return self.value
