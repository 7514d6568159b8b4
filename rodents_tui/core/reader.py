"""Keeping a game's rules in step with the words on its board."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from rodents_tui.core.board import Board
from rodents_tui.core.cast import Cast
from rodents_tui.core.events import Event, SentenceBroken, SentenceMade
from rodents_tui.core.level import Level
from rodents_tui.core.sentences import Rulebook, Sentence, read
from rodents_tui.core.traits import Granted
from rodents_tui.core.words import IS, Word


class Reading(NamedTuple):
    """The sentences on the floor when they were last read, and what they mean."""

    sentences: list[Sentence]
    cast: Cast
    beside_verbs: Collection[tuple[int, int]]
    """The cells next to an IS. Any other word can come and go elsewhere and change nothing."""


class Reader:
    def __init__(self, board: Board, level: Level, rules_off: Collection[str]) -> None:
        self._board = board
        self.taken_over = level.taken_over()
        # A piece whose rule is off is as one taken over by a word that says only that it blocks.
        self._switched_off = {
            kind: Granted(["STOP"] if kind.solid else [])
            for kind in level.kinds()
            if kind.audit_rule and kind.audit_rule in rules_off
        }
        self._casts: dict[tuple[tuple[str, str], ...], Cast] = {}

    def read(self) -> Reading:
        words = [(word.position, word.token) for word in self._board.of_class(Word).pieces()]
        sentences = read(words)
        meaning = tuple([sentence[:2] for sentence in sentences])
        if meaning not in self._casts:
            rulebook = Rulebook(sentences, self.taken_over, self._switched_off)
            self._casts[meaning] = Cast(self._board, rulebook)
        beside = set()
        for (x, y), text in words:
            if text == IS:
                beside.update([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        return Reading(sentences, self._casts[meaning], beside)

    def is_outdated(self, reading: Reading, since: int) -> bool:
        """Might the sentences have changed, in the board's journal from that entry on?"""
        beside = reading.beside_verbs
        for piece, _, before in self._board.journal[since:]:
            if type(piece) is Word and (
                piece.text == IS or piece.position in beside or before["position"] in beside
            ):
                return True
        return False


def changes_between(before: Reading, after: Reading) -> list[Event]:
    """Return an event for each sentence broken, and then for each made."""
    if before.cast is after.cast:
        return []
    old, new = ({str(each): each.position for each in side.sentences} for side in (before, after))
    broken = [SentenceBroken(at, text) for text, at in old.items() if text not in new]
    return [*broken, *(SentenceMade(at, text) for text, at in new.items() if text not in old)]
