"""Looks for a legend, where there is no game to take them from."""

from __future__ import annotations

from functools import cache

from rodents_tui.art.intent import STUCK, arrow, dots
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.marks import ghost
from rodents_tui.art.piece_looks import look_of, plain_sprite, word_sprite
from rodents_tui.art.scene import Scene
from rodents_tui.core import Direction, Entity, Game, Level, Position

PATH = dots(Direction.RIGHT, Direction.RIGHT)
MOUSE_HOLE = Look((Sprite("wall:face", Depth.GROUND), Sprite("hole:wall")))


def stacked(*pieces: Entity) -> Look:
    """Return some pieces in one cell, top first, with the switch off and the flag open."""
    return look_of(pieces, _empty_room())


def posed(kind: type[Entity], pose: str = "") -> Look:
    """Return a piece in a pose of the sheets', such as "locked" or "shut"; "" is the usual one."""
    sprite = plain_sprite(kind())
    return Look((sprite._replace(name=f"{sprite.name}:{pose}" if pose else sprite.name),))


def stuck(kind: type[Entity]) -> Look:
    return posed(kind, "stuck").under(STUCK)


def ghost_of(kind: type[Entity]) -> Look:
    """Return the mark on the cell that a piece is about to come into, from the left."""
    return ghost(plain_sprite(kind()), Direction.RIGHT).under(arrow(Direction.RIGHT))


def word(text: str, *, is_lit: bool = True) -> Look:
    return Look((word_sprite(text, is_lit=is_lit),))


def under_rule(symbol: str, words: str) -> Look:
    """Return the piece of a map character in a level with those words: "B", "BOX IS YOU"."""
    return Scene.of_level(Level((), grid=(symbol, words))).cells[Position(0, 0)]


@cache
def _empty_room() -> Game:
    return Game(Level(("P",)))
