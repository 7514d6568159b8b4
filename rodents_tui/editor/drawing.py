"""Changes to a map or a grid. Each returns a new level, in which compactors keep their cooldowns.

A cell is what is written for it: a map character, a word, or several of them joined by `+`. A
level has a grid while some cell needs one, and otherwise a map.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from rodents_tui.core import Level, Pad, Player, Position, TrashCompactor, Void, Wall
from rodents_tui.core.board import FLOOR, OUTSIDE
from rodents_tui.core.words import WORDS
from rodents_tui.formats.pack.table import unknown
from rodents_tui.formats.plugins import installed_legend


def empty_room(width: int = 9, height: int = 6) -> Level:
    inside = Wall.symbol + FLOOR * (width - 2) + Wall.symbol
    return Level((Wall.symbol * width, *[inside] * (height - 2), Wall.symbol * width))


def name_of(level: Level, cell: str) -> str:
    """Return what a cell's content is called, from the top down."""
    return " on ".join(_name(level, token) for token in _stack(level, cell)) or "floor"


def symbol_at(level: Level, cell: Position) -> str:
    """Return what is written for a cell."""
    written = level.grid[cell.y].split()[cell.x] if level.grid else rows_of(level)[cell.y][cell.x]
    return Void.symbol if level.grid and written == OUTSIDE else written


def rows_of(level: Level) -> tuple[str, ...]:
    """Return a level's map. One that has none gets a cell to start from."""
    return level.rows if level.width else (FLOOR,)


def cells_of(level: Level) -> list[list[str]]:
    """Return what is written for each cell, row by row. The outside is a space, as on a map."""
    if not level.grid:
        return [list(row) for row in rows_of(level)]
    rows = (row.split() for row in level.grid)
    return [[Void.symbol if cell == OUTSIDE else cell for cell in row] for row in rows]


def paint(level: Level, cells: Sequence[Position], symbol: str, *, on_top: bool = False) -> Level:
    """Put a piece or a word in some cells, in place of what is there or else `on_top` of it.

    A pad and what can stand on one are combined, whichever comes first. The player moves to the
    last of the cells, unless the level's words allow for several.

    >>> paint(Level(("P.o",)), [Position(2, 0)], "P").rows
    ('..p',)
    >>> paint(Level(("P.o",)), [Position(1, 0)], "WIN").grid
    ('P WIN o',)
    """
    if symbol not in level.legend and symbol not in WORDS:
        level = replace(level, legend=installed_legend())
    rows = cells_of(level)
    if Player in level.legend.get(symbol, ()) and not _allows_several_players(level):
        for x, y in level.find(Player):
            others = [token for token in _stack(level, rows[y][x]) if token != Player.symbol]
            rows[y][x] = _written(level, others)
        cells = cells[-1:]
    painted = cache(lambda old: _combined(level, old, symbol, on_top=on_top))
    for x, y in cells:
        rows[y][x] = painted(rows[y][x])
    return redrawn(level, rows)


def lay_words(level: Level, start: Position, text: str) -> Level:
    """Put typed words in a line from a cell: across, or down if they end with "down".

    Raises `ValueError` if one is unknown, or if they do not fit.

    >>> lay_words(Level(("P...",)), Position(1, 0), "me is you").grid
    ('P ME IS YOU',)
    """
    words = text.upper().split()
    is_down = words[-1:] == ["DOWN"]
    for index, word in enumerate(words[: len(words) - is_down]):
        cell = Position(start.x, start.y + index) if is_down else Position(start.x + index, start.y)
        if word not in WORDS:
            raise ValueError(f"There is an {unknown('word', word, tuple(sorted(WORDS)))}.")
        if cell.x >= len(rows_of(level)[0]) or cell.y >= len(rows_of(level)):
            raise ValueError(f"There is no room for {word}: the map ends before {cell}.")
        level = paint(level, [cell], word)
    return level


def move(level: Level, source: Position, goal: Position) -> Level:
    """Carry the top piece of one cell to another."""
    rows = cells_of(level)
    stack = _stack(level, rows[source.y][source.x])
    if source == goal or not stack:
        return level
    rows[source.y][source.x] = _written(level, stack[1:])
    rows[goal.y][goal.x] = _combined(level, rows[goal.y][goal.x], stack[0])
    return redrawn(level, rows, lambda cell: source if cell == goal else cell)


def redrawn(
    level: Level,
    rows: list[list[str]],
    was_at: Callable[[Position], Position] = lambda cell: cell,
) -> Level:
    """Return a level with other cells. `was_at` says where each cell was on the old one."""
    lines = tuple(map("".join, rows))
    if level.grid and rows == cells_of(level):
        return level
    drawn = replace(level, rows=lines, grid=())
    if sum(map(len, lines)) > sum(map(len, rows)) or (level.grid and drawn.count(Player) > 1):
        grid = (" ".join(cell.strip() or OUTSIDE for cell in row) for row in rows)
        drawn = replace(level, grid=tuple(grid))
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


def _allows_several_players(level: Level) -> bool:
    return bool(level.grid) and (Player in level.taken_over() or level.count(Player) > 1)


def _name(level: Level, token: str) -> str:
    if token in WORDS:
        return f"the word {token}"
    kinds = level.legend.get(token)
    return "unknown" if not kinds else "outside" if Void in kinds else kinds[0].name


def _stack(level: Level, cell: str) -> list[str]:
    """Return a cell's words and the symbol of each of its pieces, as written: `O` is `B`, `o`."""
    stack = []
    for token in cell.split("+") if len(cell) > 1 else [cell]:
        kinds = level.legend.get(token)
        stack += [token] if kinds is None else [kind.symbol for kind in kinds]
    return stack


def _written(level: Level, stack: list[str]) -> str:
    """Return what to write for a stack: one character, if there is one that stands for it."""
    on_pad = len(stack) == 2 and stack[1] == Pad.symbol and _on_pad(level, stack[0])
    return on_pad or "+".join(stack) or FLOOR


def _on_pad(level: Level, token: str) -> str:
    kinds = level.legend.get(token)
    return (kinds and kinds[0].symbol_on_pad) or ""


def _combined(level: Level, old: str, new: str, *, on_top: bool = False) -> str:
    below, above = _stack(level, old), _stack(level, new)
    if on_top and above and Void.symbol not in below + above:
        stack = dict.fromkeys(above + below)
        return _written(level, sorted(stack, key=lambda token: token == Pad.symbol))
    if above == [Pad.symbol] and below:
        return _on_pad(level, below[0]) or new
    if Pad.symbol in below and len(above) == 1:
        return _on_pad(level, new) or new
    return new
