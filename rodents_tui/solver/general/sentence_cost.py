"""How many pushes it would take to line three words up. Every set of cells is a bitboard."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from rodents_tui.solver.bitboards import Cells

FAR = 1000
"""The cost of what looks impossible."""


class Floor(NamedTuple):
    """Where words can go under the rules in force. Loose words are not counted as in the way."""

    stride: int
    room: Cells
    """Where a word can be pushed to."""
    reach: Cells
    """Where something can stand to push."""
    stuck: Cells
    """The words that stay where they are."""


@lru_cache(maxsize=1024)
def wedged(words: Cells, room: Cells, stride: int) -> Cells:
    """Return the words in a corner, be it one of walls or of other such words."""
    stuck = 0
    while True:
        free = room & ~stuck
        open_across = free << 1 & free >> 1
        open_along = free << stride & free >> stride
        cornered = words & ~(open_across | open_along)
        if cornered == stuck:
            return stuck
        stuck = cornered


@lru_cache(maxsize=4096)
def sentence_cost(subjects: Cells, verbs: Cells, objects: Cells, floor: Floor) -> tuple[int, Cells]:
    """Return the fewest pushes that line up one word of each set, in that order. With it come the
    loose words of the set that has furthest to go."""
    subject_rings = _push_rings(subjects, floor)
    verb_rings = _push_rings(verbs, floor)
    object_rings = _push_rings(objects, floor)
    subject_reach = sum(subject_rings)
    best, furthest = FAR, 0
    for step in 1, floor.stride:
        for object_pushes, object_ring in enumerate(object_rings[:best]):
            verb_cells = object_ring >> step & subject_reach << step
            if not verb_cells:
                continue
            for verb_pushes, verb_ring in enumerate(verb_rings[: max(best - object_pushes, 0)]):
                subject_cells = (verb_cells & verb_ring) >> step
                if not subject_cells:
                    continue
                pushes = next(n for n, ring in enumerate(subject_rings) if ring & subject_cells)
                if pushes + verb_pushes + object_pushes < best:
                    best = pushes + verb_pushes + object_pushes
                    parts = (pushes, subjects), (verb_pushes, verbs), (object_pushes, objects)
                    _, furthest = max(parts)
    return best, furthest & ~floor.stuck


def can_line_up(subjects: Cells, verbs: Cells, objects: Cells, floor: Floor) -> bool:
    """Could any number of pushes line up one word of each set, in that order?"""
    before, middle, after = (sum(_push_rings(each, floor)) for each in (subjects, verbs, objects))
    return any(before << step & middle & after >> step for step in (1, floor.stride))


@lru_cache(maxsize=4096)
def _push_rings(words: Cells, floor: Floor) -> list[Cells]:
    """Return the cells that one of some words is 0, 1, 2... pushes from."""
    stride, room, reach, stuck = floor
    rings = [words]
    reached = words
    ring = words & ~stuck
    while True:
        across = (ring & reach << 1) << 1 | (ring & reach >> 1) >> 1
        along = (ring & reach << stride) << stride | (ring & reach >> stride) >> stride
        ring = (across | along) & room & ~reached
        if not ring:
            return rings
        rings.append(ring)
        reached |= ring
