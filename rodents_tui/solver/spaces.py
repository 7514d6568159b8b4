"""Choosing the fastest `Space` that plays a level exactly."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from rodents_tui.core import GameState, Level
from rodents_tui.solver import sokoban
from rodents_tui.solver.general.space import CoreSpace
from rodents_tui.solver.packed.space import PackedSpace, SokobanSpace
from rodents_tui.solver.packed.terrain import KNOWN
from rodents_tui.solver.space import Space


def space_of(
    level: Level,
    rules_off: Collection[str] = (),
    *,
    all_coins: bool = False,
    state: GameState | None = None,
) -> Space[Any]:
    """Return the space of a playable level, less the rules named in `rules_off`.

    With `all_coins`, it is a loss to end the game with a coin left. Give the `state` to search
    from if a program may have put pieces on the board that the level does not have.
    """
    kinds = level.kinds() | {piece.kind for piece in (state.pieces if state else ())}
    if level.has_words or not kinds <= KNOWN:
        return CoreSpace(level, rules_off, all_coins=all_coins)
    if sokoban.is_plain(level) and not rules_off:
        return SokobanSpace(level)
    return PackedSpace(level, rules_off, all_coins=all_coins)
