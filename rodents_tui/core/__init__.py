"""The rules of the game: standard library only, with no I/O, clock or global state.

>>> game = Game(Level.from_map("PKDF"))
>>> events = game.play_all("rrr")
>>> game.outcome.reason
'You took the flag.'
"""

from rodents_tui.core.board import Board
from rodents_tui.core.chance import Chance
from rodents_tui.core.characters import Character, Hunter, Pellet, Player, Rodent, Vole, Wanderer
from rodents_tui.core.classic import PRESETS, Room, room_text
from rodents_tui.core.entity import (
    Consumable,
    Entity,
    IllegalValueError,
    Interactable,
    Layer,
    PieceState,
    Updatable,
)
from rodents_tui.core.events import (
    Blocked,
    Collected,
    Compacted,
    Corrected,
    Dropped,
    Event,
    Evicted,
    FlagTaken,
    Flipped,
    HookFailed,
    Killed,
    Moved,
    Outcome,
    Refused,
    Removed,
    SentenceBroken,
    SentenceMade,
    Status,
    Transformed,
    Unlocked,
)
from rodents_tui.core.game import Game, GameState
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.history import History, Step
from rodents_tui.core.legend import LEGEND, Legend
from rodents_tui.core.level import Level, LevelError, Pack
from rodents_tui.core.move import Move
from rodents_tui.core.pieces import (
    BlueBox,
    Box,
    Coin,
    ColorBox,
    Door,
    Flag,
    Key,
    Pad,
    Pushable,
    RedBox,
    Switch,
    TrashCompactor,
    Void,
    Wall,
)
from rodents_tui.core.rule import Traits
from rodents_tui.core.turn import Action, Turn
from rodents_tui.core.words import Fern, Fire, Goo, Rug, Trap, Word

__all__ = [
    "LEGEND",
    "PRESETS",
    "Action",
    "Blocked",
    "BlueBox",
    "Board",
    "Box",
    "Chance",
    "Character",
    "Coin",
    "Collected",
    "ColorBox",
    "Compacted",
    "Consumable",
    "Corrected",
    "Direction",
    "Door",
    "Dropped",
    "Entity",
    "Event",
    "Evicted",
    "Fern",
    "Fire",
    "Flag",
    "FlagTaken",
    "Flipped",
    "Game",
    "GameState",
    "Goo",
    "History",
    "HookFailed",
    "Hunter",
    "IllegalValueError",
    "Interactable",
    "Key",
    "Killed",
    "Layer",
    "Legend",
    "Level",
    "LevelError",
    "Move",
    "Moved",
    "Outcome",
    "Pack",
    "Pad",
    "Pellet",
    "PieceState",
    "Player",
    "Position",
    "Pushable",
    "RedBox",
    "Refused",
    "Removed",
    "Rodent",
    "Room",
    "Rug",
    "SentenceBroken",
    "SentenceMade",
    "Status",
    "Step",
    "Switch",
    "Traits",
    "Transformed",
    "Trap",
    "TrashCompactor",
    "Turn",
    "Unlocked",
    "Updatable",
    "Void",
    "Vole",
    "Wall",
    "Wanderer",
    "Word",
    "room_text",
]
