"""The positions of a level as a graph, whose edges are found by playing on the core.

A turn on the core is slow, so each is remembered, and used for as many positions as possible. A
position is split into the *layout* of its loose pieces, such as words, and a *context*: the
sentences and all else. Most positions differ only in loose pieces far from anything that moves.

So the graph notes which cells the core looks at while it plays a turn. In the same context, that
turn must go the same way for every layout that agrees in those cells, and that spells the same
sentences afterwards. The graph knows no rule of its own.

Where shortcuts are not allowed, every piece stays in the context, and the layout is always empty.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rodents_tui.core import Coin, Entity, Game, GameState, Level, Position, Status, Wanderer, Word
from rodents_tui.solver.bitboards import Grid
from rodents_tui.solver.budget import GaveUp
from rodents_tui.solver.general.keys import Keys
from rodents_tui.solver.general.layouts import Layout, Layouts, Sentences, loose_kinds
from rodents_tui.solver.general.shortcuts import Actions
from rodents_tui.solver.space import WANDERERS, Space


@dataclass(eq=False, slots=True)
class Context:
    """All of a position but its layout. Each is made once, so they compare by identity."""

    status: Status
    sentences: Sentences
    state: GameState | None = None
    """The game, less the pieces of the layout. None once it has ended."""
    total: int = 0
    """The sum of its pieces: see `keys`."""
    turns: dict[str, dict[int, dict[Layout, _Turn]]] = field(default_factory=dict)
    """The turns played from here: by the action, by the mask of the cells that the core looked
    at, and by what the layout has in those cells. Only the actions worth playing are listed."""


class _Turn(NamedTuple):
    """What a remembered turn does."""

    change: int
    """The bits of the layout that it flips."""
    contexts: dict[Sentences, Context]
    """The context that follows, by the sentences of the changed layout."""


Node = tuple[Context, Layout]
"""One position."""


class _WatchedStacks(dict[Position, list[Entity]]):
    """Stands in for a board's stacks, and notes each cell that is looked at."""

    def __init__(self, stacks: dict[Position, list[Entity]]) -> None:
        super().__init__(stacks)
        self.looked_at: set[Position] = set()

    def __getitem__(self, cell: Position) -> list[Entity]:
        self.looked_at.add(cell)
        return dict.__getitem__(self, cell)

    def get(self, cell: Position, default: Any = None) -> Any:
        self.looked_at.add(cell)
        return dict.get(self, cell, default)


def is_won(game: Game, *, all_coins: bool = False) -> bool:
    """Has a game been won, and if that is asked for, with every coin collected?"""
    if game.status is not Status.WON:
        return False
    return not all_coins or game.coins >= game.level.count(Coin)


