"""Guesses at how far a position on the core is from a win. They only rank, and prove nothing."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from rodents_tui.core import Entity, Game, Word
from rodents_tui.core.words import IS, NOUNS
from rodents_tui.solver.general.saying import FAR, Floor, cheapest_saying, wedged
from rodents_tui.solver.general.surroundings import Masks, Surroundings

_OBSTACLE = 8
"""How many steps it counts to get past something that blocks or kills."""
_PUSH = 3
"""How many steps one push of a word counts."""


class Guesses:
    """Guesses for the positions one move on from the game's present one.

    There are two, since a level is won either by walking to what is WIN or by saying what is.
    What blocks, and which words are stuck, is worked out once for them all.
    """

    def __init__(self, game: Game, surroundings: Surroundings, masks: Masks) -> None:
        self._game, self._surroundings, self.masks = game, surroundings, masks
        if not game.goal.has_win_word:
            return
        grid, room = surroundings.grid, surroundings.room & ~masks.solid
        stuck = wedged(masks.places.get(Word, 0), room, grid.stride)
        yous = [each for each in game.reading if each.predicate == "YOU"]
        if len(yous) == 1:  # To move one of these words would leave nothing YOU.
            for cell, _ in yous[0].words():
                stuck |= 1 << surroundings.cells[cell]
        room &= ~stuck
        reach = grid.flood(self._board_of(game.roles.players.pieces()), room & ~masks.futile)
        self._floor = Floor(grid.stride, room, reach, stuck)
        subjects = {
            noun
            for noun, kind in NOUNS.items()
            if masks.places.get(kind, 0) & reach and not game.rulebook.has(kind, "WIN")
        }
        self._parts = dict.fromkeys(subjects, 0) | {IS: 1, "WIN": 2}
        """Each word's place in a sentence that would make something within reach WIN."""
        self._saying = self._cheapest_saying()

    def after_the_turn(self) -> tuple[int, ...]:
        """Return the guesses for the position that the game's last turn has led to."""
        game = self._game
        if not game.goal.has_win_word:
            return (game.rodents_left + game.bare_pads,)
        players = self._board_of(game.roles.players.pieces())
        has_moved = any(piece.token in self._parts for piece, _, _ in game.board.journal)
        pushes, words = self._cheapest_saying() if has_moved else self._saying
        by_saying = _PUSH * pushes + self._steps(players, words)
        return self._steps(players, self.masks.winning), by_saying

    def _cheapest_saying(self) -> tuple[int, int]:
        boards, cells = [0, 0, 0], self._surroundings.cells
        for word in self._game.board.of_class(Word).pieces():
            if (part := self._parts.get(word.token)) is not None:
                boards[part] |= 1 << cells[word.position]
        nouns, verbs, wins = boards
        return cheapest_saying(nouns, verbs, wins, self._floor)

    def _board_of(self, pieces: Iterable[Entity]) -> int:
        board = 0
        for piece in pieces:
            board |= 1 << self._surroundings.cells[piece.position]
        return board

    def _steps(self, players: int, goals: int) -> int:
        room, stride = self._surroundings.room, self._floor.stride
        for cost, ring in _rings(goals, self.masks.futile, room, stride):
            if ring & players:
                return cost
        return FAR


@lru_cache(maxsize=1024)
def _rings(goals: int, obstacles: int, room: int, stride: int) -> list[tuple[int, int]]:
    """Return costs from 0 up, each with the cells that are no further from a goal."""
    rings, cost, reached = [], 0, goals
    while True:
        rings.append((cost, reached))
        onward = (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & room
        if not (onward := onward & ~reached):
            return rings
        step = onward & ~obstacles
        cost, reached = cost + (1 if step else _OBSTACLE), reached | (step or onward)
