"""Changes to a map or a grid. Each returns a new level, in which compactors keep their cooldowns.

A cell is what is written for it: a map character, a word, or several of them joined by `+`. A
level has a grid while some cell needs one, and otherwise a map.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from rodents_tui.core import Direction, Level, Pad, Player, Position, TrashCompactor, Void, Wall
from rodents_tui.core.board import FLOOR, OUTSIDE
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.core.words import WORDS, nearest_word
from rodents_tui.formats.plugins import installed_legend
from rodents_tui.formats.text import quote

_SOLID = frozenset([Wall.symbol, Void.symbol])


@dataclass(frozen=True)
class CellRange:
    """A rectangle of cells. Each of its four edges is the last column or row inside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, corner: Position, opposite: Position) -> CellRange:
        left, right = sorted((corner.x, opposite.x))
        top, bottom = sorted((corner.y, opposite.y))
        return cls(left, top, right, bottom)

    def __contains__(self, cell: Position) -> bool:
        return self.left <= cell.x <= self.right and self.top <= cell.y <= self.bottom

    def cells(self) -> list[Position]:
        """Return its cells in reading order."""
        columns = range(self.left, self.right + 1)
        return [Position(x, y) for y in range(self.top, self.bottom + 1) for x in columns]

    def shifted(self, dx: int, dy: int) -> CellRange:
        return CellRange(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)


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
            rows[y][x] = _without_player(level, rows[y][x])
        cells = cells[-1:]
    painted = cache(lambda old: _combined(level, old, symbol, on_top=on_top))
    for x, y in cells:
        rows[y][x] = painted(rows[y][x])
    return redrawn(level, rows)


def lay_cells(level: Level, start: Position, text: str) -> Level:
    """Lay cells that are typed as a grid has them: across, or down if the text ends with "down".

    Words may be in lower case. Raises `ValueError` if a token is unknown, or if they do not fit.

    >>> lay_cells(Level(("P....",)), Position(1, 0), "me is you F+c").grid
    ('P ME IS YOU F+c',)
    """
    typed = text.split()
    way = Direction.RIGHT
    if typed and typed[-1].upper() == "DOWN":
        way = Direction.DOWN
        typed.pop()
    cell = start
    for written in typed:
        bottom, *others = [_token(each) for each in reversed(written.split("+"))]
        if cell.x >= len(rows_of(level)[0]) or cell.y >= len(rows_of(level)):
            raise ValueError(f"There is no room for {written}: the map ends before {cell}.")
        level = paint(level, [cell], bottom)
        for token in others:
            level = paint(level, [cell], token, on_top=True)
        cell = cell.step(way)
    return level


def move_block(
    level: Level, area: CellRange, goal: CellRange, *, copy: bool, on_top: bool
) -> Level:
    """Move the cells of one area to another of the same size, or with `copy` leave them there too.

    The block's floor replaces what it lands on, unless it goes `on_top`.

    >>> level, area = Level(("PB...",)), CellRange(0, 0, 1, 0)
    >>> move_block(level, area, area.shifted(3, 0), copy=True, on_top=False).rows
    ('PB..B',)
    """
    if goal == area:
        return level
    before, rows = cells_of(level), cells_of(level)
    if not copy:
        for x, y in area.cells():
            rows[y][x] = FLOOR
    leaves_player = copy and not _allows_several_players(level)
    sources = {}
    for source, (x, y) in zip(area.cells(), goal.cells(), strict=True):
        written = before[source.y][source.x]
        if leaves_player:
            written = _without_player(level, written)
        if not (on_top and written == FLOOR):
            rows[y][x] = _combined(level, rows[y][x], written, on_top=True) if on_top else written
            if TrashCompactor.symbol in _stack(level, written):  # It brings its cooldown along.
                sources[Position(x, y)] = source
    return redrawn(level, rows, lambda cell: sources.get(cell, cell))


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


def _token(typed: str) -> str:
    """Return the word or map character that was typed, or raise `ValueError`."""
    if typed == OUTSIDE:
        return Void.symbol
    if typed in installed_legend():
        return typed
    if typed.upper() in WORDS:
        return typed.upper()
    if len(typed) < 2:
        raise ValueError(f"No piece has the map character {quote(typed)}.")
    nearest = nearest_word(typed[:20])
    advice = f" The nearest is {nearest}." if nearest else ""
    raise ValueError(f"There is no word {quote(typed.upper())}.{advice}")


def _without_player(level: Level, cell: str) -> str:
    return _written(level, [token for token in _stack(level, cell) if token != Player.symbol])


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


def stretch(level: Level, edge: Direction, by: int, *, keep_wall: bool = True) -> Level:
    """Move an edge out by some cells, or in if `by` is negative, as far as the limits allow.

    With `keep_wall`, an edge that is all wall moves as it is, so that a room stays closed.

    >>> stretch(Level(("###", "#P#", "###")), Direction.RIGHT, 1).rows
    ('####', '#P.#', '####')
    """
    lines = _transposed(cells_of(level)) if edge.dx else cells_of(level)
    is_reversed = edge in (Direction.LEFT, Direction.UP)
    order = list(range(len(lines)))  # Which old line each new one is. The moving edge comes last.
    if is_reversed:
        order.reverse()
    size = min(max(len(order) + by, 1), max(MAX_SIDE, len(order)))
    is_walled = keep_wall and min(size, len(order)) > 1 and _SOLID.issuperset(lines[order[-1]])
    wall = [order.pop()] if is_walled else []
    # A new line continues the walls of the one before it, if it lies inside a room.
    inner = lines[order[-1]] if is_walled and len(order) > 1 else [FLOOR] * len(lines[0])
    lines.append([cell if cell in _SOLID else FLOOR for cell in inner])
    order = (order + [len(lines) - 1] * size)[: size - len(wall)] + wall
    if is_reversed:
        order.reverse()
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
