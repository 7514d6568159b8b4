"""How boxes move: pushed, as in the game, or pulled, as in the game run backward."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator

from rodents_tui.solver.sokoban.corrals import most_urgent_fence
from rodents_tui.solver.sokoban.grid import ROUNDS_BETWEEN_CHECKS, Cells, FloorGrid
from rodents_tui.solver.sokoban.warehouse import Warehouse

Moves = tuple[Cells, Cells, Cells, Cells]
"""The boxes that can go up, down, left and right, in the order of `FloorGrid.steps`."""


class BoxMotion(ABC):
    """One way of moving boxes to their targets, and the positions in which it cannot succeed.

    Two kinds of loss show without searching. A box on a *dead* cell could reach no target
    even if it were alone in the room, and other boxes only ever get in the way. A *frozen*
    box is one of a group in which each is held by walls and by the others: none can be the
    first to move, so none ever does.
    """

    pulls: bool
    player_offset: int
    """How many steps from the cell a box left the player ends up."""

    def __init__(self, grid: FloorGrid, targets: Cells, spare: int = 0) -> None:
        self.grid = grid
        self.targets = targets
        self.spare = spare
        """How many boxes need no target. Those may end on dead cells, or frozen anywhere."""
        floor, width = grid.floor, grid.width
        # A box is pushed out of a cell, or pulled into it, only with floor on both sides.
        self._open_across = floor & floor << 1 & floor >> 1
        self._open_along = floor & floor << width & floor >> width
        self.live = floor if spare else sum(self.rings(targets))
        """The cells that are not dead."""

    @abstractmethod
    def moves(self, boxes: Cells, reach: Cells) -> Moves:
        """Return the moves onto live cells that are worth making for a player who has `reach`."""

    @abstractmethod
    def frozen(self, boxes: Cells, watched: Cells) -> Cells:
        """Return all the boxes that can never move again, if any of `watched` is one; else 0."""

    @abstractmethod
    def origins(self, cells: Cells) -> Cells:
        """Return the cells from which one move takes a lone box to one of these."""

    def rings(self, ring: Cells) -> Iterator[Cells]:
        """Yield the cells from which a lone box reaches `ring` in 0 moves, in 1, and so on."""
        left = self.grid.floor
        for count in itertools.count(1):
            if not ring:
                return
            yield ring
            left ^= ring
            ring = self.origins(ring) & left
            if count % ROUNDS_BETWEEN_CHECKS == 0:
                self.grid.budget.spend(0)

    def is_stranded(self, boxes: Cells) -> bool:
        """Is any box that is needed on a dead cell, or frozen off its target?"""
        return bool(boxes & ~self.live) or self.is_jammed(boxes, boxes)

    def is_jammed(self, boxes: Cells, watched: Cells) -> bool:
        """Is one of `watched` frozen, with more boxes frozen off target than can be spared?"""
        return (self.frozen(boxes, watched) & ~self.targets).bit_count() > self.spare


class Pushing(BoxMotion):
    """The game as it is played: boxes are pushed to the pads."""

    pulls = False
    player_offset = 0

    def __init__(self, warehouse: Warehouse) -> None:
        super().__init__(warehouse.grid, warehouse.pads, warehouse.spare)
        floor, width = warehouse.grid.floor, warehouse.grid.width
        dead = floor ^ self.live
        # A wall on either side bars a whole axis, and so does a dead cell on both.
        self._held_across = floor ^ self._open_across | dead << 1 & dead >> 1
        self._held_along = floor ^ self._open_along | dead << width & dead >> width

    def moves(self, boxes: Cells, reach: Cells) -> Moves:
        pushes = self.pushes(boxes, reach)
        if reach | boxes == self.grid.floor:
            return pushes
        fence = most_urgent_fence(self.grid, boxes, reach, self.live, self.targets, self.spare)
        up, down, left, right = pushes
        return up & fence, down & fence, left & fence, right & fence

    def pushes(self, boxes: Cells, reach: Cells) -> Moves:
        """Return every push onto a live cell, with none left out for a corral's sake."""
        width = self.grid.width
        vacant = self.live & ~boxes
        return (
            boxes & reach >> width & vacant << width,
            boxes & reach << width & vacant >> width,
            boxes & reach >> 1 & vacant << 1,
            boxes & reach << 1 & vacant >> 1,
        )

    def frozen(self, boxes: Cells, watched: Cells) -> Cells:
        width, across, along = self.grid.width, self._held_across, self._held_along
        while boxes & watched:
            held = boxes & (across | boxes << 1 | boxes >> 1)
            held &= along | boxes << width | boxes >> width
            if held == boxes:
                return held
            boxes = held
        return 0

    def origins(self, cells: Cells) -> Cells:
        width = self.grid.width
        across, along = cells << 1 | cells >> 1, cells << width | cells >> width
        return across & self._open_across | along & self._open_along


class Pulling(BoxMotion):
    """The game in reverse: boxes are pulled from the pads to where they stand now."""

    pulls = True
    player_offset = 2

    def __init__(self, warehouse: Warehouse) -> None:
        super().__init__(warehouse.grid, warehouse.boxes)

    def moves(self, boxes: Cells, reach: Cells) -> Moves:
        width = self.grid.width
        vacant = reach & self.live
        return (
            boxes & (vacant & reach << width) << width,
            boxes & (vacant & reach >> width) >> width,
            boxes & (vacant & reach << 1) << 1,
            boxes & (vacant & reach >> 1) >> 1,
        )

    def frozen(self, boxes: Cells, watched: Cells) -> Cells:
        floor, width = self.grid.floor, self.grid.width
        while boxes & watched:
            # A pull needs two free cells in line with the box.
            free = floor ^ boxes
            across, along = free & free << 1, free & free << width
            loose = boxes & (across << 1 | across >> 2 | along << width | along >> 2 * width)
            if not loose:
                return boxes
            boxes ^= loose
        return 0

    def origins(self, cells: Cells) -> Cells:
        width = self.grid.width
        across, along = cells & self._open_across, cells & self._open_along
        return across << 1 | across >> 1 | along << width | along >> width
