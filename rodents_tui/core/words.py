"""The pieces of word levels: the words, and five things with no nature of their own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from rodents_tui.core.characters import Hunter, Pellet, Player, Vole
from rodents_tui.core.entity import Entity, Layer
from rodents_tui.core.pieces import Box, Coin, Door, Flag, Key, Pushable, Wall

IS = "IS"


@dataclass(eq=False)
class Word(Pushable):
    """A tile with a word on it. Three in a line can make a sentence, which is a rule."""

    symbol = "="
    name = "word"
    description = "Words can be pushed. Three in a line, across or down, make a rule."
    audit_rule = "word"

    text: str = IS

    @property
    def token(self) -> str:
        return self.text


class Thing(Entity):
    """Lies on the floor, and does nothing until a sentence says so."""

    layer = Layer.COIN
    solid = False


class Fire(Thing):
    symbol = "f"
    name = "fire"
    description = "Fire does only what the words say. By itself it is harmless."


class Goo(Thing):
    symbol = "g"
    name = "goo"
    description = "Goo does only what the words say. By itself it is just a puddle."


class Trap(Thing):
    symbol = "t"
    name = "trap"
    description = "A trap does only what the words say. By itself it never springs."


class Fern(Thing):
    symbol = "v"
    name = "fern"
    description = "A fern does only what the words say. By itself it is in no one's way."


class Rug(Thing):
    symbol = "u"
    name = "rug"
    description = "A rug does only what the words say. By itself it just lies there."


NOUNS: Mapping[str, type[Entity]] = MappingProxyType(
    {
        "ME": Player,
        "RAT": Hunter,
        "VOLE": Vole,
        "FOOD": Pellet,
        "BOX": Box,
        "KEY": Key,
        "DOOR": Door,
        "WALL": Wall,
        "FLAG": Flag,
        "COIN": Coin,
        "FIRE": Fire,
        "GOO": Goo,
        "TRAP": Trap,
        "FERN": Fern,
        "RUG": Rug,
    }
)
"""Each noun, and the class that it names. It names no subclass: BOX is not a red box."""

TRAITS: Mapping[str, str] = MappingProxyType(
    {
        "YOU": "obeys your keys",
        "WIN": "wins the level when you share its cell",
        "STOP": "blocks the way",
        "PUSH": "can be pushed",
        "HUNT": "moves and catches as a hunter does",
        "FLEE": "runs from you as a vole does",
        "BAIT": "lures rodents, and is gone with the one that eats it",
        "OPEN": "vanishes together with a SHUT thing that it meets",
        "SHUT": "vanishes together with an OPEN thing that it meets",
        "MOVE": "steps the way it faces each turn, and turns round if blocked",
        "KILL": "kills you if you share its cell",
        "SINK": "vanishes with whatever shares its cell",
        "HOT": "destroys anything MELT that shares its cell",
        "MELT": "is destroyed if it shares a cell with anything HOT",
    }
)
"""Each trait's word, and what a piece that has it does."""

WORDS = frozenset({IS, *NOUNS, *TRAITS})
