"""The kinds of puzzle there are, and what each difficulty asks of one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class Difficulty(StrEnum):
    """How hard a generated puzzle is to be."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Theme:
    """A kind of puzzle: its pieces, and the rules that it is about."""

    pieces: str
    """What a room may hold besides the player and walls, in the map legend."""
    rules: tuple[str, ...]
    """The puzzle must be unwinnable without any one of these."""
    pellets: int = 1


@dataclass(frozen=True)
class Standard:
    """What a puzzle is held to. `Plot` says what events, filler and aftermath are."""

    least_par: int
    most_par: int
    least_events: int
    most_filler: int
    most_aftermath: int
    positions: int
    """A room with more to search than this is too open, and too slow to judge."""
    sizes: tuple[tuple[int, int], ...]
    """Columns and rows inside the outer wall."""
    themes: tuple[Theme, ...]


STANDARDS = {
    Difficulty.EASY: Standard(
        least_par=10,
        most_par=17,
        least_events=4,
        most_filler=1,
        most_aftermath=8,
        positions=800,
        sizes=((5, 3), (6, 3), (4, 4), (5, 4), (7, 3)),
        themes=(
            Theme("HBo", ("hunter-push",)),
            Theme("HBo", ("push",)),
            Theme("HBBF", ("push",)),
            Theme("HKDF", ("key",)),
            Theme("HKDF", ("hunter-push",)),
            Theme("HBTF", ("push", "compact"), pellets=0),
            Theme("HSrF", ("switch",)),
            Theme("HSbo", ("switch",)),
        ),
    ),
    Difficulty.NORMAL: Standard(
        least_par=15,
        most_par=23,
        least_events=6,
        most_filler=2,
        most_aftermath=10,
        positions=2000,
        sizes=((5, 4), (6, 4), (5, 5), (7, 3), (8, 3), (7, 4)),
        themes=(
            Theme("HBBo", ("hunter-push", "push")),
            Theme("HBBoo", ("hunter-push", "bait")),
            Theme("HKDFB", ("hunter-push", "key")),
            Theme("HKDBo", ("push", "key")),
            Theme("HSroB", ("hunter-push", "switch")),
            Theme("HSrbF", ("push", "switch")),
            Theme("HTBoB", ("hunter-push", "compact"), pellets=0),
            Theme("HHTBo", ("push", "compact")),
        ),
    ),
    Difficulty.HARD: Standard(
        least_par=22,
        most_par=40,
        least_events=9,
        most_filler=2,
        most_aftermath=14,
        positions=3000,
        sizes=((6, 4), (5, 5), (7, 4), (6, 5), (8, 4), (9, 3)),
        themes=(
            Theme("HBBBoo", ("hunter-push", "push")),
            Theme("HKDFB", ("hunter-push", "push", "key")),
            Theme("HKDBBo", ("hunter-push", "push", "key")),
            Theme("HSrboo", ("hunter-push", "push", "switch")),
            Theme("HSrKDF", ("hunter-push", "switch", "key")),
            Theme("HTBBoF", ("hunter-push", "push", "compact"), pellets=0),
            Theme("HHTBBo", ("hunter-push", "push", "compact")),
            Theme("HHTKDF", ("hunter-push", "key", "compact")),
        ),
    ),
}
