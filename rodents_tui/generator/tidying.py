"""Take out of a room whatever makes no difference, and trim its walls."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from rodents_tui.core import Direction, Level, Position
from rodents_tui.generator.drawing import FLOOR, WALL, inside, symbol_at

_REMOVABLE = "BrbKDSToH"
_STRAIGHT = tuple(way for way in Direction if not way.is_diagonal)


def simplify(room: Level, keeps_par: Callable[[Level], bool]) -> Level:
    """Return the room without its idle pieces, and with its idle nooks walled up."""
    while simpler := next(filter(keeps_par, _simpler_rooms(room)), None):
        room = simpler
    return room


def trim(room: Level) -> Level:
    """Return the room with an outer wall one cell thick, and nothing beyond that."""
    hollow = [cell for cell, symbol in room.cells() if symbol != WALL]
    if not hollow:
        return room
    kept = {*hollow, *(cell.step(way) for cell in hollow for way in Direction)}
    columns, lines = {cell.x for cell in kept}, {cell.y for cell in kept}
    rows = (
        "".join(
            symbol_at(room, Position(x, y)) if (x, y) in kept else " "
            for x in range(min(columns), max(columns) + 1)
        )
        for y in range(min(lines), max(lines) + 1)
    )
    return replace(room, rows=tuple(rows))


def _simpler_rooms(room: Level) -> Iterator[Level]:
    if pockets := _pockets(room):
        sealed = room
        for cell in pockets:
            sealed = sealed.with_cell(cell, WALL)
        yield sealed
    for cell in inside(room, FLOOR):
        if sum(symbol_at(room, cell.step(way)) == WALL for way in _STRAIGHT) >= 3:
            yield room.with_cell(cell, WALL)
    for cell in inside(room, _REMOVABLE):
        yield room.with_cell(cell, FLOOR)
        yield room.with_cell(cell, WALL)


def _pockets(room: Level) -> list[Position]:
    """Return the floor that no straight steps join to the player or a hunter."""
    joined = inside(room, "PH")
    for cell in joined:
        around = (cell.step(way) for way in _STRAIGHT)
        joined += [at for at in around if symbol_at(room, at) != WALL and at not in joined]
    return [cell for cell in inside(room, FLOOR) if cell not in joined]
