"""Heuristics for how far a position on the core is from a win. They prove nothing."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from rodents_tui.core import Entity, Game, Word
from rodents_tui.core.words import IS, NOUNS
from rodents_tui.solver.bitboards import Cells
from rodents_tui.solver.general.sentence_cost import FAR, Floor, sentence_cost, wedged
from rodents_tui.solver.general.walking import Masks, Walking

_OBSTACLE = 8
"""How many steps it counts to get past something that blocks or kills."""
_PUSH = 3
"""How many steps one push of a word counts."""


class Heuristics:
    """Estimates for the positions that are one move on from the game's present one.

    A level with a WIN word has two: the walk to a piece that is WIN, and the pushes that would make
    a sentence such as RUG IS WIN. What blocks, and which words are stuck, is worked out only once.
    """

    def __init__(self, game: Game, walking: Walking, masks: Masks) -> None:
        self._game = game
        self._walking = walking
        self.masks = masks
        if not game.goal.has_win_word:
            return
        grid, room = walking.grid, walking.room & ~masks.solid
        stuck = wedged(masks.places.get(Word, 0), room, grid.stride)
        yous = [each for each in game.reading if each.predicate == "YOU"]
        if len(yous) == 1:  # To move one of these words would leave nothing YOU.
            for cell, _ in yous[0].words():
                stuck |= 1 << walking.numbers[cell]
        room &= ~stuck
        reach = grid.flood(self._cells_of(game.roles.players.pieces()), room & ~masks.futile)
        self._floor = Floor(grid.stride, room, reach, stuck)
        subjects = {
            noun
            for noun, kind in NOUNS.items()
            if masks.places.get(kind, 0) & reach and not game.rulebook.has(kind, "WIN")
        }
        self._parts = dict.fromkeys(subjects, 0) | {IS: 1, "WIN": 2}
        """Each word's place in a sentence that would make something within reach WIN."""
        self._cost_before = self._cost_of_win_sentence()

    def after_the_turn(self) -> tuple[int, ...]:
        """Return the estimates for the position that the game's last turn has led to."""
        game = self._game
        if not game.goal.has_win_word:
            return (game.rodents_left + game.bare_pads,)
        players = self._cells_of(game.roles.players.pieces())
        has_moved = any(piece.token in self._parts for piece, _, _ in game.board.journal)
        pushes, words = self._cost_of_win_sentence() if has_moved else self._cost_before
        by_sentence = _PUSH * pushes + self._steps(players, words)
        return self._steps(players, self.masks.winning), by_sentence

    def _cost_of_win_sentence(self) -> tuple[int, Cells]:
        boards, numbers = [0, 0, 0], self._walking.numbers
        for word in self._game.board.of_class(Word).pieces():
            if (part := self._parts.get(word.token)) is not None:
                boards[part] |= 1 << numbers[word.position]
        nouns, verbs, wins = boards
        return sentence_cost(nouns, verbs, wins, self._floor)

    def _cells_of(self, pieces: Iterable[Entity]) -> Cells:
        cells = 0
        for piece in pieces:
            cells |= 1 << self._walking.numbers[piece.position]
        return cells

    def _steps(self, players: Cells, goals: Cells) -> int:
        room, stride = self._walking.room, self._floor.stride
        for cost, cells in _cells_by_cost(goals, self.masks.futile, room, stride):
            if cells & players:
                return cost
        return FAR


@lru_cache(maxsize=1024)
def _cells_by_cost(
    goals: Cells, obstacles: Cells, room: Cells, stride: int
) -> list[tuple[int, Cells]]:
    """Return costs from 0 up, each with the cells that are no further from a goal."""
    found, cost, reached = [], 0, goals
    while True:
        found.append((cost, reached))
        beside = reached << 1 | reached >> 1 | reached << stride | reached >> stride
        onward = beside & room & ~reached
        if not onward:
            return found
        if onward & ~obstacles:
            cost += 1
            reached |= onward & ~obstacles
        else:
            cost += _OBSTACLE
            reached |= onward
