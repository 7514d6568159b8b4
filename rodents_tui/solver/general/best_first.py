"""Best-first search on the core. It finds a win, not a shortest one, or proves that there is none.

Where only the player moves, one move of this search is a whole walk and the step at its end: see
`walking`. Elsewhere it is one turn. `ranking` chooses which position to go on from.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rodents_tui.core import Game, GameState, Position
from rodents_tui.solver.budget import Budget, collector_paused
from rodents_tui.solver.general.actions import Actions
from rodents_tui.solver.general.estimate import Guesses
from rodents_tui.solver.general.graph import is_won
from rodents_tui.solver.general.keys import Keys
from rodents_tui.solver.general.ranking import Frontier
from rodents_tui.solver.general.surroundings import Masks, Surroundings
from rodents_tui.solver.general.walking import Walking
from rodents_tui.solver.space import Tail


class Lead(NamedTuple):
    """A position that has been seen: the one before it, and what was done there."""

    before: Lead | None
    state: GameState
    """The position before, or with none before, this one."""
    walk_to: Position | None
    action: str
    total: int
    """The sum of this position's pieces: see `keys`."""
    depth: int


class BestFirst:
    """Searches on a game that it is lent, and remembers the positions that it has proven lost."""

    def __init__(self, game: Game, keys: Keys, *, all_coins: bool) -> None:
        self._game = game
        self._keys = keys
        self._all_coins = all_coins
        self._actions = Actions(game)
        self._surroundings = Surroundings(game)
        self._walking = Walking(game, self._surroundings)
        self._lost: set[object] = set()

    @property
    def size(self) -> int:
        return len(self._lost)

    @collector_paused()
    def win(self, state: GameState, known: Mapping[object, Tail], budget: Budget) -> str | None:
        """Return a win, which may end with one that is `known` by its position's key."""
        game, keys = self._game, self._keys
        game.restore(state)
        first = Lead(None, state, None, "", keys.whole_sum(), 0)
        seen = {keys.key(first.total)}
        frontier = Frontier[Lead](game, keys)
        lead: Lead | None = first
        while lead:
            budget.spend()
            here = self._go_to(lead)
            masks = self._surroundings.masks(here)
            guesses = Guesses(game, self._surroundings, masks)
            for after in self._expand(lead, here, masks, seen):
                if game.outcome:
                    if is_won(game, all_coins=self._all_coins):
                        return self._spell(after)
                elif (key := keys.key(after.total)) in known:
                    return self._spell(after) + known[key].moves
                elif key not in seen and key not in self._lost:
                    seen.add(key)
                    frontier.add(after, after.depth, guesses)
            lead = frontier.pop()
        self._lost |= seen
        return None

    def _go_to(self, lead: Lead) -> GameState:
        game = self._game
        game.restore(lead.state)
        if lead.walk_to:
            game.board.move(game.player, lead.walk_to)
        if lead.action:
            game.play(lead.action)
        return game.capture()

    def _expand(
        self, lead: Lead, state: GameState, masks: Masks, seen: set[object]
    ) -> Iterator[Lead]:
        """Yield what can follow the game's position, each while the game stands in it."""
        game, keys, depth = self._game, self._keys, lead.depth + 1
        if not self._walking.is_free():
            for action in self._actions.distinct():
                game.play(action)
                yield Lead(lead, state, None, action, lead.total + keys.change_of_sum(), depth)
                game.take_back()
            return
        player = game.player
        others = lead.total - keys.number(type(player), vars(player))
        region = self._walking.region(masks)
        # All the positions that differ only by a walk are one.
        if (key := (keys.key(others), type(player), region)) in seen or key in self._lost:
            return
        seen.add(key)
        for cell, action in self._walking.exits(region, masks):
            game.board.move(player, cell)
            total = others + keys.number(type(player), vars(player))
            game.play(action)
            if game.moves > state.moves:
                yield Lead(lead, state, cell, action, total + keys.change_of_sum(), depth)
            game.take_back()

    def _spell(self, last: Lead) -> str:
        """Return the moves that lead to a position, with every walk written out."""
        parts = []
        while last.before:
            parts.append(last.action)
            if last.walk_to:
                self._game.restore(last.state)
                parts.append(
                    self._walking.route(self._surroundings.masks(last.state), last.walk_to)
                )
            last = last.before
        return "".join(reversed(parts))
