"""Parts of the room that boxes fence off, and when they must be dealt with first.

A *corral* is an area the player cannot reach, with the boxes inside it. Its *fence* is the
boxes between it and the player. Nothing in it changes until a box of the fence is pushed.

Suppose that a corral has to change for the level to be won, and that every push which could
ever be the first on its fence goes inward and can be made right now. Any solution makes one
of those pushes sooner or later. Making it at once does no harm: it only takes a box out of
the player's way, into an area that the pushes before it never touched. So all other pushes
can be left out, and if there is no such push the position is lost. This is known as PI-corral
pruning. It keeps a solution with the fewest pushes, but not one with the fewest moves.
"""

from __future__ import annotations

from rodents_tui.solver.sokoban.grid import Cells, FloorGrid


def most_urgent_fence(
    grid: FloorGrid, boxes: Cells, reach: Cells, live: Cells, pads: Cells, spare: int
) -> Cells:
    """Return the fence of such a corral with the fewest pushes, or else all the boxes."""
    floor, width = grid.floor, grid.width
    touched = grid.beside(reach) & boxes
    beyond = floor ^ reach ^ touched
    unseen = beyond & ~boxes & grid.beside(touched)
    best, fewest = boxes, floor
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
        for step in (1, width):
            onward = fence & outside << step & vacant >> step
            back = fence & outside >> step & vacant << step
            if (onward << step | back >> step) & ~area or (onward >> step | back << step) & ~reach:
                break
            pushes += onward.bit_count() + back.bit_count()
        else:
            if pushes < fewest:
                best, fewest = fence, pushes
    return best
