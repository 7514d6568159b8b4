"""Word levels, in which the rules lie on the floor. The two course games need none of this.

`table` defines every word, and `tiles` the pieces. `sentences` reads the floor, `rules` works out
what the sentences mean, `phases` has the extra steps of a turn, and `ruleset` joins them to a game.
"""

from rodents_tui.core.words.table import NOUNS, TABLE, TRAITS, VERBS, WORDS, nearest_word
from rodents_tui.core.words.tiles import IS, Fern, Fire, Goo, Rug, Thing, Trap, Word

__all__ = [
    "IS",
    "NOUNS",
    "TABLE",
    "TRAITS",
    "VERBS",
    "WORDS",
    "Fern",
    "Fire",
    "Goo",
    "Rug",
    "Thing",
    "Trap",
    "Word",
    "nearest_word",
]

# An event prints the class of its piece, and these classes were released under this module's name.
for _kind in (Word, Thing, Fire, Goo, Trap, Fern, Rug):
    _kind.__module__ = __name__
