"""Climb from one random room after another until one becomes a puzzle, then name it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from rodents_tui.audit.gates import Examination
from rodents_tui.core import Chance, Level
from rodents_tui.generator.climb import Climb
from rodents_tui.generator.rooms import pick, trim
from rodents_tui.generator.themes import STANDARDS, Difficulty

MAX_CLIMBS = 200
"""A seed that has had this many in vain gives way to `SAFE_SEED`, so that every call ends."""
SAFE_SEED = 0

_CLIMBS_PER_THEME = 3
"""With a new theme for each climb, the themes that come easily would crowd out the rest."""
_ROOMS_PER_REPORT = 50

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
_HINTS = {
    "hunter-push": "One push here is the hunter's to make. What would draw it that way?",
    "compact": "The compactor has to be fed. With what, and from which side?",
    "switch": "When you flip the switch matters as much as whether you do.",
    "key": "Work back from the door: from which side can the key go in?",
    "push": "Think where each push leaves you, and where the hunter is by then.",
    "bait": "A hunter follows you until a pellet is down. Choose the moment.",
}


class Headway(NamedTuple):
    """A report of progress, for whoever waits for a puzzle."""

    rooms: int
    """How many have been tried."""
    percent: int
    """How near the best of them came to the standard. It never falls, but is no forecast."""
    sketch: Level
    """The room being worked on, which is empty until one can be won."""


def generate(
    seed: int, difficulty: str, on_progress: Callable[[Headway], object] | None = None
) -> Level:
    """Return a puzzle that passes the audit, with a title, a hint and a shortest solution.

    Raises `ValueError` unless `difficulty` is "easy", "normal" or "hard".
    """
    grade = Difficulty(difficulty)
    rooms = percent = 0
    for climb in chain(islice(_climbs(seed, grade), MAX_CLIMBS), _climbs(SAFE_SEED, grade)):
        for draft in climb.drafts():
            percent = max(percent, draft.percent)
            if on_progress and rooms % _ROOMS_PER_REPORT == 0:
                on_progress(Headway(rooms, percent, trim(draft.room)))
            rooms += 1
        if not draft.faults:
            level = replace(trim(draft.room), solution=draft.solution)
            exam = Examination(level)
            # The climb has settled the other gates exactly. This one is a matter of luck.
            if exam.random_gate().passed:
                break
    needs = tuple(rule for rule in level.rules() if exam.needs(rule))
    title = _title(_chance(f"title {grade} {seed:x}"))
    return replace(level, title=title, hint=_hint(needs), about=needs)


def _climbs(seed: int, difficulty: Difficulty) -> Iterator[Climb]:
    chance, standard = _chance(f"{difficulty} {seed:x}"), STANDARDS[difficulty]
    while True:
        theme = pick(chance, standard.themes)
        for _ in range(_CLIMBS_PER_THEME):
            yield Climb(chance, standard, theme)


def _chance(name: str) -> Chance:
    return Chance(int.from_bytes(hashlib.sha256(name.encode("ascii")).digest()[:8]))


def _title(chance: Chance) -> str:
    return f"{pick(chance, _QUALITIES)} {pick(chance, _PLACES)}"


def _hint(needs: Collection[str]) -> str:
    """Return a hint that is true of any puzzle that needs those rules."""
    return next(text for rule, text in _HINTS.items() if rule in needs)
