"""The pieces of word levels: the words, and five things with no nature of their own."""

from __future__ import annotations

from dataclasses import dataclass

from rodents_tui.core.entity import Entity, Layer
from rodents_tui.core.pieces import Pushable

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
    """Fire, which the word FIRE names."""

    symbol = "f"
    name = "fire"
    description = "Fire does only what the words say. With no rule, it is harmless."


class Goo(Thing):
    """A puddle of goo, which the word GOO names."""

    symbol = "g"
    name = "goo"
    description = "Goo does only what the words say. With no rule, it is just a puddle."


class Trap(Thing):
    """A mousetrap, which the word TRAP names."""

    symbol = "t"
    name = "trap"
    description = "A trap does only what the words say. With no rule, it never springs."


class Fern(Thing):
    """A potted fern, which the word FERN names."""

    symbol = "v"
    name = "fern"
    description = "A fern does only what the words say. With no rule, it is in no one's way."


class Rug(Thing):
    """A rug, which the word RUG names."""

    symbol = "u"
    name = "rug"
    description = "A rug does only what the words say. With no rule, it just lies there."
