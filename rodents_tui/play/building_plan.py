"""Where each chapter of the campaign stands in the building, and what opens it."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Site(NamedTuple):
    chapter: str
    """The name of its file in campaign/."""
    storey: int
    """From 1 at the ground. The basement is 0."""
    side: Literal["left", "tower", "right"] = "tower"
    after: tuple[str, ...] = ()
    """The chapters that must each be two thirds cleared. A wing also needs its storey open."""
    detour_after: int = 0
    """For a side room: it opens when this many of its storey are cleared, and is played then."""
    coins: int = 0
    """How many coins open it."""


# In the order in which Enter leads through them.
PLAN = (
    Site("01-lobby", 1),
    Site("07-mail-room", 1, "left", detour_after=3),
    Site("02-cafeteria", 2, after=("01-lobby",)),
    Site("09-library", 2, "right"),
    Site("03-mathematics", 3, after=("02-cafeteria",)),
    Site("10-print-shop", 3, "right", after=("09-library",)),
    Site("04-business", 4, after=("03-mathematics",)),
    Site("08-greenhouse", 2, "left"),
    Site("05-computing", 5, after=("04-business",)),
    Site("11-lecture-hall", 4, "right", after=("08-greenhouse", "10-print-shop")),
    Site("06-top-floor", 6, after=("05-computing",)),
    Site("12-attic", 5, "right", after=("11-lecture-hall",)),
    Site("13-basement", 0, coins=10),
)
