"""How pieces look: which sprite shows each state, and what lies under what."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite, number_badge
from rodents_tui.core import (
    ColorBox,
    Entity,
    Flag,
    Game,
    Layer,
    Pellet,
    Player,
    Rodent,
    Switch,
    TrashCompactor,
)


class Situation(NamedTuple):
    """What a piece's look depends on, beyond the piece itself."""

    switch_on: bool = False
    flag_open: bool = True

    @classmethod
    def of(cls, game: Game) -> Situation:
        has_shut_flag = game.board.count(Flag) and (game.rodents_left or game.bare_pads)
        return cls(game.switch_on, not has_shut_flag)


def look_of(pieces: Sequence[Entity], situation: Situation) -> Look:
    """Return the look of the pieces in one cell, given top first."""
    top, *below = pieces
    on_pad = any(piece.layer is Layer.PAD for piece in below)
    name = sprite_name(top, situation, on_pad)
    mirrored = top.facing.dx < 0 and isinstance(top, Player | Rodent)
    depth = Depth.YOU if top.is_player else Depth.PIECE
    sprites = [Sprite(name, depth, mirrored, symbol=top.symbol)]
    badges = []
    if isinstance(top, TrashCompactor) and top.cooldown:
        badges.append(number_badge(top.cooldown, Anchor.CENTRE))
    elif below:
        rodents = [piece for piece in pieces if isinstance(piece, Rodent)]
        pellets = sum(isinstance(piece, Pellet) for piece in pieces)
        if rodents and top.is_player:
            sprites.insert(0, Sprite(rodents[0].name, Depth.PIECE, symbol=rodents[0].symbol))
        if len(rodents) > 1:
            badges.append(number_badge(len(rodents), Anchor.BOTTOM_RIGHT))
        if pellets > isinstance(top, Pellet):
            badges.append(_pellets(top, pellets))
        if any(piece.layer is Layer.COIN for piece in below):
            badges.append(Badge("$", Anchor.TOP_LEFT, "k", "y"))
        if on_pad and not name.endswith(":pad"):
            badges.append(Badge("o", Anchor.TOP_LEFT, "k", "t", ascii=top.symbol_on_pad))
    return Look(tuple(sprites), tuple(badges))


def sprite_name(piece: Entity, situation: Situation, on_pad: bool = False) -> str:
    name = piece.name.replace(" ", "-")
    match piece:
        case ColorBox() if piece.free_when_on != situation.switch_on:
            return f"{name}:locked"
        case Flag() if not situation.flag_open:
            return f"{name}:shut"
        case Switch(on=True):
            return f"{name}:on"
        case TrashCompactor(is_ready=False):
            return f"{name}:cooling"
        case Player(alive=False):
            return f"{name}:dead"
    return f"{name}:pad" if on_pad and name == "box" else name


def is_sprite_of(sprite: Sprite, kind: type[Entity]) -> bool:
    return sprite.name.partition(":")[0] == kind.name.replace(" ", "-")


def _pellets(top: Entity, count: int) -> Badge:
    text = "*" if count == 1 else f"{min(count, 9)}*"
    covered = "@" if top.is_player else "&" if top.solid else ""
    return Badge(text, Anchor.BOTTOM_LEFT, "k", "e", ascii=covered)
