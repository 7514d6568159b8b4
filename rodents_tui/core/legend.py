"""Which map character stands for which pieces."""

from collections.abc import Mapping
from types import MappingProxyType

from rodents_tui.core.board import FLOOR
from rodents_tui.core.characters import Hunter, Pellet, Player, Wanderer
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
    }
)
