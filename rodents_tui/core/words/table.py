"""The one table that defines every word.

To add a word, give it a row here, its behaviour in `rules.py` or `phases.py`, and its tile in the
art's data. The reader, the formats, the solver, the hints, the editor and Gymnasium all follow the
table, and tests fail if any part is missing.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from types import MappingProxyType

from rodents_tui.core.characters import Hunter, Pellet, Player, Vole
from rodents_tui.core.entity import Entity
from rodents_tui.core.pieces import Box, Coin, Door, Flag, Key, Wall
from rodents_tui.core.words.tiles import IS, Fern, Fire, Goo, Rug, Trap


@dataclass(frozen=True)
class Entry:
    """What every word has."""

    text: str
    _: KW_ONLY
    channel: int
    """Its place among the words' channels in Gymnasium. A new word takes the next number."""
    first_format: int
    """The first version of the pack format that has it. A new word needs a new version."""
    allows_shortcuts: bool = False
    """May the solver take its shortcuts in a level that has it, and call that level unsolvable?

    Without them it is slower, but never wrong. They are safe only if all of this stays true:

    - While nothing moves by itself, a step onto free floor changes only the player's cell.
    - A step into a wall is the same as a wait.
    - Words move only when they are pushed, and act only on their own cell and through sentences.
    - No rule reads the count of moves, or draws a random number.
    """
    reads_facing: bool = False
    """Does its rule read the way a piece faces? If not, the solver ignores facing."""


@dataclass(frozen=True, kw_only=True)
class Noun(Entry):
    """A word that names a class of piece. It names no subclass: BOX is not a red box."""

    kind: type[Entity]


@dataclass(frozen=True, kw_only=True)
class Predicate(Entry):
    """A word that says what a piece does."""

    meaning: str
    """What the piece does, for the guide."""
    once_made: str
    """Why a hint tells the player to make the sentence. Each {} is the piece of one noun."""
    once_broken: str
    """Why a hint tells the player to break it, or "" if that is never an aim in itself."""
    yields_to: str = ""
    """A trait that cancels it, if a piece has both."""


@dataclass(frozen=True, kw_only=True)
class Trait(Predicate):
    """A word that follows IS: BOX IS PUSH."""

    grants: tuple[str, ...] = ()
    """The attributes of `Traits` that it makes true. With none, one of the phases applies it."""
    destroys: bool = False
    """Can a piece with it remove another from their shared cell?"""


@dataclass(frozen=True, kw_only=True)
class Verb(Predicate):
    """A word that stands between two nouns: RAT LOVES VOLE. In `meaning`, {} is the second."""


