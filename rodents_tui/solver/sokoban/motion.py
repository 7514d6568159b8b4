"""How boxes move: pushed, as in the game, or pulled, as in the game run backward."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator

from rodents_tui.solver.bitboards import ROUNDS_BETWEEN_CHECKS, Cells
from rodents_tui.solver.sokoban.warehouse import FloorGrid, Warehouse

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
        floor, stride = grid.floor, grid.stride
        # A box is pushed out of a cell, or pulled into it, only with floor on both sides.
        self._open_across = floor & floor << 1 & floor >> 1
        self._open_along = floor & floor << stride & floor >> stride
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
                self.grid.budget.check()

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
        floor, stride = warehouse.grid.floor, warehouse.grid.stride
        dead = floor ^ self.live
        # A wall on either side bars a whole axis, and so does a dead cell on both.
        self._held_across = floor ^ self._open_across | dead << 1 & dead >> 1
        self._held_along = floor ^ self._open_along | dead << stride & dead >> stride

    def moves(self, boxes: Cells, reach: Cells) -> Moves:
        pushes = self.pushes(boxes, reach)
        if reach | boxes == self.grid.floor:
            return pushes
        fence = _most_urgent_fence(self.grid, boxes, reach, self.live, self.targets, self.spare)
        up, down, left, right = pushes
        return up & fence, down & fence, left & fence, right & fence

    def pushes(self, boxes: Cells, reach: Cells) -> Moves:
        """Return every push onto a live cell, with none left out for a corral's sake."""
        stride = self.grid.stride
        vacant = self.live & ~boxes
        return (
            boxes & reach >> stride & vacant << stride,
            boxes & reach << stride & vacant >> stride,
            boxes & reach >> 1 & vacant << 1,
            boxes & reach << 1 & vacant >> 1,
        )

    def frozen(self, boxes: Cells, watched: Cells) -> Cells:
        stride, across, along = self.grid.stride, self._held_across, self._held_along
        while boxes & watched:
            held = boxes & (across | boxes << 1 | boxes >> 1)
            held &= along | boxes << stride | boxes >> stride
            if held == boxes:
                return held
            boxes = held
        return 0

    def origins(self, cells: Cells) -> Cells:
        stride = self.grid.stride
        across, along = cells << 1 | cells >> 1, cells << stride | cells >> stride
        return across & self._open_across | along & self._open_along


class Pulling(BoxMotion):
    """The game in reverse: boxes are pulled from the pads to where they stand now."""

    pulls = True
    player_offset = 2

    def __init__(self, warehouse: Warehouse) -> None:
        super().__init__(warehouse.grid, warehouse.boxes)

    def moves(self, boxes: Cells, reach: Cells) -> Moves:
        stride = self.grid.stride
        vacant = reach & self.live
        return (
            boxes & (vacant & reach << stride) << stride,
            boxes & (vacant & reach >> stride) >> stride,
            boxes & (vacant & reach << 1) << 1,
            boxes & (vacant & reach >> 1) >> 1,
        )

    def frozen(self, boxes: Cells, watched: Cells) -> Cells:
        floor, stride = self.grid.floor, self.grid.stride
        while boxes & watched:
            # A pull needs two free cells in line with the box.
            free = floor ^ boxes
            across, along = free & free << 1, free & free << stride
            loose = boxes & (across << 1 | across >> 2 | along << stride | along >> 2 * stride)
            if not loose:
                return boxes
            boxes ^= loose
        return 0

    def origins(self, cells: Cells) -> Cells:
        stride = self.grid.stride
        across, along = cells & self._open_across, cells & self._open_along
        return across << 1 | across >> 1 | along << stride | along >> stride


def _most_urgent_fence(
    grid: FloorGrid, boxes: Cells, reach: Cells, live: Cells, pads: Cells, spare: int
) -> Cells:
    """Return the fence of the corral that must be opened first, or else all the boxes.

    A *corral* is an area the player cannot reach, with the boxes inside it. Its *fence* is the
    boxes between it and the player. Nothing in it changes until a box of the fence is pushed.

    Suppose that a corral has to change for the level to be won, and that every push which could
    ever be the first on its fence goes inward and can be made right now. Any solution makes one
    of those pushes sooner or later. Making it at once does no harm: it only takes a box out of
    the player's node, into an area that the pushes before it never touched. So all other pushes
    can be left out, and if there is no such push the position is lost. This is known as PI-corral
    pruning. It keeps a solution with the fewest pushes, but not one with the fewest moves.

    Of several such corrals, this takes the one with the fewest pushes.
    """
    floor, stride = grid.floor, grid.stride
    touched = grid.beside(reach) & boxes
    beyond = floor ^ reach ^ touched
    unseen = beyond & ~boxes & grid.beside(touched)
    best, fewest = boxes, floor  # As a number, the floor is more than any count of pushes.
    while unseen:
        area = grid.flood(unseen & -unseen, beyond)
        unseen &= ~area
        fence = grid.beside(area) & touched
        own = fence | area & boxes
        if not (area & pads & ~boxes or (own & ~pads).bit_count() > spare):
            continue
        # Every other box may have gone by the time that one of these is first pushed.
        outside, vacant = floor ^ area ^ fence, live & ~own
        pushes = 0
        for step in (1, stride):
            onward = fence & outside << step & vacant >> step
            back = fence & outside >> step & vacant << step
            if (onward << step | back >> step) & ~area or (onward >> step | back << step) & ~reach:
                break
            pushes += onward.bit_count() + back.bit_count()
        else:
            if pushes < fewest:
                best, fewest = fence, pushes
    return best
