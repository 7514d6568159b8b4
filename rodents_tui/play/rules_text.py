"""The rules of a word level, in words: those in force, and those just made or broken."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rodents_tui.art.pieces import word_sprite
from rodents_tui.art.sheets import glyph
from rodents_tui.core import Coin, Entity, Event, Flag, Game
from rodents_tui.core.events import SentenceBroken, SentenceMade
from rodents_tui.core.words import NOUNS, TRAITS
from rodents_tui.play.guide import kinds_in
from rodents_tui.play.messages import Span

_BEYOND_TRAITS: dict[type[Entity], str] = {Flag: "wins", Coin: "is collected"}
"""The natures that no sentence could give."""


class RuleSection(NamedTuple):
    title: str
    items: list[str]
    is_packed: bool = False
    """May several items share a row?"""


def rule_sections(game: Game, tiles: str) -> list[RuleSection]:
    """Return what a player needs to read a word level in those tiles, the most needed first."""
    level = game.level
    taken_over, present = level.taken_over(), kinds_in(level)
    nouns = {noun: kind for noun, kind in NOUNS.items() if kind in present}
    subjects = {sentence.subject for sentence in game.reading}
    natures = [
        f"{noun} {nature}"
        for noun, kind in nouns.items()
        if kind not in taken_over and (nature := _nature(kind))
    ]
    idle = [noun for noun, kind in nouns.items() if kind in taken_over and noun not in subjects]
    sections = [
        RuleSection("Rules", game.sentences or ["None"]),
        RuleSection("Short forms", _short_forms(game, tiles), is_packed=True),
        RuleSection("Goal", str(game.goal).split(), is_packed=True),
        RuleSection("Without a rule", [f"{noun} does nothing" for noun in idle]),
        RuleSection("As usual", natures),
    ]
    return [section for section in sections if section.items]


def rule_news(events: Iterable[Event]) -> list[Span]:
    """Return a line on the sentences that some turns have, on balance, made and broken."""
    balance = Counter[str]()
    for event in events:
        if isinstance(event, SentenceMade | SentenceBroken):
            balance[event.sentence] += 1 if isinstance(event, SentenceMade) else -1
    made, broken = list(+balance), list(-balance)
    line = [Span(f" Broken: {', '.join(broken)}.", "X")] if broken else []
    if made:
        line.append(Span(f" Made: {', '.join(made)}.", "G"))
    if len(made) == 1 and not broken:
        line.append(Span(f" {_meaning(made[0])}", "o"))
    return line


def _meaning(sentence: str) -> str:
    subject, _, predicate = sentence.split()
    if predicate in TRAITS:
        return f"It {TRAITS[predicate].partition(',')[0]}."  # The line has room for one clause.
    if predicate == subject:
        return "No rule can turn it into anything else."
    return f"Every {NOUNS[subject].name} turns into a {NOUNS[predicate].name}."


def _nature(kind: type[Entity]) -> str:
    """Return what a kind of piece does by nature, as far as can be in the words of a sentence."""
    traits = kind().trait_words()
    return _BEYOND_TRAITS.get(kind) or (f"is {', '.join(traits)}" if traits else "")


def _short_forms(game: Game, tiles: str) -> list[str]:
    """Return what stands for each word, in tiles that are too small to spell it."""
    if tiles not in ("text", "ascii"):
        return []
    texts = sorted({text for _, text in game.level.words()})
    return [f"{getattr(glyph(word_sprite(text).name), tiles)} {text} " for text in texts]
