"""Breadth-first search on the packed rules, a bitboard of positions at a time."""

from __future__ import annotations

from collections.abc import Callable

from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.budget import Budget, collector_paused
from rodents_tui.solver.packed.deadlocks import EVERYWHERE, Deadlocks
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import Layout
from rodents_tui.solver.packed.world import LOST, WON, State, World
from rodents_tui.solver.space import ACTIONS


class BreadthFirst:
    """The positions reached from a start, one move further with each `advance`.

    `winnable` gives the cells of a world that are worth a visit; by default, all.
    """

    def __init__(
        self,
        rules: Rules,
        start: State,
        budget: Budget,
        winnable: Callable[[World], int] = lambda world: EVERYWHERE,
    ) -> None:
        self._rules = rules
        self._budget = budget
        rules.check_clock = budget.check
        self._winnable = winnable
        self.frontier: dict[World, int] = {}
        """The positions that take exactly `depth` moves to reach."""
        self.unseen = {WON: EVERYWHERE, LOST: 0}
        """For each world met, the cells still worth a visit."""
        self.won = start.world is WON
        if start.player:
            self.unseen[start.world] = winnable(start.world) & ~(1 << start.player)
            self.frontier = {start.world: 1 << start.player}
        # For each depth: a world, the cells first reached in it, and the world they came from.
        self._trail = [[(start.world, 1 << start.player, start.world)]]

    @property
    def depth(self) -> int:
        return len(self._trail) - 1

    def advance(self, *, stop_at_win: bool = True) -> None:
        """Go one move further. Raises `GaveUp`."""
        unseen, successors, spend = self.unseen, self._rules.successors, self._budget.spend
        trail: list[tuple[World, int, World]] = []
        self._trail.append(trail)
        last, self.frontier = self.frontier, {}
        frontier = self.frontier
        for source, players in last.items():
            spend(players.bit_count())
            for world, reached in successors(source, players):
                wanted = unseen.get(world)
                if wanted is None:
                    wanted = unseen[world] = self._winnable(world)
                if new := reached & wanted:
                    trail.append((world, new, source))
                    if world is WON:
                        self.won = True
                        if stop_at_win:
                            return
                    else:
                        unseen[world] = wanted ^ new
                        frontier[world] = frontier.get(world, 0) | new

    def winning_moves(self) -> str | None:
        """Return the win that the last `advance` found, if it found one."""
        return self.moves_to(State(WON, 0), self.depth) if self.won else None

    def moves_to(self, state: State, depth: int) -> str:
        """Return the moves that lead to a position first reached at that depth."""
        moves = []
        for now in range(depth, 0, -1):
            bit = 1 << state.player if state.player else EVERYWHERE
            source = next(s for w, new, s in self._trail[now] if w is state.world and new & bit)
            players = sum(new for world, new, _ in self._trail[now - 1] if world is source)
            state, action = step_back(self._rules, source, players, state)
            moves.append(action)
        return "".join(reversed(moves))


def step_back(rules: Rules, source: World, players: int, state: State) -> tuple[State, str]:
    """Return one of the positions in `source` that leads to `state`, and the action that does."""
    if state.player:
        players &= rules.grid.beside(1 << state.player) | 1 << state.player
    return next(
        (before, action)
        for action in ACTIONS
        for before in (State(source, cell) for cell in each_cell(players))
        if rules.step(before, action) == state
    )


@collector_paused()
def shortest_win(
    rules: Rules,
    start: State,
    budget: Budget,
    limit: int | None = None,
    within: Callable[[Layout, int], int] | None = None,
) -> str | None:
    """Return a shortest win, or None if there is none (of at most `limit` moves).

    `within(layout, moves)` must hold every cell from which that many moves could win.
    Raises `GaveUp`.
    """
    layers = BreadthFirst(rules, start, budget, Deadlocks(rules))
    while layers.frontier and not layers.won and layers.depth != limit:
        if within and limit:
            left = limit - layers.depth
            layers.frontier = {
                world: near
                for world, players in layers.frontier.items()
                if (near := players & within(world.layout, left))
            }
        layers.advance()
    return layers.winning_moves()


@collector_paused()
def count_reachable(rules: Rules, start: State, budget: Budget) -> int:
    """Return how many positions play can reach with the game still on. Raises `GaveUp`."""
    before = budget.states
    layers = BreadthFirst(rules, start, budget)
    while layers.frontier:
        layers.advance(stop_at_win=False)
    return budget.states - before
