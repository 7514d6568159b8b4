"""What sentences mean: the rule that they give to each kind of piece."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from rodents_tui.core.entity import Entity
from rodents_tui.core.move import Move
from rodents_tui.core.rule import Rule
from rodents_tui.core.turn import PLAYERS
from rodents_tui.core.words.sentences import Sentence
from rodents_tui.core.words.table import NOUNS, TRAITS, VERBS
from rodents_tui.core.words.tiles import IS


class WordRule(Rule):
    """The rule of a kind of piece whose noun is in the level: it does what the sentences say,
    and nothing else. A door that is not STOP can be walked through."""

    solid = False
    faces_diagonals = False
    """MOVE goes the way of a piece's last straight move."""

    def __init__(self, kind: type[Entity], sentences: Sequence[Sentence]) -> None:
        self.name = kind.name
        self.words = frozenset(each.predicate for each in sentences if each.predicate in TRAITS)
        """The traits that it has been given."""
        for word in self.words:
            for attribute in TRAITS[word].grants:
                setattr(self, attribute, True)
        self.loves = _objects_of("LOVES", sentences)
        self.fears = _objects_of("FEARS", sentences)
        self._roams = super().roams or (bool(self.loves or self.fears) and not self.is_player)
        self.compactable = kind.compactable or self._roams

    @property
    def roams(self) -> bool:
        """Does it move with the rodents? It does if it hunts, flees, loves or fears."""
        return self._roams

    def trait_words(self) -> list[str]:
        return sorted(self.words)

    def refusal(self, move: Move) -> str:
        if self.pushable:
            return ""
        if self.is_player and move.is_push:
            return "Nothing can be pushed onto you."
        if self._roams and move.is_push:
            return f"Nothing can be pushed onto a {self.name}."
        if self.solid or (self._roams and move.by_player):
            return f"A {self.name} is in the way."
        return ""

    def is_pushed_in(self, move: Move) -> bool:
        """A piece that is PUSH may also take steps of its own, so only its place can tell."""
        return move.row > 0

    def obeys_keys_in(self, move: Move) -> bool:
        """A piece that is YOU may also MOVE, and the keys do not ask for that step."""
        return self.is_player and move.row == 0 and move.turn.phase == PLAYERS

    def collects_coins_in(self, move: Move) -> bool:
        return move.is_push or move.by_player


def _objects_of(verb: str, sentences: Sequence[Sentence]) -> frozenset[type[Entity]]:
    return frozenset(NOUNS[each.predicate] for each in sentences if each.verb == verb)


class Rulebook:
    """What some sentences mean for the classes whose nouns are taken over."""

    def __init__(self, sentences: Sequence[Sentence], taken_over: Collection[type[Entity]]) -> None:
        self.rules = {
            kind: WordRule(kind, [each for each in sentences if NOUNS[each.subject] is kind])
            for kind in taken_over
        }
        self._becomes = _noun_changes(sentences)
        self.changes = {kind: into for kind, into in self._becomes.items() if into is not kind}
        """What the pieces of each class turn into."""
        self.meaning = frozenset((each.subject, each.verb, each.predicate) for each in sentences)
        """The three words of each sentence."""
        self.traits_in_force = frozenset(
            word for rule in self.rules.values() for word in rule.words
        )

    def has(self, kind: type[Entity], trait: str) -> bool:
        """Does a sentence give that class that trait?"""
        return kind in self.rules and trait in self.rules[kind].words

    def is_overruled(self, sentence: Sentence) -> bool:
        """Does one of the sentences do nothing, because another beats it?"""
        kind = NOUNS[sentence.subject]
        if sentence.verb != IS:
            return self.has(kind, VERBS[sentence.verb].yields_to)
        if sentence.predicate in TRAITS:
            return self.has(kind, TRAITS[sentence.predicate].yields_to)
        return self._becomes[kind] is not NOUNS[sentence.predicate]


def _noun_changes(sentences: Sequence[Sentence]) -> dict[type[Entity], type[Entity]]:
    """Return what each class becomes. The first sentence decides, but BOX IS BOX beats any."""
    becomes: dict[type[Entity], type[Entity]] = {}
    for sentence in sentences:
        if sentence.verb == IS and sentence.predicate in NOUNS:
            kind, into = NOUNS[sentence.subject], NOUNS[sentence.predicate]
            if kind not in becomes or into is kind:
                becomes[kind] = into
    return becomes


NO_RULES = Rulebook([], [])
"""The rulebook of a level with no words."""
