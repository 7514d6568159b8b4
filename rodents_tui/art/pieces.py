"""How pieces look: which sprite shows each state, and what lies under what."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite, number_badge
from rodents_tui.art.sheets import glyph
from rodents_tui.core import (
    Box,
    Character,
    Coin,
    Entity,
    Flag,
    Game,
    Pad,
    Pellet,
    Player,
    Rodent,
    TrashCompactor,
    Wall,
)
from rodents_tui.core.legend import LEGEND
from rodents_tui.core.words import IS, NOUNS, Word

_MOST_STACKED = 4
_PASSABLE_OPACITY = 0.45
_WORD_TINTS = {"noun": "K", "trait": "O", "is": "W"}
_IDLE_TINT = "Z"


def look_of(pieces: Sequence[Entity], game: Game, lit: Collection[str] = ()) -> Look:
    """Return the look of the pieces in one cell, given top first. `lit` has its words in force.

    The game is asked only about their poses and traits, so they need not be on its board.
    """
    if len(pieces) > 1:  # Whatever is YOU shows on top, even if it is a rug.
        pieces = sorted(pieces, key=lambda piece: not game.traits(piece).is_player)
    top, *below = pieces
    loose = [piece for piece in below[: _MOST_STACKED - 1] if not isinstance(piece, Pad)]
    sprites = [sprite_of(piece, game, lit) for piece in (*reversed(loose), top)]
    if not top.alive:
        return Look((sprites[-1],))
    if any(isinstance(piece, Pad) for piece in below) and sprites[-1].name == Box.name:
        sprites[-1] = sprites[-1]._replace(name="box:pad")
        below = [piece for piece in below if not isinstance(piece, Pad)]
    badges = _badges_for_stack(top, below) if below else []
    if isinstance(top, TrashCompactor) and top.cooldown:
        badges.append(number_badge(top.cooldown, Anchor.CENTRE))
    return Look(tuple(sprites), tuple(badges))


def sprite_of(piece: Entity, game: Game, lit: Collection[str] = ()) -> Sprite:
    """Return one piece's sprite, in the pose that the game gives it."""
    if isinstance(piece, Word):
        return word_sprite(piece.text, is_lit=piece.text in lit)
    sprite, traits = plain_sprite(piece), game.traits(piece)
    pose, opacity = piece.pose(game), 1.0
    if traits.is_player:
        sprite = sprite._replace(depth=Depth.YOU, worn="" if isinstance(piece, Player) else "you")
    elif isinstance(piece, Player):
        pose = "idle"
    elif isinstance(piece, Flag):
        # An open flag never looked solid, so here it is blocking that needs showing.
        pose = "shut" if not game.is_natural(piece) and traits.solid else pose
    elif piece.solid and not (traits.solid or traits.roams):
        pose, opacity = "open", _PASSABLE_OPACITY
    return sprite._replace(name=f"{sprite.name}:{pose}" if pose else sprite.name, opacity=opacity)


def plain_sprite(piece: Entity) -> Sprite:
    """Return a piece's usual sprite: its own rows, else the sheets' drawing, else its letter."""
    sprite = turned(Sprite("unknown", Depth.PIECE, kind=type(piece)), piece.facing.dx)
    if own := piece.sprite:
        rows = tuple(own.split() if isinstance(own, str) else own)
        return sprite._replace(rows=rows, symbol=piece.symbol)
    # A subclass that keeps its parent's map character keeps its drawing too.
    for known in LEGEND.get(piece.symbol, ()):
        if isinstance(piece, known):
            return sprite._replace(name=known.name.replace(" ", "-"))
    return sprite._replace(symbol=piece.symbol, label=piece.symbol, tint="W")


@cache
def word_sprite(word: str, *, is_lit: bool = True) -> Sprite:
    """Return a word's tile. Its shape tells a noun from a trait and from IS."""
    part = "noun" if word in NOUNS else "is" if word == IS else "trait"
    icon = NOUNS[word].name if word in NOUNS else word
    return Sprite(
        f"word:{part}:{word}",
        Depth.PIECE,
        tint=_WORD_TINTS[part] if is_lit else _IDLE_TINT,
        kind=Word,
        label=word,
        icon="wall:face" if icon == Wall.name else icon,
        icon_opacity=1 if is_lit else 0.55,
    )


def turned(sprite: Sprite, dx: int) -> Sprite:
    """Return a character's sprite facing left or right. Other pieces have no front."""
    has_front = sprite.kind is not None and issubclass(sprite.kind, Character)
    return sprite._replace(mirrored=dx < 0) if dx and has_front else sprite


def _badges_for_stack(top: Entity, below: Sequence[Entity]) -> list[Badge]:
    """Return a badge for each sort of thing that the top piece may be hiding."""
    badges = []
    rodents = sum(isinstance(piece, Rodent) for piece in (top, *below))
    if rodents > 1:
        badges.append(number_badge(rodents, Anchor.BOTTOM_RIGHT))
    if pellets := sum(isinstance(piece, Pellet) for piece in below):
        badges.append(_pellets(top, pellets + isinstance(top, Pellet)))
    if any(isinstance(piece, Coin) for piece in below):
        badges.append(Badge("$", Anchor.TOP_LEFT, "k", "y"))
    if any(isinstance(piece, Pad) for piece in below):
        badges.append(Badge("o", Anchor.TOP_LEFT, "k", "t", ascii=top.symbol_on_pad))
    counted = (Pellet, Coin, Pad, *([Rodent] if rodents > 1 or top.is_player else []))
    if other := next((piece for piece in below if not isinstance(piece, counted)), None):
        if isinstance(other, Word):
            badges.append(Badge(other.text, Anchor.BOTTOM, "k", "W"))
        else:
            name = plain_sprite(other).name
            letter = other.symbol if name == "unknown" else glyph(name).ascii
            badges.append(Badge(letter, Anchor.BOTTOM_RIGHT))
    return badges


def _pellets(top: Entity, count: int) -> Badge:
    text = "*" if count == 1 else f"{min(count, 9)}*"
    covered = "@" if top.is_player else "&" if top.solid and not isinstance(top, Word) else ""
    return Badge(text, Anchor.BOTTOM_LEFT, "k", "e", ascii=covered)