_ENTRIES: tuple[Entry, ...] = (
    Entry(IS, channel=12, first_format=2, allows_shortcuts=True),
    Noun("ME", kind=Player, channel=15, first_format=2, allows_shortcuts=True),
    Noun("RAT", kind=Hunter, channel=20, first_format=2, allows_shortcuts=True),
    Noun("VOLE", kind=Vole, channel=26, first_format=2, allows_shortcuts=True),
    Noun("FOOD", kind=Pellet, channel=8, first_format=2, allows_shortcuts=True),
    Noun("BOX", kind=Box, channel=1, first_format=2, allows_shortcuts=True),
    Noun("KEY", kind=Key, channel=13, first_format=2, allows_shortcuts=True),
    Noun("DOOR", kind=Door, channel=3, first_format=2, allows_shortcuts=True),
    Noun("WALL", kind=Wall, channel=27, first_format=2, allows_shortcuts=True),
    Noun("FLAG", kind=Flag, channel=6, first_format=2, allows_shortcuts=True),
    Noun("COIN", kind=Coin, channel=2, first_format=2, allows_shortcuts=True),
    Noun("FIRE", kind=Fire, channel=5, first_format=2, allows_shortcuts=True),
    Noun("GOO", kind=Goo, channel=9, first_format=2, allows_shortcuts=True),
    Noun("TRAP", kind=Trap, channel=25, first_format=2, allows_shortcuts=True),
    Noun("FERN", kind=Fern, channel=4, first_format=2, allows_shortcuts=True),
    Noun("RUG", kind=Rug, channel=21, first_format=2, allows_shortcuts=True),
    Trait(
        "YOU",
        meaning="obeys your keys",
        once_made="you can move as {}",
        once_broken="",
        grants=("is_player",),
        channel=29,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "WIN",
        meaning="wins the level when you share its cell",
        once_made="touching {} wins",
        once_broken="",
        channel=28,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "STOP",
        meaning="blocks the way",
        once_made="{} blocks the way",
        once_broken="{} no longer blocks",
        grants=("solid",),
        yields_to="PUSH",
        channel=24,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "PUSH",
        meaning="can be pushed",
        once_made="{} can be pushed",
        once_broken="{} is no longer pushed",
        grants=("solid", "pushable"),
        channel=19,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "HUNT",
        meaning="moves and catches as a hunter does",
        once_made="{} comes after you",
        once_broken="{} stops hunting",
        grants=("hunts_players",),
        yields_to="YOU",
        channel=11,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "FLEE",
        meaning="runs from you as a vole does",
        once_made="you can herd {}",
        once_broken="{} stops running",
        grants=("fears_players",),
        yields_to="YOU",
        channel=7,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "BAIT",
        meaning="lures rodents, and is gone with the one that eats it",
        once_made="a rodent goes for {}",
        once_broken="rodents ignore {}",
        grants=("lures_rodents",),
        channel=0,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "OPEN",
        meaning="vanishes together with a SHUT thing that it meets",
        once_made="{} unlocks what is SHUT",
        once_broken="{} is not used up",
        grants=("opens_doors",),
        channel=18,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "SHUT",
        meaning="vanishes together with an OPEN thing that it meets",
        once_made="what is OPEN removes {}",
        once_broken="{} is not used up",
        grants=("opened_by_keys",),
        channel=22,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "MOVE",
        meaning="steps the way it faces each turn, and turns round if blocked",
        once_made="{} moves by itself",
        once_broken="{} stands still",
        reads_facing=True,
        channel=17,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "KILL",
        meaning="kills you if you share its cell",
        once_made="{} is deadly",
        once_broken="{} is safe to touch",
        destroys=True,
        channel=14,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "SINK",
        meaning="vanishes with whatever ends a turn in its cell",
        once_made="{} takes something with it",
        once_broken="{} can be crossed",
        destroys=True,
        channel=23,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "HOT",
        meaning="destroys anything MELT that shares its cell",
        once_made="{} destroys what is MELT",
        once_broken="{} is safe to touch",
        destroys=True,
        channel=10,
        first_format=2,
        allows_shortcuts=True,
    ),
    Trait(
        "MELT",
        meaning="is destroyed if it shares a cell with anything HOT",
        once_made="heat destroys {}",
        once_broken="{} survives heat",
        channel=16,
        first_format=2,
        allows_shortcuts=True,
    ),
    Verb(
        "LOVES",
        meaning="heads for the nearest {}",
        once_made="{} follows {}",
        once_broken="{} stops following {}",
        yields_to="YOU",
        channel=30,
        first_format=3,
        allows_shortcuts=True,
    ),
    Verb(
        "FEARS",
        meaning="runs from any {} within two cells",
        once_made="{} runs from {}",
        once_broken="{} no longer avoids {}",
        yields_to="YOU",
        channel=31,
        first_format=3,
        allows_shortcuts=True,
    ),
)

TABLE: Mapping[str, Entry] = MappingProxyType({entry.text: entry for entry in _ENTRIES})
WORDS = frozenset(TABLE)
NOUNS: Mapping[str, type[Entity]] = MappingProxyType(
    {entry.text: entry.kind for entry in _ENTRIES if isinstance(entry, Noun)}
)
"""Each noun, and the class that it names."""
TRAITS: Mapping[str, Trait] = MappingProxyType(
    {entry.text: entry for entry in _ENTRIES if isinstance(entry, Trait)}
)
VERBS: Mapping[str, Verb] = MappingProxyType(
    {entry.text: entry for entry in _ENTRIES if isinstance(entry, Verb)}
)
"""The verbs other than IS."""
DESTROYING_TRAITS = frozenset(text for text, trait in TRAITS.items() if trait.destroys)

_IN_OTHER_GAMES = {"DEFEAT": "KILL", "BABA": "ME"}


def makes_a_roamer(text: str) -> bool:
    """Does a sentence with this word make its subject move with the rodents?"""
    grants = TRAITS[text].grants if text in TRAITS else ()
    return text in VERBS or "hunts_players" in grants or "fears_players" in grants


def nearest_word(text: str) -> str:
    """Return the word that some unknown text was probably meant to be, or "" if none is near."""
    from difflib import get_close_matches  # Late, for start-up.

    text = text.upper()
    if text in _IN_OTHER_GAMES:
        return _IN_OTHER_GAMES[text]
    matches = get_close_matches(text, sorted(WORDS), n=1)
    return matches[0] if matches else ""
