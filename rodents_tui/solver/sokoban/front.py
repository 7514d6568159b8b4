"""The search one push at a time, from one end of the level: which move it tries next.

Nothing here discards a move that could lead to a win. The order is a heuristic, and only
decides how soon an answer comes.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import heappop, heappush

from rodents_tui.solver.bitboards import ROUNDS_BETWEEN_CHECKS, Cells
from rodents_tui.solver.sokoban.matching import Matching
from rodents_tui.solver.sokoban.motion import BoxMotion, Moves
from rodents_tui.solver.sokoban.warehouse import Push

SWITCH_COST = 5
"""How many pushes of progress it takes to make up for one needless switch to another box."""

SHUT_IN_COST = 2
"""The same, for each box that is off its target and out of the player's reach."""

_NOT_NOVEL = 1 << 28  # More than any matching costs, so that what is novel always comes first.
_INDEX_BITS = 32
_INDEX_MASK = (1 << _INDEX_BITS) - 1
_NO_MOVES = (0, 0, 0, 0)


@dataclass(slots=True, eq=False, repr=False)
class FrontNode:
    """A position. Where the player stands does not matter, only what they can walk to."""

    boxes: Cells
    reach: Cells
    matching: Matching
    moves: Moves
    parent: FrontNode | None = None
    source: int = 0
    target: int = 0
    """The cells that a box left and entered on the way here from `parent`."""
    switches: int = 0
    """How many of the moves that led here were needless switches."""

    def trail(self) -> list[Push]:
        """Return the moves that led here, last first."""
        moves, node = [], self
        while node.parent:
            moves.append((node.source, node.target))
            node = node.parent
        return moves


class Front:
    """A best-first search that takes its next move from each of two queues in turn.

    Both favour a low matching cost. With that alone, a search that reaches a lost position of
    low cost goes on moving unrelated boxes there. Each queue avoids this in its own way.

    - The *cost* queue charges for boxes shut in, and for needless switches. A move is one if
      it could have been made before the last move, and leaves the last box short of a target.
    - The *novelty* queue puts novel moves first: those that leave a box on a cell where none
      has been in any position with as many targets filled. It charges little for switches.
    """

    def __init__(self, motion: BoxMotion) -> None:
        self.motion = motion
        self.pulls = motion.pulls
        self.reached: dict[Cells, Cells] = {}
        """For each layout of the boxes, every cell the player has had within reach."""
        self._nodes: list[FrontNode] = []
        # A queue holds plain integers, which compare fastest: a rank, less the move's index
        # in `_candidates`. So of equal ranks the newest comes first.
        self._candidates: list[tuple[FrontNode, int, int, int] | None] = []
        self._by_cost: list[int] = []
        self._by_novelty: list[int] = []
        self._used = [0] * (motion.targets.bit_count() + 1)
        """For each number of targets filled, the cells where a box has been."""

    @property
    def backlog(self) -> int:
        """Roughly how many moves are waiting."""
        return len(self._by_cost)

    def start(self, boxes: Cells, regions: Iterable[Cells]) -> None:
        """Begin from these boxes, with the player in any of these regions."""
        if not self.motion.is_stranded(boxes) and (matching := Matching.of(self.motion, boxes)):
            for reach in regions:
                self._visit(FrontNode(boxes, reach, matching, self.motion.moves(boxes, reach)))

    def pushes(self, boxes: Cells, reach: Cells) -> list[Push]:
        """Return the pushes between a position that is in `reached` and this front's own end."""
        node = next(n for n in reversed(self._nodes) if n.boxes == boxes and n.reach & reach)
        if self.pulls:
            return [(target, source) for source, target in node.trail()]
        return node.trail()[::-1]

    def advance(self) -> FrontNode | None:
        """Visit one more position and return it, or None if there are no more."""
        motion, candidates = self.motion, self._candidates
        grid = motion.grid
        queue = self._by_cost if len(self._nodes) % 2 else self._by_novelty
        while queue:  # Every move is in both queues, so one empty means both are used up.
            if len(queue) % ROUNDS_BETWEEN_CHECKS == 0:
                grid.budget.check()
            index = -heappop(queue) & _INDEX_MASK
            candidate, candidates[index] = candidates[index], None
            if candidate is None:
                continue
            parent, source, target, switches = candidate
            moved, player = 1 << target, 1 << source + motion.player_offset * (target - source)
            boxes = parent.boxes ^ 1 << source ^ moved
            if self.reached.get(boxes, 0) & player:
                continue
            if motion.is_jammed(boxes, moved):
                continue
            if matching := parent.matching.after(source, target):
                reach = grid.flood(player, grid.floor ^ boxes)
                moves = motion.moves(boxes, reach)
                node = FrontNode(boxes, reach, matching, moves, parent, source, target, switches)
                self._visit(node)
                return node
        return None

    def _visit(self, node: FrontNode) -> None:
        """Note a position, and put each of its moves in both queues."""
        boxes, matching = node.boxes, node.matching
        grid, targets = self.motion.grid, self.motion.targets
        candidates, used = self._candidates, self._used
        grid.budget.spend()
        self.reached[boxes] = self.reached.get(boxes, 0) | node.reach
        self._nodes.append(node)
        shut_in = (boxes & ~targets & ~grid.beside(node.reach)).bit_count()
        for step, movable, needless in zip(
            grid.steps, node.moves, self._switches(node), strict=True
        ):
            while movable:
                source = movable.bit_length() - 1
                box, target = 1 << source, source + step
                movable ^= box
                switches = node.switches + 1 if box & needless else node.switches
                index = len(candidates)
                candidates.append((node, source, target, switches))
                if index % ROUNDS_BETWEEN_CHECKS == 0:
                    grid.budget.check()

                # Updating the matching is slow, so it waits until the move is taken.
                cost = matching.cost + (-1 if matching.brings_nearer(source, target) else 1)
                rank = cost + SWITCH_COST * switches + SHUT_IN_COST * shut_in
                heappush(self._by_cost, (rank << _INDEX_BITS) - index)

                after = boxes ^ box ^ 1 << target
                filled = (after & targets).bit_count()
                rank = cost + switches
                if after & ~used[filled]:
                    used[filled] |= after
                else:
                    rank += _NOT_NOVEL
                heappush(self._by_novelty, (rank << _INDEX_BITS) - index)

    def _switches(self, node: FrontNode) -> Moves:
        """Return the moves that would be needless switches: none after filling a target."""
        parent, on_target = node.parent, self.motion.targets & 1 << node.target
        if parent is None or (on_target and node.matching.cost < parent.matching.cost):
            return _NO_MOVES
        return parent.moves
