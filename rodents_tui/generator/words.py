"""A title and a hint for a puzzle that has neither."""

from __future__ import annotations

from collections.abc import Collection

from rodents_tui.core import Chance
from rodents_tui.generator.drawing import pick

# fmt: off
_QUALITIES = (
    "Abandoned", "Cluttered", "Cramped", "Creaking", "Crooked", "Damp", "Dim", "Draughty",
    "Dusty", "Echoing", "Forgotten", "Gnawed", "Hidden", "Humming", "Leaky", "Mouldy",
    "Musty", "Narrow", "Quiet", "Rusty", "Sticky", "Stuffy", "Sunken", "Unswept",
)
_PLACES = (
    "alcove", "annex", "archive", "attic", "boiler room", "broom closet", "cellar", "cloakroom",
    "copy room", "corridor", "crawlspace", "kitchenette", "landing", "larder", "loading bay",
    "locker room", "mailroom", "office", "pantry", "server room", "stairwell", "stockroom",
    "vault", "workshop",
)
# fmt: on

# The rule that is least easy to see comes first.
_NUDGES = {
    "hunter-push": "One push here is the hunter's to make. What would draw it that way?",
    "compact": "The compactor has to be fed. With what, and from which side?",
    "switch": "When you flip the switch matters as much as whether you do.",
    "key": "Work back from the door: from which side can the key go in?",
    "push": "Think where each push leaves you, and where the hunter is by then.",
    "bait": "A hunter follows you until a pellet is down. Choose the moment.",
}


def title(chance: Chance) -> str:
    return f"{pick(chance, _QUALITIES)} {pick(chance, _PLACES)}"


def nudge(needs: Collection[str]) -> str:
    """Return a hint that is true of any puzzle that needs those rules."""
    return next(text for rule, text in _NUDGES.items() if rule in needs)
