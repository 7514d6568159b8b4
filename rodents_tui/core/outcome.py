"""How a game stands, and why it ended."""

from enum import Enum, StrEnum


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Outcome(Enum):
    """The way a game ended."""

    FLAG_TAKEN = "You took the flag."
    RODENTS_EVICTED = "Every rodent has been evicted."
    PADS_COVERED = "Every pad is covered."
    CAUGHT = "A rodent caught you."

    @property
    def status(self) -> Status:
        return Status.LOST if self is Outcome.CAUGHT else Status.WON

    @property
    def reason(self) -> str:
        """The outcome in words for the player."""
        return self.value
