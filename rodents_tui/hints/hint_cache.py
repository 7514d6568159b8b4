"""What is known about one level's positions, kept from one hint to the next."""

from __future__ import annotations

import math
from contextlib import suppress

from rodents_tui.core import Game, GameState, Level, Status
from rodents_tui.solver import sokoban
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.collector import collector_paused
from rodents_tui.solver.packed.breadth_first import BreadthFirst
from rodents_tui.solver.packed.dead_ends import DeadEnds
from rodents_tui.solver.packed.grid import cells
from rodents_tui.solver.packed.guided import guided_win
from rodents_tui.solver.packed.hunter_search import HunterSearch
from rodents_tui.solver.packed.rules import WON, Rules, State, World
from rodents_tui.solver.packed.search import shorten
from rodents_tui.solver.plain import resume
from rodents_tui.solver.solution import confirm

CHEAP = 15_000
"""How many states a shorter win is worth, once some win is in hand."""
_MAX_WORLDS = 300_000


class HintCache:
    """The wins found so far, and the positions proven lost. Raises `UnknownPiece`.

    A position keeps the shortest win ever found from it, and that win is recorded for every
    position on its way. So each hinted move leads to a shorter answer, and hints cannot loop.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self._answers: list[tuple[GameState, str]] = []
        self._taught: set[str] = set()
        self._reset()

    def teach(self, moves: str) -> None:
        """Take note of a move string from the level's start, if it wins."""
        if not moves or moves in self._taught:
            return
        self._taught.add(moves)
        game = Game(self.level)
        start, counted = game.capture(), []
        for action in moves:
            before, idle_drop = game.moves, action == "p" and not game.rodents_left
            game.play(action)
            if game.moves > before:
                counted.append("w" if idle_drop else action)
        if game.status is Status.WON:
            with suppress(GaveUp):  # A seeded win among wanderers says nothing of use.
                self._record(start, "".join(counted))

    @collector_paused()
    def win_from(self, state: GameState, budget: Budget, cheap: int = CHEAP) -> str | None:
        """Return a win, replayed on the core, or None if there is none. Raises `GaveUp`."""
        if self._rules.size > _MAX_WORLDS:
            self._reset()
        start = self._rules.pack(state)
        if not start.player:
            return "" if start.world is WON else None
        game = resume(self.level, state)
        known = self._known(start)
        moves = known or self._search(game, start, budget, cheap)
        if moves is None:
            self._alive[start.world] = self._hope(start.world) & ~(1 << start.player)
            return None
        confirm(game, moves)
        if not known:
            self._record(state, moves)
        return moves

    def _search(self, game: Game, start: State, budget: Budget, cheap: int) -> str | None:
        is_sokoban = sokoban.applies(game)
        if not self._hope(start.world) >> start.player & 1 or (
            is_sokoban and sokoban.is_dead(game)
        ):
            return None
        cheap = self._rules.grid.scaled(cheap)
        sweep = BreadthFirst(self._rules, start, budget, self._hope)
        patience = math.inf if start.world.hunters else self._rules.grid.scaled(CHEAP)
        before, ambush = budget.states, HunterSearch(self._rules, start, budget)
        best: str | None = None
        while sweep.frontier and budget.states - before <= (cheap if best else patience):
            if not best and (moves := ambush.take_turn()):
                return moves
            sweep.advance()
            if sweep.won:
                return sweep.winning_moves()
            best = self._rejoin(sweep, best)
            if best and len(best) <= sweep.depth + 1:
                break
        if best:
            return best
        if not sweep.frontier:
            self._alive.update(sweep.unseen)
            return None
        if is_sokoban:
            return sokoban.search(game, budget)
        moves = guided_win(self._rules, start, budget)
        return moves and shorten(self._rules, start, moves, budget.portion(cheap))[0]

    def _rejoin(self, sweep: BreadthFirst, best: str | None) -> str | None:
        """Return the shortest of `best` and the wins that join a known one at the frontier."""
        for world in [world for world in sweep.frontier if world in self._wins]:
            for cell in cells(sweep.frontier[world]):
                rest = self._known(State(world, cell))
                if rest and (best is None or sweep.depth + len(rest) < len(best)):
                    best = sweep.moves_to(State(world, cell), sweep.depth) + rest
        return best

    def _known(self, state: State) -> str:
        left, moves = self._wins.get(state.world, {}).get(state.player, (0, ""))
        return moves[len(moves) - left :]

    def _hope(self, world: World) -> int:
        alive = self._alive.get(world)
        return self._first_hope(world) if alive is None else alive

    def _record(self, start: GameState, moves: str) -> None:
        state = self._rules.pack(start)
        self._answers.append((start, moves))
        for index, action in enumerate(moves):
            wins, win = self._wins.setdefault(state.world, {}), (len(moves) - index, moves)
            wins[state.player] = min(win, wins.get(state.player, win))
            state = self._rules.step(state, action)

    def _reset(self) -> None:
        """Let go of all that searches explored, and keep only their answers."""
        self._rules = Rules(self.level)
        self._first_hope = DeadEnds(self._rules)
        self._alive: dict[World, int] = {}
        self._wins: dict[World, dict[int, tuple[int, str]]] = {}
        answers, self._answers = self._answers, []
        for start, moves in answers:
            self._record(start, moves)
