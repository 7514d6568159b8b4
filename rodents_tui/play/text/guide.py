"""What each piece, word and rule of a level is, for first meetings and for the help page."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rodents_tui.art.look import Look
from rodents_tui.art.piece_looks import word_sprite
from rodents_tui.art.samples import posed, stacked, word
from rodents_tui.art.sheets import glyph
from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Door,
    Entity,
    Flag,
    Game,
    Hunter,
    Key,
    Level,
    Pad,
    Pellet,
    Player,
    RedBox,
    Switch,
    TrashCompactor,
    Vole,
    Wall,
    Wanderer,
)
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.words import IS, NOUNS, TRAITS, VERBS, Thing, Word

_BEYOND_TRAITS: dict[type[Entity], str] = {Flag: "wins", Coin: "is collected"}
"""The natures that no sentence could give."""


class Topic(NamedTuple):
    """One thing to explain, with its pictures. It is introduced once, and stays in the legend."""

    name: str
    """What the store remembers it by, once it has been introduced."""
    words: str
    looks: tuple[Look, ...]
    kind: type[Entity] | None = None
    """The piece that it is about, if it is about one."""
    is_in_view: Callable[[Game], object] = lambda game: True
    novelty: int = 0
    """Of those not yet met, the most novel is introduced first."""


def never(game: Game) -> bool:
    """The `is_in_view` of a topic that is only for the legend."""
    return False


# Values of `Topic.novelty`. An ordinary piece has 0.
_WORDS = 1
_RARE_TRAIT = 2
_FROM_ELSEWHERE = 3
_COMMON_TRAITS = ("YOU", "WIN", "STOP", "PUSH")

# The order of the legend, and of introduction among equals: what can kill comes early.
_ORDER: list[type[Entity]] = [
    Player,
    Word,
    Hunter,
    Vole,
    Wanderer,
    Pellet,
    Box,
    Pad,
    Key,
    Door,
    Switch,
    RedBox,
    BlueBox,
    TrashCompactor,
    Flag,
    Coin,
]
_WITH_KEYS: dict[type[Entity], str] = {
    Player: "This is you. Step with {up} {down} {left} {right}.",
    Pellet: "Press {drop} to drop a pellet, then step away. A rodent that eats it is evicted.",
}
_STATES: dict[type[Entity], Callable[[], tuple[Look, ...]]] = {
    Pad: lambda: (stacked(Pad()), stacked(Box(), Pad())),
    Switch: lambda: (stacked(Switch()), stacked(Switch(on=True))),
    RedBox: lambda: (posed(RedBox), posed(RedBox, "locked")),
    BlueBox: lambda: (posed(BlueBox), posed(BlueBox, "locked")),
    TrashCompactor: lambda: (stacked(TrashCompactor()), stacked(TrashCompactor(cooldown=3))),
    Word: lambda: (word(IS), word(IS, is_lit=False)),
}


def kinds_in(level: Level) -> set[type[Entity]]:
    """Return the kinds of piece that a level has, or lets the player drop."""
    if level.pellets == 0:
        return level.kinds()
    return level.kinds() | {Pellet}


def description_of(kind: type[Entity]) -> str:
    """Return a class's own `description`, or else the first line of its own docstring."""
    summary = (kind.__doc__ or "").strip().partition("\n")[0]
    is_written = summary and not summary.startswith(f"{kind.__name__}(")  # A dataclass makes one.
    if is_written and not vars(kind).get("description"):
        return f"{kind.name.capitalize()}: {summary}"
    return kind.description or f"This is a {kind.name}."


def piece_entries(level: Level, key_for: Callable[[str], str]) -> Iterator[Topic]:
    """Yield an entry for each kind of piece in a level, and for each of its words."""
    keys = {command: key_for(command) for command in ("up", "down", "left", "right", "drop")}
    taken_over, present = level.taken_over(), kinds_in(level)
    others = sorted(present - {*_ORDER}, key=lambda kind: kind.name)
    built_in = [kind for kind in _ORDER if kind in present]
    for kind in built_in + others:
        # A description tells of a piece's nature, which it loses when its word is in the level.
        if issubclass(kind, Wall) or (kind in taken_over and not issubclass(kind, Thing)):
            continue
        has_keys = kind is Player or (kind is Pellet and level.pellets != 0)
        text = _WITH_KEYS[kind].format(**keys) if has_keys else description_of(kind)
        if kind is TrashCompactor:
            text = _about_the_compactor(level)
        looks = _STATES[kind]() if kind in _STATES else (stacked(kind()),)
        yield Topic(kind.name, text, looks, kind, novelty=_novelty_of(kind))
        if kind is Word:
            yield from _word_entries(level)


