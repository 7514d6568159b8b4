"""Make a map larger or smaller, at any of its four edges."""

from __future__ import annotations

from rodents_tui.core import Direction, Level, Position, Void, Wall
from rodents_tui.core.board import FLOOR
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.editor.drawing import cells_of, redrawn, rows_of

_SOLID = frozenset([Wall.symbol, Void.symbol])


def stretch(level: Level, edge: Direction, by: int, *, keep_wall: bool = True) -> Level:
    """Move an edge out by some cells, or in if `by` is negative, as far as the limits allow.

    With `keep_wall`, an edge that is all wall moves as it is, so that a room stays closed.

    >>> stretch(Level(("###", "#P#", "###")), Direction.RIGHT, 1).rows
    ('####', '#P.#', '####')
    """
    lines = _transposed(cells_of(level)) if edge.dx else cells_of(level)
    order = list(range(len(lines)))[:: edge.dx + edge.dy]  # The edge that moves comes last.
    size = min(max(len(order) + by, 1), max(MAX_SIDE, len(order)))
    is_walled = keep_wall and min(size, len(order)) > 1 and _SOLID.issuperset(lines[order[-1]])
    wall = [order.pop()] if is_walled else []
    # A new line continues the walls of the one before it, if it lies inside a room.
    inner = lines[order[-1]] if is_walled and len(order) > 1 else [FLOOR] * len(lines[0])
    lines.append([cell if cell in _SOLID else FLOOR for cell in inner])
    order = (order + [len(lines) - 1] * size)[: size - len(wall)] + wall
    order = order[:: edge.dx + edge.dy]
    chosen = [lines[index] for index in order]
    if edge.dx:
        return redrawn(level, _transposed(chosen), lambda at: Position(order[at.x], at.y))
    return redrawn(level, chosen, lambda at: Position(at.x, order[at.y]))


def resize(level: Level, width: int, height: int, *, keep_wall: bool = True) -> Level:
    """Give a map that size, by moving its right and bottom edges."""
    rows = rows_of(level)
    level = stretch(level, Direction.RIGHT, width - len(rows[0]), keep_wall=keep_wall)
    return stretch(level, Direction.DOWN, height - len(rows), keep_wall=keep_wall)


def _transposed(lines: list[list[str]]) -> list[list[str]]:
    return [list(column) for column in zip(*lines, strict=True)]
