"""One end of the search: the positions it has reached, and which move it tries next.

Nothing here discards a move that could lead to a win. The order is guesswork, and only
decides how soon an answer comes.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import heappop, heappush

from rodents_tui.solver.sokoban.grid import ROUNDS_BETWEEN_CHECKS, Cells, Push
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.motion import Motion, Moves

WHIM_COST = 5
"""How many pushes of progress it takes to make up for one move made on a whim."""

_STALE = 1 << 28  # More than any matching costs, so that what is novel always comes first.
_TICKET_BITS = 32
_TICKET_MASK = (1 << _TICKET_BITS) - 1
_NO_MOVES = (0, 0, 0, 0)


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A position. Where the player stands does not matter, only what they can walk to."""

    boxes: Cells
    reach: Cells
    matching: Matching
    moves: Moves
    parent: Node | None = None
    last: Push = (-1, -1)
    """The move that led here from `parent`."""
    whims: int = 0

    def trail(self) -> list[Push]:
        """Return the moves that led here, last first."""
        moves, node = [], self
        while node.parent:
            moves.append(node.last)
            node = node.parent
        return moves


class Front:
    """A best-first search that takes its next move from each of two queues in turn.

    Both favour a low matching cost. Alone, that lures a search into a position that looks
    close and is lost, where it shuffles unrelated boxes for ever. Each queue has a cure.

    - The *steady* queue charges for whims. A move is a whim if it could have been made
      before the last one, and leaves the last box short of a target.
    - The *curious* queue puts novel moves first: those that leave a box on a cell where none
      has been in any position with as many targets filled.
    """

    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        self.reached: dict[Cells, Cells] = {}
        """For each layout of the boxes, every cell the player has had within reach."""
        self._nodes: list[Node] = []
        # A queue holds plain integers, which compare fastest: a rank, less a ticket. So of
        # equal ranks the newest comes first. A ticket is the move's place in `_offers`.
        self._offers: list[tuple[Node, int, int, int] | None] = []
        self._steady: list[int] = []
        self._curious: list[int] = []
        self._used = [0] * (motion.targets.bit_count() + 1)

    @property
    def backlog(self) -> int:
        """Roughly how many moves are waiting."""
        return len(self._steady)

    def start(self, boxes: Cells, regions: Iterable[Cells]) -> None:
        """Begin from these boxes, with the player in any of these regions."""
        if not self.motion.is_stranded(boxes) and (matching := Matching.of(self.motion, boxes)):
            for reach in regions:
                self._visit(Node(boxes, reach, matching, self.motion.moves(boxes, reach)))

    def find(self, boxes: Cells, reach: Cells) -> Node:
        """Return the node of a position that is in `reached`."""
        return next(node for node in self._nodes if node.boxes == boxes and node.reach & reach)

    def advance(self) -> Node | None:
        """Visit one more position and return it, or None if there are no more."""
        motion, offers = self.motion, self._offers
        grid = motion.grid
        queue = self._steady if len(self._nodes) % 2 else self._curious
        while queue:  # Every move is in both queues, so one empty means both are used up.
            if len(queue) % ROUNDS_BETWEEN_CHECKS == 0:
                grid.budget.spend(0)
            ticket = -heappop(queue) & _TICKET_MASK
            offer, offers[ticket] = offers[ticket], None
            if offer is None:
                continue
            parent, source, target, whims = offer
            moved, player = 1 << target, 1 << source + motion.lead * (target - source)
            boxes = parent.boxes ^ 1 << source ^ moved
            if self.reached.get(boxes, 0) & player:
                continue
            if motion.is_jammed(boxes, moved):
                continue
            if matching := parent.matching.after(source, target):
                reach = grid.flood(player, grid.floor ^ boxes)
                moves = motion.moves(boxes, reach)
                node = Node(boxes, reach, matching, moves, parent, (source, target), whims)
                self._visit(node)
                return node
        return None

    def _visit(self, node: Node) -> None:
        """Note a position, and queue each of its moves."""
        boxes, matching, parent = node.boxes, node.matching, node.parent
        grid, targets = self.motion.grid, self.motion.targets
        offers, used = self._offers, self._used
        grid.budget.spend()
        self.reached[boxes] = self.reached.get(boxes, 0) | node.reach
        self._nodes.append(node)
        if parent is None or (targets >> node.last[1] & 1 and matching.cost < parent.matching.cost):
            earlier = _NO_MOVES
        else:
            earlier = parent.moves
        for step, movable, stale in zip(grid.steps, node.moves, earlier, strict=True):
            while movable:
                source = movable.bit_length() - 1
                box, target = 1 << source, source + step
                movable ^= box
                after = boxes ^ box ^ 1 << target
                cost = matching.cost + (-1 if matching.brings_nearer(source, target) else 1)
                whims = node.whims + 1 if box & stale else node.whims
                ticket = len(offers)
                if ticket % ROUNDS_BETWEEN_CHECKS == 0:
                    grid.budget.spend(0)
                offers.append((node, source, target, whims))
                heappush(self._steady, (cost + WHIM_COST * whims << _TICKET_BITS) - ticket)
                filled = (after & targets).bit_count()
                if after & ~used[filled]:
                    used[filled] |= after
                else:
                    cost += _STALE
                heappush(self._curious, (cost << _TICKET_BITS) - ticket)