def _about_the_compactor(level: Level) -> str:
    """Name what a compactor can take in this level, where that is not what it takes everywhere."""
    takes = [f"a {kind.name}" for kind in (Box, Hunter, Vole) if level.count(kind)]
    if level.has_words or not takes:
        return TrashCompactor.description
    return f"A compactor crushes {' or '.join(takes)}, then counts down until ready."


def _novelty_of(kind: type[Entity]) -> int:
    if kind is Word:
        return _WORDS
    return 0 if kind in BUILT_IN else _FROM_ELSEWHERE


def _word_entries(level: Level) -> Iterator[Topic]:
    texts = {text for _, text in level.words()}
    yield Topic(
        "taken over",
        "If a thing's word is in the level, that thing does only what the rules say.",
        (),
        is_in_view=lambda game: game.level.taken_over(),
    )
    for trait, entry in TRAITS.items():
        if trait in texts:
            words = f"Whatever is {trait} {entry.meaning}."
            novelty = _WORDS if trait in _COMMON_TRAITS else _RARE_TRAIT
            yield Topic(f"trait {trait}", words, (word(trait),), novelty=novelty)
    for verb, verb_entry in VERBS.items():
        if verb in texts:
            words = f"In a sentence X {verb} Y, each X {verb_entry.meaning.format('Y')}."
            yield Topic(f"verb {verb}", words, (word(verb),), novelty=_RARE_TRAIT)
    if not texts.isdisjoint(VERBS):
        yield Topic(
            "lover is a rodent",
            "Whatever loves or fears counts as a rodent. It blocks you, unless it is PUSH.",
            (),
            is_in_view=_has_a_verb_in_force,
            novelty=_RARE_TRAIT,
        )
    yield Topic(
        "noun change",
        "A rule such as BOX IS KEY turns the one thing into the other.",
        (),
        is_in_view=lambda game: game.rulebook.changes,
    )
    for noun, kind in NOUNS.items():
        if noun in texts:
            words = f"{noun} is the word for every {kind.name}."
            yield Topic(f"noun {noun}", words, (word(noun), posed(kind)), is_in_view=never)


class RuleSection(NamedTuple):
    """A heading of the rules panel, and the items under it."""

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
    overruled = {str(each) for each in game.reading if game.rulebook.is_overruled(each)}
    sections = [
        RuleSection(
            "Rules", [each for each in game.sentences if each not in overruled] or ["None"]
        ),
        RuleSection("Overruled", sorted(overruled)),
        RuleSection("Short forms", _short_forms(game, tiles), is_packed=True),
        RuleSection("Goal", str(game.goal).split(), is_packed=True),
        RuleSection("Without a rule", [f"{noun} does nothing" for noun in idle]),
        RuleSection("As usual", natures),
    ]
    return [section for section in sections if section.items]


def _nature(kind: type[Entity]) -> str:
    """Return what a kind of piece does by nature, as far as can be in the words of a sentence."""
    if kind in _BEYOND_TRAITS:
        return _BEYOND_TRAITS[kind]
    traits = kind().trait_words()
    return f"is {', '.join(traits)}" if traits else ""


def _short_forms(game: Game, tiles: str) -> list[str]:
    """Return what stands for each word, in tiles that are too small to spell it."""
    if tiles not in ("text", "ascii"):
        return []
    texts = sorted({text for _, text in game.level.words()})
    return [f"{getattr(glyph(word_sprite(text).name), tiles)} {text} " for text in texts]


def _has_a_verb_in_force(game: Game) -> bool:
    with_verbs = (sentence for sentence in game.reading if sentence.verb in VERBS)
    return any(not game.rulebook.is_overruled(sentence) for sentence in with_verbs)
