"""Where hunters and voles step: toward a target, or away from the player."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Direction, Position, Targets
from rodents_tui.core.move import Move
from rodents_tui.core.turn import Turn

FRIGHT = 2
"""How many cells across and down the player may be, and still frighten a vole."""


def _ways(dx: int, dy: int) -> list[Direction]:
    # In line with the target, the three are one and the same.
    ways = dict.fromkeys([Direction.of(dx, dy), Direction.of(0, dy), Direction.of(dx, 0)])
    return [way for way in ways if way]


_WAYS = {signs: _ways(*signs) for signs in product((-1, 0, 1), repeat=2)}


class Aim(NamedTuple):
    """The cell that decides where a roamer steps."""

    cell: Position
    is_feared: bool = False
    is_loved: bool = False

    def ways(self, start: Position) -> list[Direction]:
        """Return the steps to try, in order."""
        if self.is_feared:
            return ways_toward(self.cell, start)
        return ways_toward(start, self.cell)


def ways_toward(start: Position, target: Position) -> list[Direction]:
    """Return the steps that lead nearer, in order: diagonal, vertical, horizontal."""
    (x, y), (to_x, to_y) = start, target
    return _WAYS[(to_x > x) - (to_x < x), (to_y > y) - (to_y < y)].copy()


def aim_of(roamer: Entity, turn: Turn) -> Aim | None:
    """Return a player to flee; else the nearest bait; else a player to hunt; else None."""
    rule, here = turn.game.rule_of(roamer), roamer.position
    if rule.fears_players and "flee" not in turn.game.rules_off:
        near = turn.player_cells.within(here, FRIGHT)
        if near:
            return Aim(Targets(near).nearest(here), is_feared=True)
    if bait := bait_for(roamer, turn):
        return Aim(bait.nearest(here))
    if rule.hunts_players and turn.player_cells:
        return Aim(turn.player_cells.nearest(here))
    return None


def bait_for(roamer: Entity, turn: Turn) -> Targets:
    """Return the cells of the bait that lures a roamer. It is never its own bait."""
    if id(roamer) not in turn.bait:
        return turn.bait_cells
    return Targets(cell for identity, cell in turn.bait.items() if identity != id(roamer))


def follow_aim(roamer: Entity, turn: Turn, aim: Aim | None) -> None:
    """Take the first step that works, of those that an aim calls for. With no aim, stay."""
    if aim:
        try_ways(roamer, turn, aim.ways(roamer.position))


def try_ways(piece: Entity, turn: Turn, ways: Iterable[Direction]) -> None:
    """Take the first of some steps that works."""
    for way in ways:
        if Move(turn, piece, way).attempt():
            return
