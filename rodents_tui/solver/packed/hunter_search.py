"""Best-first search among hunters, for rooms too large to search breadth first."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.packed.breadth_first import step_back
from rodents_tui.solver.packed.deadlocks import EVERYWHERE, Deadlocks
from rodents_tui.solver.packed.guided import guided_win
from rodents_tui.solver.packed.heuristics import Novelty, PushesLeft
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.world import LOST, WON, State, World

HEAD_START = 100_000
"""How many states breadth-first search has to itself, since its wins are shortest ones."""
_FIRST_ALLOWANCE = 30_000


class _Node(NamedTuple):
    """A world, the cells that the player first reached in it, and the node before."""

    world: World
    players: int
    parent: _Node | None


class HunterSearch:
    """Tries first what leaves the fewest hunters. It only ever looks for a win, and leaves
    proving that there is none to the search whose budget it shares."""

    def __init__(self, rules: Rules, start: State, budget: Budget) -> None:
        self._rules = rules
        self._budget = budget
        self._begins = budget.states + rules.grid.scaled(HEAD_START)
        self._own = budget.portion(None)
        self._allowance = _FIRST_ALLOWANCE
        self._search = self._expand(start)

    def take_turn(self) -> str | None:
        """Search on, until it has had a third of the states spent since the head start."""
        while 3 * self._own.states < self._budget.states - self._begins:
            moves = next(self._search, None)
            if moves is None:  # It has nothing left to try.
                return None
            if moves:
                return moves
            self._own.spend()
        return None

    def _expand(self, start: State) -> Iterator[str]:
        """Yield "" for each node tried, and then a win if there is one."""
        terrain, winnable = self._rules.terrain, Deadlocks(self._rules)
        heuristic, novelty = PushesLeft(terrain, self._own), Novelty(terrain)
        unseen = {WON: EVERYWHERE, LOST: 0}
        queue = [(0, (0, 0), 0, 0, _Node(start.world, 1 << start.player, None))]
        count = 0
        while queue:
            _, _, depth, _, node = heappop(queue)
            if not node.world.hunters:
                end = State(node.world, node.players.bit_length() - 1)
                rest = self._finish(end)
                yield (self._moves(node.parent, end) + rest) if rest else ""
                continue
            for world, players in self._rules.successors(node.world, node.players):
                if world is WON:
                    yield self._moves(node, State(WON, 0))
                    return
                wanted = unseen[world] if world in unseen else winnable(world)
                if new := players & wanted:
                    unseen[world] = wanted ^ new
                    left = len(world.hunters), heuristic(world.layout, new)
                    others = [new, *(_as_bitboard(each) for each in (world.hunters, world.pellets))]
                    rank = novelty.rank(world.layout, others, (left, world.stock), world.hunters)
                    count += 1
                    heappush(queue, (rank, left, depth + 1, count, _Node(world, new, node)))
                    yield ""

    def _finish(self, state: State) -> str | None:
        """Hand a position with no hunter to the guided search, with more states at each failure."""
        try:
            return guided_win(self._rules, state, self._own.portion(self._allowance))
        except GaveUp:  # If the whole budget is what ran out, the next state spent says so again.
            self._allowance += self._allowance // 2
            return None

    def _moves(self, last: _Node | None, state: State) -> str:
        """Return the moves to a position that is one move on from a node."""
        moves = []
        while last:
            state, action = step_back(self._rules, last.world, last.players, state)
            moves.append(action)
            last = last.parent
        return "".join(reversed(moves))


def _as_bitboard(cells: tuple[int, ...]) -> int:
    return sum(1 << cell for cell in set(cells))
