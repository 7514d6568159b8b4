"""What happens in a solution: enough to tell a puzzle from a long walk."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rodents_tui.solver.packed.rules import WON, State

_LONGEST_WALK = 5
"""Quiet turns in a row, beyond which each counts as filler."""
_REVERSALS = ("ud", "du", "lr", "rl")


@dataclass(frozen=True)
class Plot:
    beats: int
    """How many times something new happens. Pushing a box three cells is one beat."""
    filler: int
    """How many turns go on waiting, pacing to and fro, or walking a long way."""
    aftermath: int
    """How many turns are played with no hunter left."""

    @classmethod
    def of(cls, moves: str, states: Sequence[State]) -> Plot:
        """Read a win, given with every position from the start to the end."""
        beats = filler = lull = 0
        last_action, last_events = "", set[str]()
        for action, (before, after) in zip(moves, pairwise(states), strict=True):
            events = _events(before, action, after)
            beats += len(events - last_events)
            lull = 0 if events else lull + 1
            is_pacing = lull > 1 and last_action + action in _REVERSALS
            filler += action == "w" or is_pacing or lull > _LONGEST_WALK
            last_action, last_events = action, events
        return cls(beats, filler, sum(not state.world.hunters for state in states[:-1]))


def _events(before: State, action: str, after: State) -> set[str]:
    if after.world is WON:
        return {"win"}
    old, new = before.world, after.world
    then, now = old.layout.boards, new.layout.boards
    happened = {
        "drop": action == "p",
        f"push {action}": then.loose >> after.player & 1,
        "hunter's push": any(then.loose >> hunter & 1 for hunter in new.hunters),
        "flip": then.switch_on != now.switch_on,
        "unlocking": then.doors != now.doors,
        "eviction": len(new.hunters) < len(old.hunters),
    }
    return {event for event, did in happened.items() if did}
