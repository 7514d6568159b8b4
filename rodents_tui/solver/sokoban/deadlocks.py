"""Positions that can be seen to be lost without searching on."""

from __future__ import annotations

from rodents_tui.solver.sokoban.grid import Cells
from rodents_tui.solver.sokoban.room import Room


class Deadlocks:
    """Knows where in a room a box is lost."""

    def __init__(self, room: Room) -> None:
        floor, width = room.grid.floor, room.grid.width
        across, along = floor & floor << 1 & floor >> 1, floor & floor << width & floor >> width
        live, before = room.pads, 0
        while live != before:
            room.grid.budget.spend(0)
            before = live
            live |= (live << 1 | live >> 1) & across | (live << width | live >> width) & along
        self.live = floor if room.spare else live
        """The cells a box may enter. From any other it could not reach a pad even alone."""
