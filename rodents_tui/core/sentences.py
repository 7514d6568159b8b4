"""Reading the words on the floor, and the rules that they add up to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.traits import Granted
from rodents_tui.core.words import IS, NOUNS

_WAYS = Direction.RIGHT, Direction.DOWN


class Sentence(NamedTuple):
    """A noun, IS, and a trait or a noun, in a line."""

    subject: str
    predicate: str
    position: Position
    """Where its IS lies."""
    way: Direction

    def __str__(self) -> str:
        return f"{self.subject} {IS} {self.predicate}"

    def words(self) -> list[tuple[Position, str]]:
        """Return its three words, each with its cell."""
        before, after = self.position.step(self.way.opposite), self.position.step(self.way)
        return [(before, self.subject), (self.position, IS), (after, self.predicate)]


def read(words: Iterable[tuple[Position, str]]) -> list[Sentence]:
    """Return the sentences that some words make, in the reading order of each IS, across first."""
    verbs: set[Position] = set()
    others: dict[tuple[int, int], list[str]] = {}
    for position, text in words:
        if text == IS:
            verbs.add(position)
        else:
            others.setdefault(position, []).append(text)
    sentences = []
    for verb in sorted(verbs, key=lambda at: at[::-1]):
        x, y = verb
        for way in _WAYS:
            subjects = others.get((x - way.dx, y - way.dy))
            if subjects and (predicates := others.get((x + way.dx, y + way.dy))):
                sentences += [
                    Sentence(subject, predicate, verb, way)
                    for subject in sorted(subjects)
                    if subject in NOUNS
                    for predicate in sorted(predicates)
                ]
    return sentences


class Rulebook:
    """What some sentences mean for the classes whose nouns are taken over."""

    def __init__(
        self,
        sentences: Collection[Sentence],
        taken_over: Collection[type[Entity]],
        switched_off: Mapping[type[Entity], Granted],
    ) -> None:
        traits: dict[type[Entity], set[str]] = defaultdict(set)
        changes: dict[type[Entity], type[Entity]] = {}
        for subject, predicate, *_ in sentences:
            kind = NOUNS[subject]
            if predicate == subject:
                changes[kind] = kind
            elif predicate in NOUNS:
                changes.setdefault(kind, NOUNS[predicate])
            else:
                traits[kind].add(predicate)
        self.granted = {**switched_off, **{kind: Granted(traits[kind]) for kind in taken_over}}
        self.changes = {kind: into for kind, into in changes.items() if into is not kind}
        """What the pieces of each class become."""
        self.meaning = frozenset(sentence[:2] for sentence in sentences)
        """Each sentence's subject and predicate."""
        self.traits_in_force = frozenset[str]().union(*traits.values())

    def has(self, kind: type[Entity], trait: str) -> bool:
        """Does a sentence give that class that trait?"""
        return kind in self.granted and trait in self.granted[kind].words
