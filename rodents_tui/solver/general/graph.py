"""The positions of a level as a graph, whose edges are found by playing on the core."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable

from rodents_tui.core import Coin, Game, GameState, Level, Status, Wanderer
from rodents_tui.solver.budget import GaveUp
from rodents_tui.solver.general.actions import Actions
from rodents_tui.solver.general.keys import Keys
from rodents_tui.solver.space import ACTIONS, WANDERERS, Space


class Node:
    """One position."""

    __slots__ = ("children", "key", "state", "status", "total")

    def __init__(self, status: Status, state: GameState | None, key: Hashable, total: int) -> None:
        self.status = status
        self.state = state
        self.key = key
        self.total = total
        """The sum of its pieces: see `keys`."""
        self.children: tuple[Node, ...] = ()
        """Where each of `ACTIONS` leads, once that is known."""


WON, LOST = (Node(status, None, None, 0) for status in (Status.WON, Status.LOST))


def is_won(game: Game, *, all_coins: bool = False) -> bool:
    """Has a game been won, and if that is asked for, with every coin collected?"""
    return game.status is Status.WON and not (all_coins and game.coins < game.level.count(Coin))


class Graph(Space[Node]):
    """Each position is played from once, and remembered. Raises `GaveUp` among wanderers.

    With `counters`, positions that differ only in the count of moves are told apart.
    """

    def __init__(
        self,
        level: Level,
        rules_off: Collection[str] = (),
        *,
        all_coins: bool = False,
        counters: bool = False,
    ) -> None:
        self.game = Game(level, rules_off=rules_off)
        """What the turns are played on. It is in no particular position."""
        self.all_coins = all_coins
        self.keys = Keys(self.game, all_coins=all_coins, counters=counters)
        self.first = self.game.capture()
        self._actions = Actions(self.game)
        self._nodes: dict[Hashable, Node] = {}

    def __del__(self) -> None:
        # Nodes lead to one another. Parting them frees the memory now, with no collector.
        for node in vars(self).get("_nodes", {}).values():
            node.children = ()

    @property
    def size(self) -> int:
        return len(self._nodes)

    def start(self, state: GameState | None = None) -> Node:
        self.game.restore(state or self.first)
        if self.game.board.count(Wanderer) and not self.game.outcome:
            raise GaveUp(WANDERERS)
        return self._node(self.keys.whole_sum())

    def status(self, point: Node) -> Status:
        return point.status

    def sentences(self, point: Node) -> list[str]:
        """Return the sentences in force in a position. One that ends the game has none."""
        if not point.state:
            return []
        self.game.restore(point.state)
        return self.game.sentences

    def step(self, point: Node, action: str) -> Node:
        if not point.state:
            return point
        return (point.children or self._expand(point))[ACTIONS.index(action)]

    def successors(self, point: Node) -> Iterable[tuple[str, Node]]:
        children = (point.children or self._expand(point)) if point.state else ()
        return zip(ACTIONS, children, strict=False)

    def _expand(self, node: Node) -> tuple[Node, ...]:
        game, reached = self.game, {}
        assert node.state
        game.restore(node.state)
        for action in self._actions.distinct():
            game.play(action)
            reached[action] = self._node(node.total + self.keys.change_of_sum())
            game.take_back()
        reached.setdefault("p", node)  # A refused drop passes no turn.
        node.children = tuple([reached.get(action, reached["w"]) for action in ACTIONS])
        return node.children

    def _node(self, total: int) -> Node:
        """Return the node of the game as it stands."""
        if self.game.outcome:
            return WON if is_won(self.game, all_coins=self.all_coins) else LOST
        key = self.keys.key(total)
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(Status.PLAYING, self.game.capture(), key, total)
        return node
