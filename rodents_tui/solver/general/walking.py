"""Where the player can walk while nothing else moves.

Walking is then free, and can be undone. So a search need only know the region that the player can
reach, and try the steps out of it that do something: push, unlock, flip, collect or win.
"""

from __future__ import annotations

from collections.abc import Iterator

from rodents_tui.core import Game, Position, Word
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.solver.bitboards import each_cell, shift
from rodents_tui.solver.general.surroundings import Masks, Surroundings


class Walking:
    """Answers for one game, as it stands when it is asked."""

    def __init__(self, game: Game, surroundings: Surroundings) -> None:
        self._game = game
        self._grid, self._cells = surroundings.grid, surroundings.cells
        self._room = surroundings.room
        self._positions = {cell: position for position, cell in self._cells.items()}
        level = game.level
        # A dropped pellet may make the player MOVE, and then the way they face would matter.
        may_face = level.pellets != 0 and any(text == "MOVE" for _, text in level.words())
        self._is_possible = level.kinds() <= BUILT_IN and not may_face

    def is_free(self) -> bool:
        """Is there one player, and does nothing happen unless that player makes it?"""
        game = self._game
        if not self._is_possible or len(game.roles.players) != 1:
            return False
        if game.roles.actors or game.having("MOVE") or (game.goal.pads and game.player.covers_pads):
            return False
        before = game.moves
        game.play("w")
        is_still = game.moves == before
        game.take_back()
        return is_still

    def region(self, masks: Masks) -> int:
        """Return the cells that the player can walk to."""
        return self._grid.flood(1 << self._cells[self._game.player.position], masks.free)

    def exits(self, region: int, masks: Masks) -> Iterator[tuple[Position, str]]:
        """Yield each cell of a region and action there that is worth trying."""
        for action, step in self._grid.step_of.items():
            for cell in each_cell(
                region & shift(masks.eventful & ~self._jammed(masks, step), -step)
            ):
                yield self._positions[cell], action
        if self._game.pellets_left != 0:
            yield from ((self._positions[cell], "p") for cell in each_cell(region))

    def _jammed(self, masks: Masks, step: int) -> int:
        """Return the cells that begin a row of nothing but words, which ends at a wall."""
        others = 0
        for kind, board in masks.places.items():
            others |= 0 if kind is Word else board
        words = masks.places.get(Word, 0) & ~others
        jammed = words & ~shift(self._room & ~masks.solid, -step)
        while (longer := jammed | words & shift(jammed, -step)) != jammed:
            jammed = longer
        return jammed

    def route(self, masks: Masks, goal: Position) -> str:
        """Return the fewest steps to a cell of the region."""
        grid = self._grid
        here, rings = 1 << self._cells[self._game.player.position], [1 << self._cells[goal]]
        while not rings[-1] & here:
            rings.append(rings[-1] | grid.beside(rings[-1]) & (masks.free | here))
        moves = ""
        for ring in reversed(rings[:-1]):
            action, step = next(
                each for each in grid.step_of.items() if shift(here, each[1]) & ring
            )
            here, moves = shift(here, step), moves + action
        return moves
