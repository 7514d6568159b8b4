"""The push puzzle as bitboards: what never moves, what does, and the rule of a push."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Door,
    Entity,
    Flag,
    Hunter,
    Key,
    Level,
    Pad,
    Pellet,
    Player,
    RedBox,
    Switch,
    TrashCompactor,
    Void,
    Wall,
    Wanderer,
)
from rodents_tui.solver.bitboards import Grid, each_cell, shift

KNOWN: frozenset[type[Entity]] = frozenset(
    {Wall, Void, Pad, Flag, Switch, TrashCompactor, Door, Coin, Key}
    | {Box, RedBox, BlueBox, Player, Pellet, Hunter, Wanderer}
)
"""The classes that the packed rules play, and all that they ever will. A subclass is not one."""


class Boards(NamedTuple):
    """All that the push puzzle can change: a bitboard for each kind of piece, and the switch."""

    loose: int
    """Everything pushable, the keys and the colour boxes included."""
    keys: int
    reds: int
    blues: int
    doors: int
    coins: int
    switch_on: bool

    @property
    def boxes(self) -> int:
        return self.loose ^ self.keys

    def without_plain_boxes(self) -> Boards:
        """Return these with only the keys and the colour boxes left loose, and no coins."""
        return self._replace(loose=self.keys | self.reds | self.blues, coins=0)


class Layout:
    """Where the boxes, keys, doors and coins are, and the switch state. Compared by identity."""

    __slots__ = ("boards", "coins", "covered", "movable", "open", "pushes")

    def __init__(self, boards: Boards, terrain: Terrain) -> None:
        self.boards = boards
        self.coins = boards.coins
        self.open = terrain.floor & ~(boards.loose | boards.doors)
        self.movable = boards.loose ^ (boards.blues if boards.switch_on else boards.reds)
        self.covered = not terrain.pads & ~boards.boxes
        """Has every pad a box on it?"""
        self.pushes: dict[tuple[int, int], tuple[Layout, int] | None] = {}


class Terrain:
    """The fixed part of a level, and the maker of its layouts."""

    def __init__(self, level: Level, off: Collection[str] = ()) -> None:
        self._layouts: dict[Boards, Layout] = {}
        self._rows = level.rows
        self._kinds = {symbol: level.legend[symbol] for symbol in set("".join(level.rows))}
        self.grid = Grid(level.width, level.height)
        self.pads = self.find(Pad)
        self.flags = self.find(Flag)
        self.switches = self.find(Switch)
        compactors = self.find(TrashCompactor)
        solid = self.find(Wall) | self.flags | self.switches | compactors
        self.floor = self.grid.cells_with(level.rows, self._kinds) & ~solid
        """Every cell that is open, or could come to be."""
        if "compact" in off:
            compactors = 0
        self.compactors = {cell: index for index, cell in enumerate(each_cell(compactors))}
        self.doors_open = "key" not in off
        self.push_limit = level.push_limit or max(level.width, level.height)
        self._pushable_from = [
            (step, self.floor & shift(self.floor, step)) for step in self.grid.steps
        ]

    def __del__(self) -> None:
        for layout in self._layouts.values():  # As in `Rules.__del__`.
            layout.pushes.clear()

    def find(self, kind: type[Entity]) -> int:
        """Return where the pieces of a class start."""
        symbols = [
            symbol
            for symbol, kinds in self._kinds.items()
            if any(issubclass(each, kind) for each in kinds)
        ]
        return self.grid.cells_with(self._rows, symbols) if symbols else 0

    def layout(self, boards: Boards) -> Layout:
        """Return the one layout with these boards."""
        layout = self._layouts.get(boards)
        if layout is None:
            layout = self._layouts[boards] = Layout(boards, self)
        return layout

    def flipped(self, layout: Layout) -> Layout:
        return self.layout(layout.boards._replace(switch_on=not layout.boards.switch_on))

    def push(self, layout: Layout, cell: int, step: int) -> tuple[Layout, int] | None:
        """Push the row that begins at `cell`: return the result, and the cell its front enters.

        Whether someone stands in that cell, or a compactor there is ready, is the caller's
        question. None means that the row does not move.
        """
        if (cell, step) not in layout.pushes:
            layout.pushes[cell, step] = self._push(layout, cell, step)
        return layout.pushes[cell, step]

    def _push(self, layout: Layout, cell: int, step: int) -> tuple[Layout, int] | None:
        row, end = 0, cell
        while layout.movable >> end & 1:
            row |= 1 << end
            end += step
        if row.bit_count() <= self.push_limit and (after := self.shove(layout, row, step, end)):
            return after, end
        return None

    def shove(self, layout: Layout, row: int, step: int, end: int) -> Layout | None:
        """Move some pieces one step, if the cell `end` takes the one in front."""
        loose, keys, reds, blues, doors, coins, switch_on = layout.boards
        consumed, key_in_front = 1 << end, keys >> (end - step) & 1
        if layout.open & consumed:
            coins &= ~consumed
            consumed = 0
        elif key_in_front and doors & consumed and self.doors_open:
            doors ^= consumed
        elif key_in_front or end not in self.compactors:
            return None

        def moved(board: int) -> int:
            moving = board & row
            return (board ^ moving | shift(moving, step)) & ~consumed if moving else board

        return self.layout(
            Boards(moved(loose), moved(keys), moved(reds), moved(blues), doors, coins, switch_on)
        )

    def collected(self, layout: Layout, cell: int) -> Layout:
        """Return a layout without the coin in that cell."""
        return self.layout(layout.boards._replace(coins=layout.coins ^ 1 << cell))

    def rings(self, targets: int) -> list[int]:
        """Return the cells that are 0, 1, 2... pushes from a target, if nothing is in the way.

        Whoever or whatever pushes a piece needs a floor cell behind it.
        """
        rings, found = [targets], targets
        while True:
            sources = 0
            for step, room in self._pushable_from:
                sources |= shift(rings[-1], -step) & room
            if not sources & ~found:
                return rings
            rings.append(sources & ~found)
            found |= sources
