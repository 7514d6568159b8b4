"""The ways in which the generator changes a room: drawing one at random, varying it, tidying it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from rodents_tui.core import Chance, Direction, Level, Position
from rodents_tui.generator.themes import Theme

Item = TypeVar("Item")

FLOOR, WALL = ".", "#"
_BITES = 2
_NEAR = 4
_COOLDOWNS = (3, 4, 5)

_REMOVABLE = "BrbKDSToH"
_STRAIGHT = tuple(way for way in Direction if not way.is_diagonal)


def pick(chance: Chance, items: Sequence[Item]) -> Item:
    return items[chance.below(len(items))]


def inside(room: Level, symbols: str) -> list[Position]:
    """Return the cells within the outer wall that hold one of those characters."""
    return [
        Position(x, y)
        for y, row in enumerate(room.rows[1:-1], 1)
        for x, symbol in enumerate(row[1:-1], 1)
        if symbol in symbols
    ]


def symbol_at(room: Level, cell: Position) -> str:
    return room.rows[cell.y][cell.x]


def draw_room(chance: Chance, width: int, height: int, theme: Theme) -> Level:
    """Return a walled room with bites out of its corners, a few pillars and the theme's pieces."""
    edge = WALL * (width + 2)
    rows = edge, *[WALL + FLOOR * width + WALL] * height, edge
    room = Level(rows, pellets=theme.pellets)
    if "T" in theme.pieces:
        room = replace(room, cooldown=pick(chance, _COOLDOWNS))
    for _ in range(_BITES):
        columns, lines = _stretch(chance, width), _stretch(chance, height)
        for x, y in product(columns, lines):
            room = room.with_cell(Position(x, y), WALL)
    for symbol in "P" + theme.pieces + WALL * (width * height // 8):
        room = room.with_cell(pick(chance, inside(room, FLOOR)), symbol)
    return room


def vary(chance: Chance, room: Level, theme: Theme) -> Level:
    """Return the room with a wall added, removed or moved, or a piece moved or put back."""
    pieces = "P" + theme.pieces
    missing = sorted(Counter(pieces) - Counter("".join(room.rows)))
    ground = pick(chance, inside(room, FLOOR + WALL))
    # Of ten changes, three add or remove a wall, two put a piece back, and the rest swap two cells.
    kind = chance.below(10)
    if kind < 3:
        return room.with_cell(ground, FLOOR if symbol_at(room, ground) == WALL else WALL)
    if kind < 5 and missing:
        return room.with_cell(ground, pick(chance, missing))
    first = pick(chance, inside(room, pieces + WALL if kind < 6 else pieces))
    others = (FLOOR + WALL + pieces).replace(symbol_at(room, first), "")
    places = inside(room, others)
    # A short move is the likeliest to leave the room winnable.
    near = [cell for cell in places if cell.squared_distance(first) <= _NEAR]
    second = pick(chance, near if near and chance.below(3) else places)
    moved = room.with_cell(second, symbol_at(room, first))
    return moved.with_cell(first, symbol_at(room, second))


def _stretch(chance: Chance, length: int) -> range:
    """Return under half of the numbers from 1 to `length`, at one end. It may be none."""
    count = chance.below((length + 1) // 2)
    return pick(chance, (range(1, count + 1), range(length, length - count, -1)))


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