class Graph(Space[Node]):
    """A level's positions, found as they are asked for. Raises `GaveUp` among wanderers.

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
        self._contexts: dict[Hashable, Context] = {}
        self.game = Game(level, rules_off=rules_off)
        """What the turns are played on. It is in no particular position."""
        self.first = self.game.capture()
        self.all_coins = all_coins
        self.grid = Grid(level.width, level.height)
        self.layouts = Layouts(self.grid, loose_kinds(level))
        self.has_layouts = bool(self.layouts.kinds)
        self.keys = Keys(
            self.game, all_coins=all_coins, counters=counters, left_out=self.layouts.kinds
        )
        self.turns_played = 0
        """How many turns could not be recalled, and were played on the core."""
        self._actions = Actions(self.game)
        self._watched_stacks = _WatchedStacks(self.game.board.stacks)

    def __del__(self) -> None:
        # Contexts lead to one another. Parting them frees the memory now, with no collector.
        for context in self._contexts.values():
            context.turns.clear()

    @property
    def size(self) -> int:
        return len(self._contexts) + len(self.layouts)

    def start(self, state: GameState | None = None) -> Node:
        game = self.game
        game.restore(state or self.first)
        if game.board.count(Wanderer) and not game.outcome:
            raise GaveUp(WANDERERS)
        loose = [piece for piece in game.board.changeable() if type(piece) in self.layouts.kinds]
        layout = self.layouts.of(game.board, [piece.position for piece in loose])
        return self._context(self.keys.whole_sum(), layout), layout

    def status(self, point: Node) -> Status:
        return point[0].status

    def step(self, point: Node, action: str) -> Node:
        context, layout = point
        if action not in context.turns:
            if action == "p" or context.status is not Status.PLAYING:
                return point  # No turn passes.
            action = "w"
        after = self._recall(context, layout, action)
        if after is None:
            self.game.restore(self.state(point))
            after = self._play(context, layout, action)
        return after

    def successors(self, point: Node) -> list[tuple[str, Node]]:
        context, layout = point
        found = []
        is_restored = False
        for action in context.turns:
            after = self._recall(context, layout, action)
            if after is None:
                if not is_restored:
                    self.game.restore(self.state(point))
                    is_restored = True
                after = self._play(context, layout, action)
            found.append((action, after))
        return found

    def state(self, point: Node) -> GameState:
        """Return a position in which the game is still on, as a captured game."""
        context, layout = point
        assert context.state
        if not layout:
            return context.state
        return replace(context.state, pieces=(*context.state.pieces, *self.layouts.pieces(layout)))

    def _recall(self, context: Context, layout: Layout, action: str) -> Node | None:
        """Return the position that an action leads to, if a remembered turn shows it."""
        for mask, turns in context.turns[action].items():
            turn = turns.get(layout & mask)
            if turn is None:
                continue
            change, contexts = turn
            if not change:
                return contexts[context.sentences], layout
            after = layout ^ change
            if next_context := contexts.get(self.layouts.sentences(after)):
                return next_context, after
        return None

    def _play(self, context: Context, layout: Layout, action: str) -> Node:
        """Play a turn from the position that the game stands in, remember it, and take it back."""
        game = self.game
        self.turns_played += 1
        mask, after, word_moves = 0, layout, 0
        if self.has_layouts:
            mask = self._play_watched(action)
            after, word_moves = self._layout_after_turn(layout)
        else:
            game.play(action)
        next_context = self._context(context.total + self.keys.change_of_sum(), after)
        game.take_back()
        # If the words moved twice, the turn also hung on the sentences between the two moves.
        if word_moves <= 1:
            turns = context.turns[action].setdefault(mask, {})
            turn = turns.setdefault(layout & mask, _Turn(layout ^ after, {}))
            sentences = next_context.sentences if turn.change else context.sentences
            turn.contexts[sentences] = next_context
        return next_context, after

    def _play_watched(self, action: str) -> int:
        """Play a turn, and return the mask of the cells that the core looked at or changed."""
        board, watched = self.game.board, self._watched_stacks
        watched.looked_at.clear()
        plain, board.stacks = board.stacks, watched
        try:
            self.game.play(action)
        finally:
            board.stacks = plain
        return self.layouts.mask(watched.looked_at)

    def _layout_after_turn(self, layout: Layout) -> tuple[Layout, int]:
        """Return what the last turn made of a layout, and at how many moments words moved."""
        board = self.game.board
        cells = set()
        word_moves = 0
        last_kind = None
        for piece, _, before in board.journal:
            kind = type(piece)
            if kind in self.layouts.kinds:
                cells.update([before["position"], piece.position])
            if kind is Word and last_kind is not Word:  # A row of words moves at one moment.
                word_moves += 1
            last_kind = kind
        if not cells:
            return layout, 0
        return layout & ~self.layouts.mask(cells) | self.layouts.of(board, cells), word_moves

    def _context(self, total: int, layout: Layout) -> Context:
        """Return the context of the game as it stands, given the sum of its pieces."""
        game = self.game
        sentences = self.layouts.sentences(layout)
        status = game.status
        if status is Status.WON and not is_won(game, all_coins=self.all_coins):
            status = Status.LOST
        if game.outcome and not self.has_layouts:
            sentences = tuple(game.sentences)
        key = (status if game.outcome else self.keys.key(total)), sentences
        context = self._contexts.get(key)
        if context is None:
            context = self._contexts[key] = Context(status, sentences)
            if not game.outcome:
                self._fill_in(context, total)
        return context

    def _fill_in(self, context: Context, total: int) -> None:
        state = self.game.capture()
        if self.has_layouts:
            others = [piece for piece in state.pieces if piece.kind not in self.layouts.kinds]
            state = replace(state, pieces=tuple(others))
        else:
            context.sentences = tuple(self.game.sentences)
        context.state = state
        context.total = total
        context.turns = {action: {} for action in self._actions.distinct()}
