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
    WIN_REACHED = "You reached what is WIN."
    PERISHED = "You did not survive."

    @property
    def status(self) -> Status:
        return Status.LOST if self in (Outcome.CAUGHT, Outcome.PERISHED) else Status.WON

    @property
    def reason(self) -> str:
        """The outcome in words for the player."""
        return self.value
