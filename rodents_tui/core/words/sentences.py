"""Reading the words on the floor."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rodents_tui.core.characters import Player, Rodent
from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.pieces import Flag, Pad
from rodents_tui.core.words.table import NOUNS, TRAITS, VERBS, makes_a_roamer
from rodents_tui.core.words.tiles import IS

ALL_VERBS = frozenset({IS, *VERBS})
_WAYS = Direction.RIGHT, Direction.DOWN


class Sentence(NamedTuple):
    """Three words in a line: a noun, a verb, and a noun or a trait."""

    subject: str
    verb: str
    predicate: str
    position: Position
    """Where its verb lies."""
    way: Direction

    def __str__(self) -> str:
        return f"{self.subject} {self.verb} {self.predicate}"

    def words(self) -> list[tuple[Position, str]]:
        """Return its three words, each with its cell."""
        before, after = self.position.step(self.way.opposite), self.position.step(self.way)
        return [(before, self.subject), (self.position, self.verb), (after, self.predicate)]


def is_grammatical(subject: str, verb: str, predicate: str) -> bool:
    """Do three words make a sentence? Only IS can be followed by a trait."""
    if subject not in NOUNS or verb not in ALL_VERBS:
        return False
    return predicate in NOUNS or (verb == IS and predicate in TRAITS)


def is_sentence(text: str) -> bool:
    """Is this text a sentence, written as the game writes one: "RAT IS FLEE"?"""
    words = text.split(" ")
    return len(words) == 3 and is_grammatical(*words)


def read(words: Iterable[tuple[Position, str]]) -> list[Sentence]:
    """Return the sentences that some words make, in the reading order of each verb.

    Where a verb is in two sentences, the one across comes before the one down.
    """
    verbs: set[tuple[int, int, str]] = set()
    others: dict[tuple[int, int], list[str]] = {}
    for position, text in words:
        if text in ALL_VERBS:
            verbs.add((position.y, position.x, text))
        else:
            others.setdefault(position, []).append(text)
    sentences = []
    for y, x, verb in sorted(verbs):
        for way in _WAYS:
            subjects = others.get((x - way.dx, y - way.dy))
            if subjects and (predicates := others.get((x + way.dx, y + way.dy))):
                sentences += [
                    Sentence(subject, verb, predicate, Position(x, y), way)
                    for subject in sorted(subjects)
                    for predicate in sorted(predicates)
                    if is_grammatical(subject, verb, predicate)
                ]
    return sentences


def opening_warnings(
    words: Collection[tuple[Position, str]],
    kinds: set[type[Entity]],
    taken_over: frozenset[type[Entity]],
) -> Iterator[str]:
    """Yield what is wrong with how a word level starts, given its words and kinds of piece."""
    natural = kinds - taken_over
    in_effect = [each for each in read(words) if NOUNS[each.subject] in kinds]
    traits = {each.predicate for each in in_effect if each.verb == IS}
    if "YOU" not in traits and not any(issubclass(kind, Player) for kind in natural):
        yield "nothing starts as YOU"
    has_flag = any(issubclass(kind, Flag) for kind in natural)
    has_chores = any(issubclass(kind, Rodent | Pad) for kind in kinds)
    has_win_word = any(text == "WIN" for _, text in words)
    has_roamer = any(makes_a_roamer(text) for each in in_effect for _, text in each.words())
    if not (has_flag or has_chores or has_win_word or has_roamer):
        yield "no goal: it needs a WIN word, a flag that is not taken over, a rodent or a pad"
