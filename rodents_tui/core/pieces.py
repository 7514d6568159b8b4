"""The pieces of Prog Meth is You, and the pad of Sokoban. Each holds its own rule."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rodents_tui.core.board import OUTSIDE
from rodents_tui.core.entity import (
    Consumable,
    Entity,
    IllegalValueError,
    Interactable,
    Layer,
    Updatable,
)
from rodents_tui.core.events import Collected, Compacted, FlagTaken, Flipped, Outcome
from rodents_tui.core.move import Move

if TYPE_CHECKING:
    from rodents_tui.core.game import Game

UNLOCKING = 2
"""The `precedence` of a key that meets a door. A switch and a compactor rank above it."""


class Wall(Entity):
    """Solid to everything."""

    symbol = "#"
    name = "wall"
    fixed = True


class Void(Wall):
    """The space outside the room: solid, and drawn as nothing."""

    symbol = " "

    @property
    def token(self) -> str:
        return OUTSIDE


class Pad(Entity):
    """Floor that wants a box of any colour."""

    symbol = "o"
    name = "pad"
    description = "A pad wants a box. You cannot win until every pad is covered."
    layer = Layer.PAD
    solid = False
    fixed = True


class Pushable(Entity, Interactable):
    """A piece that gives way to a straight push, if whatever is behind it does."""

    pushable = True
    collects_coins = True


class Box(Pushable):
    """Pushed, never pulled."""

    symbol = "B"
    symbol_on_pad = "O"
    name = "box"
    description = "Walk into a box to push it. It cannot be pulled."
    compactable = True
    covers_pads = True


class ColorBox(Box):
    """A box that moves in only one of the two switch states."""

    symbol_on_pad = ""
    free_when_on: ClassVar[bool]

    def is_locked(self, game: Game) -> bool:
        return game.switch_on != self.free_when_on

    def refusal(self, move: Move) -> str:
        if self.is_locked(move.game):
            state = "on" if self.free_when_on else "off"
            return f"A {self.name} moves only while the switch is {state}."
        return ""

    def pose(self, game: Game) -> str:
        return "locked" if self.is_locked(game) else ""


class RedBox(ColorBox):
    """Moves only while the switch state is on."""

    symbol = "r"
    name = "red box"
    description = "A red box moves only while the switch is on. Off, it is clamped."
    free_when_on = True


class BlueBox(ColorBox):
    """Moves only while the switch state is off."""

    symbol = "b"
    name = "blue box"
    description = "A blue box moves only while the switch is off. On, it is clamped."
    free_when_on = False


class Key(Pushable):
    """Pushed like a box, never carried. Compactors and pads ignore it."""

    symbol = "K"
    name = "key"
    description = "A key is pushed like a box, never carried. Push it into a door."
    opens_doors = True


class Door(Entity, Interactable, Consumable):
    """Solid, until a key is pushed into it. Then both disappear."""

    symbol = "D"
    name = "door"
    description = "A door is solid until a key is pushed into it. Then both are gone."
    opened_by_keys = True
    audit_rule = "key"

    def refusal(self, move: Move) -> str:
        return "The door is locked. Push a key into it."

    def accepts(self, move: Move) -> bool:
        return move.unlocks(self)

    def consume(self, move: Move) -> bool:
        if not self.accepts(move):
            return False
        move.unlock(self)
        return True


class Coin(Entity, Interactable):
    """Collected by the player, or by whatever is pushed onto it. Rodents leave it alone."""

    symbol = "c"
    name = "coin"
    description = "Coins are optional. Walk over one, or push something onto it."
    layer = Layer.COIN
    solid = False

    def make_room(self, move: Move) -> None:
        if move.mover_rule.collects_coins_in(move):
            move.game.board.remove(self)
            move.game.coins += 1
            move.report(Collected(self.position))


class Flag(Entity, Interactable):
    """The player wins by taking it, once no rodent is left and no pad is bare."""

    symbol = "F"
    name = "flag"
    description = "Take the flag to win. While it is shut, it is as solid as a wall."
    precedence = UNLOCKING - 1

    @staticmethod
    def why_shut(game: Game) -> str:
        if game.rodents_left:
            return "The flag is shut while a rodent is left."
        if game.bare_pads:
            return "The flag is shut while a pad is bare."
        return ""

    def refusal(self, move: Move) -> str:
        return self.why_shut(move.game) if move.by_player else "A flag is in the way."

    def make_room(self, move: Move) -> None:
        move.game.board.remove(self)
        move.game.outcome = Outcome.FLAG_TAKEN
        move.report(FlagTaken(self.position))

    def pose(self, game: Game) -> str:
        return "shut" if self.why_shut(game) else ""


@dataclass(eq=False)
class Switch(Entity, Interactable, Updatable):
    """Solid. The player's own bump flips the level's switch state, which `on` shows."""

    symbol = "S"
    name = "switch"
    description = "Bump a switch to flip it. On frees red boxes; off frees blue ones."
    precedence = UNLOCKING + 2
    audit_rule = "switch"

    on: bool = False

    def refusal(self, move: Move) -> str:
        return "A switch is in the way. Only your own bump flips it."

    def on_bump(self, move: Move) -> None:
        if move.by_player:
            move.game.switch_on = not move.game.switch_on
            move.report(Flipped(self.position, move.game.switch_on))
            move.reason = ""  # The bump did its job, so there is no failure to explain.

    def update(self, game: Game) -> None:
        if self.on != game.switch_on:
            self.on = game.switch_on

    def value_correction(self) -> None:
        """Do nothing: a switch has no illegal value."""

    def pose(self, game: Game) -> str:
        return "on" if self.on else ""


@dataclass(eq=False)
class TrashCompactor(Entity, Interactable, Consumable, Updatable):
    """Solid, except that when ready it consumes a box or a rodent, and then must cool."""

    symbol = "T"
    name = "compactor"
    description = "A compactor crushes a box, hunter or vole, then counts down until ready."
    precedence = UNLOCKING + 1
    audit_rule = "compact"

    cooldown: int = 0

    @property
    def is_ready(self) -> bool:
        return self.cooldown == 0

    def refusal(self, move: Move) -> str:
        if move.others:
            return "A compactor takes only one thing at a time."
        if self._fits(move):
            return "The compactor is still cooling down."
        return "A compactor takes only boxes and hunters."

    def accepts(self, move: Move) -> bool:
        return self.is_ready and self._fits(move)

    def consume(self, move: Move) -> bool:
        if not self.accepts(move):
            return False
        move.turn.remove(move.mover)
        self.cooldown = move.game.level.cooldown
        move.report(Compacted(self.position, type(move.mover), move.mover.position))
        return True

    def update(self, game: Game) -> None:
        if self.cooldown < 0:
            raise IllegalValueError("cooldown", self.cooldown)
        if self.cooldown > 0:
            self.cooldown -= 1

    def value_correction(self) -> None:
        self.cooldown = 0

    def pose(self, game: Game) -> str:
        return "" if self.is_ready else "cooling"

    def _fits(self, move: Move) -> bool:
        return move.mover_rule.compactable and not move.others
