"""Guesses at how far a position on the core is from a win. They only rank, and prove nothing."""

from __future__ import annotations

from functools import lru_cache

from rodents_tui.core import Game, Position, Word
from rodents_tui.core.words import IS, NOUNS
from rodents_tui.solver.general.surroundings import Masks, Surroundings

FAR = 1000
_OBSTACLE = 8
"""How many steps it counts to get past something that blocks or kills."""
_PUSH = 3
"""How many steps one push of a word counts."""


class Guesses:
    """Two guesses, since a level is won either by walking to what is WIN or by saying what is."""

    def __init__(self, game: Game, surroundings: Surroundings) -> None:
        self._game = game
        self._surroundings = surroundings
        self._rings = lru_cache(maxsize=4096)(self._measure_rings)
        self._sayings = lru_cache(maxsize=4096)(_cheapest_saying)

    def by_walking(self, masks: Masks) -> int:
        """Return the steps from a player to a WIN piece, given the masks of a recent position."""
        game, cells = self._game, self._surroundings.cells
        if not game.goal.has_win_word:
            return game.rodents_left + game.bare_pads
        players = 0
        for piece in game.cast.players.pieces():
            players |= 1 << cells[piece.position]
        rings = self._rings(masks.winning, masks.futile)
        return next((cost for cost, ring in rings if ring & players), FAR)

    def by_saying(self) -> int:
        """Return the steps and pushes that could make one more kind of piece WIN."""
        game = self._game
        if not game.goal.has_win_word:
            return 0
        nouns, verbs, wins = [], [], []
        for word in game.board.of_class(Word).pieces():
            if (text := word.token) == IS:
                verbs.append(word.position)
            elif text == "WIN":
                wins.append(word.position)
            elif text in NOUNS and self._could_win(text):
                nouns.append(word.position)
        pushes, (x, y) = self._sayings(*map(frozenset, (nouns, verbs, wins)))
        steps = [
            abs(at.position.x - x) + abs(at.position.y - y) for at in game.cast.players.pieces()
        ]
        return _PUSH * pushes + min(steps, default=FAR)

    def _could_win(self, noun: str) -> bool:
        kind = NOUNS[noun]
        return bool(self._game.board.of_class(kind)) and not self._game.rulebook.has(kind, "WIN")

    def _measure_rings(self, goals: int, obstacles: int) -> list[tuple[int, int]]:
        """Return costs from 0 up, each with the cells that are no further from a goal."""
        grid, room = self._surroundings.grid, self._surroundings.room
        rings, cost, reached = [], 0, goals
        while reached:
            rings.append((cost, reached))
            around = grid.around(reached) & room & ~reached
            if not around:
                break
            step = around & ~obstacles
            cost, reached = cost + (1 if step else _OBSTACLE), reached | (step or around)
        return rings


def _cheapest_saying(
    nouns: frozenset[Position], verbs: frozenset[Position], wins: frozenset[Position]
) -> tuple[int, Position]:
    """Return the fewest pushes that line up a noun, IS and WIN around any one of them, as if
    nothing were in the way, and the word that has furthest to go."""
    best = FAR, Position(0, 0)
    kinds = nouns, verbs, wins
    if not all(kinds):
        return best
    for place, anchors in enumerate(kinds):
        for x, y in anchors:
            for dx, dy in (1, 0), (0, 1):
                ways = [
                    min([(abs(at.x - x - dx * gap) + abs(at.y - y - dy * gap), at) for at in words])
                    for gap, words in enumerate(kinds, -place)
                    if gap
                ]
                best = min(best, (ways[0][0] + ways[1][0], max(ways)[1]))
    return best
