"""Facts about a small room: its par, its first shortest win, and how random play fares.

The solver's searches are free to prune and reorder as they please. These answers follow from
the rules alone, so that a faster solver cannot change the puzzle that a seed gives.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from rodents_tui.audit.measures import MOVES_PER_TRY
from rodents_tui.core import Door, Level
from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.world import LOST, WON, State, World

_ACTIONS = "wudlrp"
"""The order that settles ties. With waiting first, a move to spare shows as a wait."""

_GAMES = 2**22
_TOO_MANY_WINS = _GAMES // 400
"""A quarter of what gate 4 allows, since the audit only takes a sample."""


class Survey:
    """Visits every position a move at a time, until one wins or there are more than `cap`.

    It goes no deeper than `limit` moves, and plays without the rules named in `off`. The room
    may have one door at most, and pellets that can be counted.
    """

    def __init__(
        self, level: Level, cap: int, off: Collection[str] = (), limit: int | None = None
    ) -> None:
        self.rules = Rules(level, off)
        self._start = start = self.rules.start()
        terrain = self.rules.terrain
        self._toward_pads = sum(terrain.rings(terrain.pads))
        self._toward_door = sum(terrain.rings(terrain.find(Door)))
        by_flag = self.rules.grid.flood(terrain.flags, terrain.floor & ~terrain.find(Door))
        self._flag_is_locked = bool(terrain.flags) and not by_flag >> start.player & 1
        self._unseen = {WON: -1, LOST: 0, start.world: ~(1 << start.player)}
        self._layers = [{} if self._is_hopeless(start.world) else {start.world: 1 << start.player}]
        """For each depth, the player's cells in each world that are first reached there."""
        self._links: list[list[tuple[World, World]]] = []
        """For each move, which worlds led to which."""
        self.positions = 0
        """How many were played from. Whole layers are counted, so order makes no difference."""
        while (layer := self._layers[-1]) and WON not in layer and len(self._links) != limit:
            count = sum(map(int.bit_count, layer.values()))
            if self.positions + count > cap:
                break
            self.positions += count
            self._advance()

    @property
    def par(self) -> int | None:
        """How many moves a shortest win takes, if one was found."""
        return len(self._links) if WON in self._layers[-1] else None

    @property
    def is_lost(self) -> bool:
        """Is it proven that there is no win at all?"""
        return not self._layers[-1]

    def solution(self) -> tuple[str, list[State]]:
        """Return the first shortest win in the order of `_ACTIONS`, and the positions it passes."""
        moves, states = "", [self._start]
        for choices in self._choices():
            action, after = choices[states[-1]]
            moves += action
            states.append(after)
        return moves, states

    def is_won_by_chance(self) -> bool:
        """Does random play win too often?

        This counts how many of `_GAMES` random games stand in each position. At each move a
        position's games are shared equally among the six actions, so no random number is drawn.
        """
        games, wins = {self._start: _GAMES}, 0
        ways: dict[State, list[State]] = {}
        for _ in range(MOVES_PER_TRY):
            arrived: dict[State, int] = defaultdict(int)
            for state, size in games.items():
                if share := (size + len(_ACTIONS) // 2) // len(_ACTIONS):
                    if state not in ways:
                        ways[state] = self._ways_on(state)
                    for after in ways[state]:
                        arrived[after] += share
            wins += arrived.pop(State(WON, 0), 0)
            if wins >= _TOO_MANY_WINS:
                return True
            games = arrived
        return False

    def _ways_on(self, state: State) -> list[State]:
        ahead = (self.rules.step(state, action) for action in _ACTIONS)
        return [
            after
            for after in ahead
            if after.world is WON or (after.player and not self._is_hopeless(after.world))
        ]

    def _advance(self) -> None:
        unseen, successors = self._unseen, self.rules.successors
        layer: dict[World, int] = {}
        links = []
        for source, players in self._layers[-1].items():
            for world, reached in successors(source, players):
                wanted = unseen.get(world)
                if wanted is None:
                    wanted = unseen[world] = 0 if self._is_hopeless(world) else -1
                if new := reached & wanted:
                    layer[world] = layer.get(world, 0) | new
                    links.append((source, world))
        for world, players in layer.items():
            unseen[world] &= ~players
        self._layers.append(layer)
        self._links.append(links)

    def _is_hopeless(self, world: World) -> bool:
        """Are there too few pellets left, or is a box or key that is needed stuck for good?"""
        terrain, boards = self.rules.terrain, world.layout.boards
        return bool(
            (boards.boxes & self._toward_pads).bit_count() < terrain.pads.bit_count()
            or (self._flag_is_locked and boards.doors and not boards.keys & self._toward_door)
            or (len(world.pellets) + world.stock < len(world.hunters) and not terrain.compactors)
        )

    def _choices(self) -> list[dict[State, tuple[str, State]]]:
        """For each depth, return the positions on a shortest win, each with its first way on."""
        goals = {State(WON, 0)}
        found = []
        for depth in reversed(range(len(self._links))):
            near: dict[World, int] = {}
            for world, player in goals:
                # A win has no cell for the player, so the move before it may be from any.
                one_move_away = self.rules.grid.beside(1 << player) | 1 << player if player else -1
                near[world] = near.get(world, 0) | one_move_away
            sources: dict[World, int] = {}
            for source, world in self._links[depth]:
                if world in near:
                    sources[source] = sources.get(source, 0) | near[world]
            choices = {}
            for source, players in sources.items():
                for cell in each_cell(players & self._layers[depth][source]):
                    state = State(source, cell)
                    for action in _ACTIONS:
                        if (after := self.rules.step(state, action)) in goals:
                            choices[state] = action, after
                            break
            found.append(choices)
            goals = set(choices)
        return found[::-1]
