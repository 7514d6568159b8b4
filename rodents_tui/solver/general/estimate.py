"""A guess at how far a position on the core is from a win, as if nothing were in the way."""

from __future__ import annotations

from rodents_tui.core import Game, Word
from rodents_tui.core.words import IS, NOUNS

_CHORE = 10
_NO_WAY = 100


class Distance:
    def __init__(self, game: Game) -> None:
        self._game = game

    def __call__(self) -> int:
        game = self._game
        if not game.goal.has_win_word:
            return _CHORE * (game.rodents_left + game.bare_pads)
        if game.having("WIN"):
            return 0
        return self._to_say_win()

    def _to_say_win(self) -> int:
        """Return the fewest pushes that could line up a noun, IS and WIN."""
        game = self._game
        nouns, verbs, wins = [], [], []
        for word in game.board.of_class(Word).pieces():
            if word.token == IS:
                verbs.append(word.position)
            elif word.token == "WIN":
                wins.append(word.position)
            elif word.token in NOUNS and game.board.count(NOUNS[word.token]):
                nouns.append(word.position)
        best = _NO_WAY
        for x, y in wins:
            for dx, dy in (1, 0), (0, 1):
                verb = min([abs(a - x + dx) + abs(b - y + dy) for a, b in verbs], default=_NO_WAY)
                noun = min(
                    [abs(a - x + 2 * dx) + abs(b - y + 2 * dy) for a, b in nouns], default=_NO_WAY
                )
                best = min(best, verb + noun)
        return best + 1
