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

SHUT_IN_COST = 2
"""The same, for each box that is off its target and out of the player's reach."""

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
    source: int = 0
    target: int = 0
    """The cells that a box left and entered on the way here from `parent`."""
    whims: int = 0
    """How many of the moves that led here were whims."""

    def trail(self) -> list[Push]:
        """Return the moves that led here, last first."""
        moves, node = [], self
        while node.parent:
            moves.append((node.source, node.target))
            node = node.parent
        return moves


class Front:
    """A best-first search that takes its next move from each of two queues in turn.

    Both favour a low matching cost. Alone, that lures a search into a position that looks
    close and is lost, where it shuffles unrelated boxes for ever. Each queue has a cure.

    - The *steady* queue charges for boxes shut in, and for whims. A move is a whim if it
      could have been made before the last one, and leaves the last box short of a target.
    - The *curious* queue puts novel moves first: those that leave a box on a cell where none
      has been in any position with as many targets filled. It charges little for whims.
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
        """For each number of targets filled, the cells where a box has been."""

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
                node = Node(boxes, reach, matching, moves, parent, source, target, whims)
                self._visit(node)
                return node
        return None

    def _visit(self, node: Node) -> None:
        """Note a position, and put each of its moves in both queues."""
        boxes, matching = node.boxes, node.matching
        grid, targets = self.motion.grid, self.motion.targets
        offers, used = self._offers, self._used
        grid.budget.spend()
        self.reached[boxes] = self.reached.get(boxes, 0) | node.reach
        self._nodes.append(node)
        shut_in = (boxes & ~targets & ~grid.beside(node.reach)).bit_count()
        for step, movable, whimsical in zip(grid.steps, node.moves, self._whims(node), strict=True):
            while movable:
                source = movable.bit_length() - 1
                box, target = 1 << source, source + step
                movable ^= box
                whims = node.whims + 1 if box & whimsical else node.whims
                ticket = len(offers)
                offers.append((node, source, target, whims))
                if ticket % ROUNDS_BETWEEN_CHECKS == 0:
                    grid.budget.spend(0)

                # Mending the matching is dear, so it waits until the move is taken.
                cost = matching.cost + (-1 if matching.brings_nearer(source, target) else 1)
                rank = cost + WHIM_COST * whims + SHUT_IN_COST * shut_in
                heappush(self._steady, (rank << _TICKET_BITS) - ticket)

                after = boxes ^ box ^ 1 << target
                filled = (after & targets).bit_count()
                rank = cost + whims
                if after & ~used[filled]:
                    used[filled] |= after
                else:
                    rank += _STALE
                heappush(self._curious, (rank << _TICKET_BITS) - ticket)

    def _whims(self, node: Node) -> Moves:
        """Return the moves that would be whims here: none if a box has just come home."""
        parent, on_target = node.parent, self.motion.targets & 1 << node.target
        if parent is None or (on_target and node.matching.cost < parent.matching.cost):
            return _NO_MOVES
        return parent.moves
