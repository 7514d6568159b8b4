"""Looks for legends: samples of each piece and mark, and the names of the pieces in a scene."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from rodents_tui.art.intent import STUCK, Motive, dots
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.piece_looks import look_of, plain_sprite, word_sprite
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import glyph, sheet
from rodents_tui.core import Direction, Entity, Game, Level, Position

MOUSE_HOLE = Look((Sprite("wall:face", Depth.GROUND), Sprite("hole:wall")))


class NamedPiece(NamedTuple):
    """A piece's look, with the words for it, such as "red box" and "locked"."""

    look: Look
    name: str
    state: str


def named_pieces(scene: Scene) -> tuple[NamedPiece, ...]:
    """Return each different piece in a scene, in the order of glyphs.txt. Words name themselves."""
    return _named(scene.piece_sprites())


@lru_cache(maxsize=16)
def _named(sprites: frozenset[Sprite]) -> tuple[NamedPiece, ...]:
    order = sheet("glyphs")["legend"]
    found: dict[tuple[int, str, str], Look] = {}
    for sprite in sprites:
        written = glyph(sprite.name).legend
        if written != "-":
            name, _, state = written.replace("~", " ").partition("/")
            rank = order.index(written)
        elif sprite.name == "unknown" and sprite.kind and issubclass(sprite.kind, Entity):
            name, state, rank = sprite.kind.name, "", 1  # It is from another package.
        else:
            continue
        if sprite.worn:
            state, rank = "you", 0
        plain = sprite._replace(name=sprite.name.removesuffix(":face"), mirrored=False)
        look = Look((plain,))
        found[rank, name, state] = look.under(STUCK) if sprite.name.endswith(":stuck") else look
    return tuple(NamedPiece(found[key], *key[1:]) for key in sorted(found))


def stacked(*pieces: Entity) -> Look:
    """Return some pieces in one cell, top first, with the switch off and the flag open."""
    return look_of(pieces, _empty_room())


def posed(kind: type[Entity], pose: str = "") -> Look:
    """Return a piece in a pose of the sheets', such as "locked" or "shut"; "" is the usual one."""
    sprite = plain_sprite(kind())
    return Look((sprite._replace(name=f"{sprite.name}:{pose}" if pose else sprite.name),))


def trail(motive: Motive) -> Look:
    """Return one cell of the dotted line that a roamer has for that motive."""
    return dots(Direction.RIGHT, Direction.RIGHT, motive)


def stuck(kind: type[Entity]) -> Look:
    return posed(kind, "stuck").under(STUCK)


def word(text: str, *, is_lit: bool = True) -> Look:
    return Look((word_sprite(text, is_lit=is_lit),))


def under_rule(symbol: str, words: str) -> Look:
    """Return the piece of a map character in a level with those words: "B", "BOX IS YOU"."""
    return Scene.of_level(Level((), grid=(symbol, words))).cells[Position(0, 0)]


@cache
def _empty_room() -> Game:
    return Game(Level(("P",)))
