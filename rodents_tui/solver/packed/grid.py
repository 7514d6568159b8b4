"""Sets of cells as bitboards: integers with one bit for each cell of a map."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from rodents_tui.core import Position

_CHEAP_BITS = 2000


class Grid:
    """Numbers a map's cells in reading order, so that a step is an addition or a shift.

    A spare column and a spare row above stand for the solid outside: no step wraps around.
    """

    def __init__(self, width: int, height: int) -> None:
        self.stride = stride = width + 1
        self.steps = {"u": -stride, "d": stride, "l": -1, "r": 1}
        self._column = ((1 << stride * (height + 1)) - 1) // ((1 << stride) - 1)
        self._headings: dict[tuple[int, int], tuple[tuple[int, ...], int]] = {}

    def scaled(self, states: int) -> int:
        """Return an allowance of states, cut down for a map whose bitboards are costly."""
        return states * _CHEAP_BITS // max(self._column.bit_length(), _CHEAP_BITS)

    def cell(self, position: Position) -> int:
        return (position.y + 1) * self.stride + position.x

    def position(self, cell: int) -> Position:
        return Position(cell % self.stride, cell // self.stride - 1)

    def board(self, rows: Sequence[str], symbols: Container[str]) -> int:
        """Return the cells of a map that hold one of those characters."""
        digits = {ord(each): "01"[each in symbols] for each in set("".join(rows))}
        text = "0".join(row.translate(digits) for row in rows)
        return int(text[::-1], 2) << self.stride

    def around(self, board: int) -> int:
        """Return the cells one straight step from any of these."""
        return board << 1 | board >> 1 | board << self.stride | board >> self.stride

    def flood(self, board: int, room: int) -> int:
        """Return these cells, and all that a walk from them through `room` can reach."""
        while (wider := board | self.around(board) & room) != board:
            board = wider
        return board

    def nearest(self, cell: int, targets: Sequence[int]) -> int:
        """Return the nearest of some cells, or the first of several as near."""
        stride = self.stride
        y, x = divmod(cell, stride)
        return min(targets, key=lambda at: (at % stride - x) ** 2 + (at // stride - y) ** 2)

    def heading(self, cell: int, target: int) -> tuple[tuple[int, ...], int]:
        """Return the steps a hunter tries, in order, and every target with those same steps."""
        if heading := self._headings.get((cell, target)):
            return heading
        stride = self.stride
        (y, x), (to_y, to_x) = divmod(cell, stride), divmod(target, stride)
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        steps = tuple(filter(None, dict.fromkeys([dy * stride + dx, dy * stride, dx])))
        left, here = self._column * ((1 << x) - 1), self._column << x
        above, level = (1 << y * stride) - 1, ((1 << stride) - 1) << y * stride
        sector = (left, here, ~(left | here))[dx + 1] & (above, level, ~(above | level))[dy + 1]
        self._headings[cell, target] = steps, sector
        return steps, sector


def shift(board: int, step: int) -> int:
    """Return the cells that these become after a step."""
    return board << step if step > 0 else board >> -step


def cells(board: int) -> Iterator[int]:
    """Yield the number of each cell, in reading order."""
    while board:
        bit = board & -board
        yield bit.bit_length() - 1
        board ^= bit
