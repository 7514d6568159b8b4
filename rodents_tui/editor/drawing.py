"""Changes to a map. Each returns a new level, in which compactors keep their cooldowns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rodents_tui.core import Level, Pad, Player, Position, TrashCompactor, Void, Wall
from rodents_tui.core.board import FLOOR


def empty_room(width: int = 9, height: int = 6) -> Level:
    inside = Wall.symbol + FLOOR * (width - 2) + Wall.symbol
    return Level((Wall.symbol * width, *[inside] * (height - 2), Wall.symbol * width))


def name_of(level: Level, symbol: str) -> str:
    """Return what a map character is called."""
    kinds = level.legend.get(symbol)
    if kinds is None:
        return "unknown"
    return "outside" if Void in kinds else " on ".join(kind.name for kind in kinds) or "floor"


def symbol_at(level: Level, cell: Position) -> str:
    return rows_of(level)[cell.y][cell.x]


def rows_of(level: Level) -> tuple[str, ...]:
    """Return a level's map. One that has none gets a cell to start from."""
    return level.rows if level.width else (FLOOR,)


def paint(level: Level, cells: Sequence[Position], symbol: str) -> Level:
    """Put a piece in some cells. There is only one player, who moves to the last of them.

    A pad and what can stand on one are combined, whichever comes first.

    >>> paint(Level(("P.o",)), [Position(2, 0)], "P").rows
    ('..p',)
    """
    rows = list(rows_of(level))
    if Player in level.legend.get(symbol, ()):
        rows = [row.replace(Player.symbol, FLOOR) for row in rows]
        rows = [row.replace(Player.symbol_on_pad, Pad.symbol) for row in rows]
        cells = cells[-1:]
    _put(rows, cells, lambda old: _combined(level, old, symbol))
    return redrawn(level, rows)


def move(level: Level, source: Position, goal: Position) -> Level:
    """Carry the top piece of one cell to another."""
    symbol = symbol_at(level, source)
    if source == goal or symbol == FLOOR:
        return level
    kinds = level.legend.get(symbol, ())
    top, left = (kinds[0].symbol, kinds[1].symbol) if len(kinds) > 1 else (symbol, FLOOR)
    rows = list(level.rows)
    _put(rows, [source], lambda old: left)
    _put(rows, [goal], lambda old: _combined(level, old, top))
    return redrawn(level, rows, lambda cell: source if cell == goal else cell)


def redrawn(
    level: Level, rows: Sequence[str], was_at: Callable[[Position], Position] = lambda cell: cell
) -> Level:
    """Return a level with another map. `was_at` says where each cell was on the old one."""
    drawn = replace(level, rows=tuple(rows))
    if not level.start_cooldowns or drawn.rows == level.rows:
        return drawn
    before = dict(zip(level.find(TrashCompactor), level.start_cooldowns, strict=False))
    after = tuple(before.get(was_at(cell), 0) for cell in drawn.find(TrashCompactor))
    return replace(drawn, start_cooldowns=after if any(after) else ())


def line(start: Position, end: Position) -> list[Position]:
    """Return the cells after `start` on the straight way to `end`."""
    dx, dy = end.x - start.x, end.y - start.y
    steps = max(abs(dx), abs(dy))
    return [
        Position(start.x + round(dx * step / steps), start.y + round(dy * step / steps))
        for step in range(1, steps + 1)
    ]


def rectangle(start: Position, end: Position, *, filled: bool) -> list[Position]:
    """Return the cells between two corners, or only their rim. The last is `end`."""
    xs, ys = _span(start.x, end.x), _span(start.y, end.y)
    return [
        Position(x, y)
        for y in ys
        for x in (xs if filled or y in (start.y, end.y) else (start.x, end.x))
    ]


def _span(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _put(rows: list[str], cells: Iterable[Position], over: Callable[[str], str]) -> None:
    """Replace the character in each cell with what `over` makes of it."""
    opened: dict[int, list[str]] = {}
    answers: dict[str, str] = {}
    for x, y in cells:
        row = opened.get(y) or opened.setdefault(y, list(rows[y]))
        row[x] = answers.get(row[x]) or answers.setdefault(row[x], over(row[x]))
    for y, row in opened.items():
        rows[y] = "".join(row)


def _combined(level: Level, old: str, new: str) -> str:
    below, above = level.legend.get(old, ()), level.legend.get(new, ())
    if above == (Pad,) and below:
        return below[0].symbol_on_pad or new
    if Pad in below and len(above) == 1:
        return above[0].symbol_on_pad or new
    return new
