"""What never changes in a level: its floor, its walls, and the mouse holes between them."""

from __future__ import annotations

from functools import cache
from itertools import product, zip_longest

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.core import Entity, Level, Position, Void, Wall

_ORNAMENTS = 3
"""How many variants of a wall's face a scenery may draw."""


def ground_at(level: Level, x: int, y: int) -> Look:
    kinds = _kinds(level, x, y)
    if Void in kinds:
        return _ground("void")
    if not _is_wall(level, x, y):
        floor = _ground("floor:odd" if (x + y) % 2 else "floor")
        fixed = [
            Sprite(kind.name, Depth.GROUND, symbol=kind.symbol) for kind in kinds if kind.fixed
        ]
        return floor.under(Look(tuple(fixed))) if fixed else floor
    if _is_wall(level, x, y + 1):
        return _ground("wall")
    # On a lone wall, an ornament could be taken for a piece.
    if (x + y) % 2 and _is_wall(level, x - 1, y) and _is_wall(level, x + 1, y):
        return _ground(f"wall:face:{(x + y) // 2 % _ORNAMENTS + 1}")
    return _ground("wall:face")


def holes_at(level: Level, x: int, y: int) -> Look:
    """Return this cell's quarter of each mouse hole at its corners.

    A hole is where two walls touch only at a corner, and the other two cells there are floor.
    """
    here = _is_solid(level, x, y)
    holes = [
        Sprite("hole", Depth.FLOOR_MARK, shift=(dx / 2, dy / 2))
        for dx in (-1, 1)
        if _is_solid(level, x + dx, y) != here
        for dy in (-1, 1)
        if _is_solid(level, x, y + dy) != here and _is_solid(level, x + dx, y + dy) == here
    ]
    return Look(tuple(holes))


def ground_differences(one: Level, other: Level) -> set[Position]:
    """Return where the ground of two levels of one size may differ: at a change, or beside one."""
    return {
        Position(x + dx, y + dy)
        for y, rows in enumerate(zip(one.rows, other.rows, strict=True))
        if rows[0] != rows[1]
        for x, (was, symbol) in enumerate(zip_longest(*rows))
        if was != symbol
        for dx, dy in product((-1, 0, 1), repeat=2)
    }


@cache
def _ground(name: str) -> Look:
    return Look((Sprite(name, Depth.GROUND),))


def _kinds(level: Level, x: int, y: int) -> tuple[type[Entity], ...]:
    if 0 <= y < len(level.rows) and 0 <= x < len(level.rows[y]):
        return level.legend.get(level.rows[y][x], ())
    return (Void,)


def _is_wall(level: Level, x: int, y: int) -> bool:
    return Wall in _kinds(level, x, y)


def _is_solid(level: Level, x: int, y: int) -> bool:
    kinds = _kinds(level, x, y)
    return Wall in kinds or Void in kinds
