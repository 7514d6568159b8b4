"""How many pushes it would take to line three words up. Every set of cells is a bitboard."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

FAR = 1000
"""The guess for what looks impossible."""


class Floor(NamedTuple):
    """Where words can go under the rules in force. Loose words are not counted as in the way."""

    stride: int
    room: int
    """Where a word can be pushed to."""
    reach: int
    """Where a player can stand to push."""
    stuck: int
    """The words that stay where they are."""


@lru_cache(maxsize=1024)
def wedged(words: int, room: int, stride: int) -> int:
    """Return the words in a corner, be it one of walls or of other such words."""
    stuck = 0
    while True:
        free = room & ~stuck
        wider = words & ~(free << 1 & free >> 1 | free << stride & free >> stride)
        if wider == stuck:
            return stuck
        stuck = wider


@lru_cache(maxsize=4096)
def cheapest_saying(nouns: int, verbs: int, traits: int, floor: Floor) -> tuple[int, int]:
    """Return the fewest pushes that line up one word of each kind, and the loose words of the
    kind that has furthest to go."""
    noun_rings, verb_rings, trait_rings = (_rings(each, floor) for each in (nouns, verbs, traits))
    best, furthest, noun_reach = FAR, 0, sum(noun_rings)
    for step in 1, floor.stride:
        # Every board below is of the cells where the sentence's IS would lie.
        for trait_pushes, trait_ring in enumerate(trait_rings[:best]):
            if not (places := trait_ring >> step & noun_reach << step):
                continue
            for verb_pushes, verb_ring in enumerate(verb_rings[: max(best - trait_pushes, 0)]):
                if both := (places & verb_ring) >> step:
                    noun_pushes = next(n for n, ring in enumerate(noun_rings) if ring & both)
                    if (total := noun_pushes + verb_pushes + trait_pushes) < best:
                        ways = (noun_pushes, nouns), (verb_pushes, verbs), (trait_pushes, traits)
                        best, furthest = total, max(ways)[1]
    return best, furthest & ~floor.stuck


@lru_cache(maxsize=1024)
def _rings(words: int, floor: Floor) -> list[int]:
    """Return the cells that one of some words is 0, 1, 2... pushes from."""
    stride, room, reach, stuck = floor
    rings, reached, ring = [words], words, words & ~stuck
    while True:
        across = (ring & reach << 1) << 1 | (ring & reach >> 1) >> 1
        down = (ring & reach << stride) << stride | (ring & reach >> stride) >> stride
        if not (ring := (across | down) & room & ~reached):
            return rings
        rings.append(ring)
        reached |= ring
