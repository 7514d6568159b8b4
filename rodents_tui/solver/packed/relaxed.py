"""Exact distances to the flag in a relaxed copy of a map, which are lower bounds in the real one.

The copy keeps some kinds of piece. Simply removing the others would overestimate, for a piece
can be pushed from afar by way of a row. So they become *ghosts*: never in the way, but at hand
to fill the gaps in a row, in any cell they could ever be pushed to.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from enum import IntEnum

from rodents_tui.solver.bitboards import each_cell, shift
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import Layout
from rodents_tui.solver.packed.world import State

_Edge = tuple[int, int, Layout]
"""The player's cells, the step from them (0 to flip the switch), and the layout at the far end."""


class Kept(IntEnum):
    """What a relaxed copy keeps. Each also keeps all that comes before it."""

    WALLS = 0
    KEYS = 1
    COLOURS = 2


class Relaxed:
    """One relaxed copy of a position with no hunter. Pads are ignored, and compactors ready."""

    def __init__(self, rules: Rules, start: State, kept: Kept) -> None:
        self._rules = rules
        self._terrain = rules.terrain
        self._kept = kept
        self._player = 1 << start.player
        self._relaxed_layouts: dict[Layout, Layout] = {}
        self._first = self._relax(start.world.layout)
        ghosts = start.world.layout.boards.loose ^ self._first.boards.loose
        self._ghosts = ghosts.bit_count()
        self._ghost_cells = self._cells_in_reach(ghosts)
        self._edges: dict[Layout, list[_Edge]] = {}
        self._near: dict[Layout, list[tuple[int, int]]] = {}
        """For each layout, distances from far to near, each with the cells no further away."""

    def _relax(self, layout: Layout) -> Layout:
        """Return a layout as this copy sees it."""
        relaxed = self._relaxed_layouts.get(layout)
        if relaxed is None:
            boards = layout.boards
            if self._kept < Kept.KEYS:
                boards = boards._replace(keys=0, doors=0)
            if self._kept < Kept.COLOURS:
                boards = boards._replace(reds=0, blues=0, switch_on=False)
            boards = boards.without_plain_boxes()
            relaxed = self._relaxed_layouts[layout] = self._terrain.layout(boards)
        return relaxed

    def within(self, layout: Layout, moves: int) -> int:
        """Return the player's cells from which a layout may be won in that many moves."""
        for distance, players in self._near.get(self._relax(layout), ()):
            if distance <= moves:
                return players
        return 0

    def measure(self, bound: int, coarser: Relaxed | None, budget: Budget) -> int | None:
        """Find the distances along every win of at most `bound` moves; return the start's.

        A coarser copy, measured with the same bound, rules out most of this one in advance.
        """
        reached = self._explore(bound, coarser, budget)
        arrivals: dict[Layout, list[_Edge]] = defaultdict(list)
        for layout, players in reached.items():
            for where, step, after in self._edges.get(layout, ()):
                if where & players and after in reached:
                    arrivals[after].append((shift(where, step), step, layout))
        beside, by_flag = self._rules.grid.beside, self._rules.grid.beside(self._terrain.flags)
        self._near.clear()
        found = dict.fromkeys(reached, by_flag)
        shortest = None
        for distance in range(1, bound + 1):
            if not found:
                break
            last, found = found, defaultdict(int)
            for layout, players in last.items():
                if not (players := players & reached[layout]):
                    continue
                budget.spend()
                reached[layout] ^= players
                rings = self._near.setdefault(layout, [])
                rings.insert(0, (distance, players | rings[0][1] if rings else players))
                if layout is self._first and players & self._player:
                    shortest = distance
                found[layout] |= beside(players)
                for where, step, before in arrivals[layout]:
                    if where & players:
                        found[before] |= shift(where & players, -step)
        return shortest

    def _explore(self, bound: int, coarser: Relaxed | None, budget: Budget) -> dict[Layout, int]:
        """Return the positions that may lie on a win of at most `bound` moves."""
        beside = self._rules.grid.beside
        reached: dict[Layout, int] = {}
        found = {self._first: self._player}
        for left in range(bound, 0, -1):
            if not found:
                break
            last, found = found, defaultdict(int)
            for layout, players in last.items():
                players &= ~reached.get(layout, 0)
                if players and coarser:
                    players &= coarser.within(layout, left)
                if not players:
                    continue
                budget.spend()
                reached[layout] = reached.get(layout, 0) | players
                found[layout] |= beside(players) & layout.open
                if layout not in self._edges:
                    self._edges[layout] = self._edges_from(layout)
                for where, step, after in self._edges[layout]:
                    if where & players:
                        found[after] |= shift(where & players, step)
        return reached

    def _edges_from(self, layout: Layout) -> list[_Edge]:
        terrain, ways = self._terrain, []
        if self._kept >= Kept.COLOURS:
            ways.append((self._rules.by_switch, 0, terrain.flipped(layout)))
        for front in each_cell(layout.movable):
            for step in self._rules.grid.steps:
                # Build the row backwards from its front, as far as pieces and ghosts allow.
                row, cell, ghosts, pushers = 1 << front, front, self._ghosts, 0
                after = terrain.shove(layout, row, step, front + step)
                for _ in range(terrain.push_limit):
                    if not after:
                        break
                    cell -= step
                    bit = 1 << cell
                    pushers |= bit & layout.open
                    if bit & layout.open & self._ghost_cells and ghosts:
                        ghosts -= 1
                    elif bit & layout.movable:
                        ways.append((pushers, step, after))
                        row, pushers = row | bit, 0
                        after = terrain.shove(layout, row, step, front + step)
                    else:
                        break
                if after:
                    ways.append((pushers, step, after))
        return [way for way in ways if way[0]]

    def _cells_in_reach(self, ghosts: int) -> int:
        floor, steps = self._terrain.floor, self._rules.grid.steps
        while True:
            before = ghosts
            for step in steps:
                ghosts |= shift(ghosts & shift(floor, step), step) & floor
            if ghosts == before:
                return ghosts


def relaxations(rules: Rules, start: State) -> list[Relaxed]:
    """Return the relaxed copies that differ for this position, the coarsest first."""
    boards = start.world.layout.boards
    wanted = {
        Kept.WALLS: True,
        Kept.KEYS: boards.keys and boards.doors,
        Kept.COLOURS: boards.reds or boards.blues,
    }
    return [Relaxed(rules, start, kept) for kept in Kept if wanted[kept]]


def is_cut_off(rules: Rules, start: State, budget: Budget) -> bool:
    """Is the flag out of reach even in a relaxed copy? False proves nothing. Raises `GaveUp`."""
    coarser = None
    for copy in relaxations(rules, start):
        if copy.measure(sys.maxsize, coarser, budget) is None:
            return True
        coarser = copy
    return False
