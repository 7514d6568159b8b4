"""Guesses at how far a position on the core is from a win. They only rank, and prove nothing."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from rodents_tui.core import Game, Word
from rodents_tui.core.words import IS, NOUNS
from rodents_tui.solver.general.surroundings import Masks, Surroundings
from rodents_tui.solver.packed.grid import shift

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
        self._sayings = lru_cache(maxsize=4096)(self._cheapest_saying)
        self._pushed = lru_cache(maxsize=4096)(self._measure_pushes)

    def by_walking(self, masks: Masks) -> int:
        """Return the steps from a player to a WIN piece, given the masks of a recent position."""
        game = self._game
        if not game.goal.has_win_word:
            return game.rodents_left + game.bare_pads
        players = self._players()
        rings = self._rings(masks.winning, masks.futile)
        return next((cost for cost, ring in rings if ring & players), FAR)

    def by_saying(self) -> int:
        """Return the steps and pushes that could make one more kind of piece WIN."""
        game, cells = self._game, self._surroundings.cells
        if not game.goal.has_win_word:
            return 0
        boards: dict[str, int] = defaultdict(int)
        for word in game.board.of_class(Word).pieces():
            boards[word.token] |= 1 << cells[word.position]
        nouns = 0
        for text in boards.keys() & NOUNS.keys():
            if game.board.of_class(NOUNS[text]) and not game.rulebook.has(NOUNS[text], "WIN"):
                nouns |= boards[text]
        pushes, loose = self._sayings(nouns, boards[IS], boards["WIN"])
        players = self._players()
        steps = next((cost for cost, ring in self._rings(loose, 0) if ring & players), FAR)
        return min(_PUSH * pushes + steps, FAR)

    def _players(self) -> int:
        board = 0
        for piece in self._game.cast.players.pieces():
            board |= 1 << self._surroundings.cells[piece.position]
        return board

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

    def _cheapest_saying(self, nouns: int, verbs: int, wins: int) -> tuple[int, int]:
        """Return the fewest pushes that line up a noun, IS and WIN, as if only the fixed walls
        were in the way, and the words of the kind that has furthest to go."""
        noun_rings, verb_rings, win_rings = map(self._pushed, (nouns, verbs, wins))
        best, loose, noun_reach = FAR, 0, sum(noun_rings)
        for step in 1, self._surroundings.grid.stride:
            # Every board below is of the cells where the sentence's IS would lie.
            for win_pushes, win_ring in enumerate(win_rings[:best]):
                places = win_ring >> step & noun_reach << step
                for verb_pushes, verb_ring in enumerate(
                    verb_rings[: max(best - win_pushes, 0) if places else 0]
                ):
                    if both := (places & verb_ring) >> step:
                        noun_pushes = next(n for n, ring in enumerate(noun_rings) if ring & both)
                        ways = (noun_pushes, nouns), (verb_pushes, verbs), (win_pushes, wins)
                        if (total := noun_pushes + verb_pushes + win_pushes) < best:
                            best, loose = total, max(ways)[1]
        return best, loose

    def _measure_pushes(self, words: int) -> list[int]:
        """Return the cells that one of some words is 0, 1, 2... pushes from."""
        room, steps = self._surroundings.room, self._surroundings.grid.steps.values()
        rings, reached = [words], words
        while True:
            ring = 0
            for step in steps:
                ring |= shift(rings[-1] & shift(room, step), step)
            if not (ring := ring & room & ~reached):
                return rings
            rings.append(ring)
            reached |= ring
