"""How pieces take steps of their own: by the keys, toward a target, or away from the player.

These are functions of any piece, since words can make a player or a rodent of anything.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from rodents_tui.core.entity import Entity
from rodents_tui.core.events import Blocked, Evicted
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.move import Move
from rodents_tui.core.targets import Targets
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

    def ways(self, start: Position) -> list[Direction]:
        """Return the steps to try, in order."""
        return ways_toward(self.cell, start) if self.is_feared else ways_toward(start, self.cell)


def ways_toward(start: Position, target: Position) -> list[Direction]:
    """Return the steps that lead nearer, in order: diagonal, vertical, horizontal."""
    (x, y), (to_x, to_y) = start, target
    return _WAYS[(to_x > x) - (to_x < x), (to_y > y) - (to_y < y)].copy()


def aim_of(roamer: Entity, turn: Turn) -> Aim | None:
    """Return a player to flee; else the nearest bait; else a player to hunt; else None."""
    traits, here = turn.game.traits(roamer), roamer.position
    is_shy = traits.fears_players and "flee" not in turn.game.rules_off
    if is_shy and (near := turn.player_cells.within(here, FRIGHT)):
        return Aim(Targets(near).nearest(here), is_feared=True)
    cells = turn.bait_cells
    if traits.lures_rodents:
        # It is not its own bait.
        cells = Targets(at for identity, at in turn.bait.items() if identity != id(roamer))
    if not cells and traits.hunts_players:
        cells = turn.player_cells
    return Aim(cells.nearest(here)) if cells else None


def roam(roamer: Entity, turn: Turn) -> None:
    """Take the first step that works, of those that a roamer's aim calls for."""
    if aim := aim_of(roamer, turn):
        try_ways(roamer, turn, aim.ways(roamer.position))


def try_ways(piece: Entity, turn: Turn, ways: Iterable[Direction]) -> None:
    for way in ways:
        if Move(turn, piece, way).attempt():
            return


def catch_or_eat(rodent: Entity, turn: Turn, source: Position, *, catches: bool) -> None:
    """End a rodent's move: it catches every player in its cell, or else eats one bait there."""
    game = turn.game
    stack = game.board.stacks[rodent.position]
    if len(stack) < 2 or rodent not in game.board:
        return
    if catches and (caught := [piece for piece in stack if game.traits(piece).is_player]):
        for piece in caught:
            turn.kill(piece, rodent, source)
        return
    bait = [piece for piece in stack if game.traits(piece).lures_rodents and piece is not rodent]
    if bait and "bait" not in game.rules_off:
        turn.remove(game.in_turn_order(bait)[0])
        turn.remove(rodent)
        turn.events.append(Evicted(rodent.position, type(rodent)))


def step_as_told(piece: Entity, turn: Turn, direction: Direction) -> None:
    """Take the step that the keys asked for, or report why not."""
    move = Move(turn, piece, direction)
    if move.attempt():
        turn.game.pushes += move.pushed
    elif move.reason:
        move.report(Blocked(move.target, move.reason))
