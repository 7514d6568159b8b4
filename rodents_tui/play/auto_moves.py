"""Moves that are worked out for the player: the route to a click, and the waits of a rest."""

from __future__ import annotations

from collections.abc import Iterator

from rodents_tui.art.marks import SELECTED, WITHIN_REACH, Mark
from rodents_tui.core import Action, Game, Position
from rodents_tui.core.geometry import Targets
from rodents_tui.core.lookahead.foresight import Foresight
from rodents_tui.core.lookahead.routes import dead_cells, push_reach, push_route, walk_route

_RODENT_REACH = 1  # cells, across and down: how far a rodent moves in a turn
_LONGEST_REST = 100  # turns


class NoRouteError(Exception):
    """The click asks for something that cannot be done. The message says so to the player."""


class Pointer:
    """A click walks to a cell, or selects a box or key for the next click to push somewhere."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.selected: Position | None = None
        self._reach: set[Position] = set()

    def marks(self) -> list[Mark]:
        """Return a frame round the selected piece, and a dot wherever it can usefully be pushed."""
        if not self.selected:
            return []
        return [(self.selected, SELECTED), *((cell, WITHIN_REACH) for cell in self._reach)]

    def advice(self) -> str:
        """Return what to do with the selected piece."""
        where = "Pick a dot to push it there." if self._reach else "No push of it alone is of use."
        return f"{where} Beside it, pick it again to shove."

    def route_for(self, cell: Position, dragged_from: Position | None = None) -> str:
        """Return the steps that a click asks for: none, if it only changes the selection.

        To drag a box to a cell is the same as to click the box and then the cell.
        """
        game, selected = self._game, self.selected
        self.selected = None
        if dragged_from and dragged_from != cell and self._is_pushable(dragged_from):
            selected = dragged_from
        if cell == selected:
            # A second click pushes it once, if the player is beside it. That can push a whole row.
            if cell.squared_distance(game.player.position) != 1:
                return ""
            return walk_route(game, cell) or ""
        if self._is_pushable(cell):
            self.selected, self._reach = cell, push_reach(game, cell) - dead_cells(game, cell)
            return ""
        if selected:
            route = push_route(game, selected, cell)
            refusal = "It can't be pushed there with everything else left in place."
        else:
            route = walk_route(game, cell)
            refusal = "There is no way to walk there."
        if route is None:
            raise NoRouteError(refusal)
        return route

    def _is_pushable(self, cell: Position) -> bool:
        return any(self._game.traits(piece).pushable for piece in self._game.board.at(cell))


def rest(game: Game) -> Iterator[Action]:
    """Yield waits, for the caller to play one by one. None is fatal, or within a rodent's reach."""
    if _is_rodent_within(game, _RODENT_REACH):
        return
    foresight = Foresight(game)
    for _ in range(_LONGEST_REST):
        if not game.rodents_left or Action.WAIT in foresight.fatal_actions():
            return
        yield Action.WAIT
        if _is_rodent_within(game, _RODENT_REACH + 1):
            return


def _is_rodent_within(game: Game, cells: int) -> bool:
    rodents = Targets(piece.position for piece in game.roles.rodents.pieces())
    return any(rodents.within(player.position, cells) for player in game.players)
