"""Which map character stands for which pieces."""

from collections.abc import Mapping
from types import MappingProxyType

from rodents_tui.core.board import FLOOR
from rodents_tui.core.characters import Hunter, Pellet, Player, Vole, Wanderer
from rodents_tui.core.entity import Entity
from rodents_tui.core.pieces import (
    BlueBox,
    Box,
    Coin,
    Door,
    Flag,
    Key,
    Pad,
    RedBox,
    Switch,
    TrashCompactor,
    Void,
    Wall,
)
from rodents_tui.core.words import Fern, Fire, Goo, Rug, Trap, Word

Legend = Mapping[str, tuple[type[Entity], ...]]

LEGEND: Legend = MappingProxyType(
    {
        FLOOR: (),
        "#": (Wall,),
        " ": (Void,),
        "P": (Player,),
        "B": (Box,),
        "r": (RedBox,),
        "b": (BlueBox,),
        "K": (Key,),
        "D": (Door,),
        "c": (Coin,),
        "F": (Flag,),
        "S": (Switch,),
        "T": (TrashCompactor,),
        "*": (Pellet,),
        "R": (Wanderer,),
        "H": (Hunter,),
        "o": (Pad,),
        "O": (Box, Pad),
        "p": (Player, Pad),
        "V": (Vole,),
        "f": (Fire,),
        "g": (Goo,),
        "t": (Trap,),
        "v": (Fern,),
        "u": (Rug,),
    }
)

BUILT_IN: frozenset[type[Entity]] = frozenset(
    {Word, *(kind for kinds in LEGEND.values() for kind in kinds)}
)
"""The classes whose rules are known to read no counter. A subclass may differ at will."""

RULES = (
    "bait",
    "hunter-push",
    "push",
    "compact",
    "switch",
    "key",
    "flee",
    "word",
    "rodent-word",
    "love",
)
"""The rules that a game can switch off, by their names in a level's `about`. A piece from another
package may add its own: see `Level.rules`."""
