"""The pieces of the push puzzle. Each holds its own rule."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rodents_tui.core.entity import (
    Consumable,
    Entity,
    IllegalValueError,
    Interactable,
    Layer,
    Updatable,
)
from rodents_tui.core.events import Collected, Compacted, FlagTaken, Flipped, Unlocked
from rodents_tui.core.outcome import Outcome
from rodents_tui.core.turn import Move

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


class Wall(Entity):
    """Solid to everything."""

    symbol = "#"
    name = "wall"
    fixed = True


class Void(Wall):
    """The space outside the room: solid, and drawn as nothing."""

    symbol = " "


class Pad(Entity):
    """Floor that wants a box of any colour."""

    symbol = "o"
    name = "pad"
    layer = Layer.PAD
    solid = False
    fixed = True


class Pushable(Entity, Interactable):
    """A piece that gives way to a straight push, if whatever is behind it does."""

    pushable = True
    collects_coins = True

    def interact(self, move: Move) -> bool:
        limit = move.game.level.push_limit
        if move.direction.is_diagonal:
            return move.refuse("Nothing can be pushed diagonally.")
        if limit is not None and move.row >= limit:
            return move.refuse(f"Too heavy: only {limit} can be pushed at a time here.")
        # The front of a row moves first, so if it is stopped, nothing has moved yet.
        onward = Move(move.turn, self, move.direction, move.row + 1)
        move.pushed = onward.attempt()
        return move.pushed or move.refuse(onward.reason)


class Box(Pushable):
    """Pushed, never pulled."""

    symbol = "B"
    symbol_on_pad = "O"
    name = "box"
    compactable = True
    covers_pads = True


class ColorBox(Box):
    """A box that moves in only one of the two switch states."""

    symbol_on_pad = ""
    free_when_on: ClassVar[bool]

    def is_locked(self, game: Game) -> bool:
        return game.switch_on != self.free_when_on

    def interact(self, move: Move) -> bool:
        if self.is_locked(move.game):
            state = "on" if self.free_when_on else "off"
            return move.refuse(f"A {self.name} moves only while the switch is {state}.")
        return super().interact(move)


class RedBox(ColorBox):
    """Moves only while the switch state is on."""

    symbol = "r"
    name = "red box"
    free_when_on = True


class BlueBox(ColorBox):
    """Moves only while the switch state is off."""

    symbol = "b"
    name = "blue box"
    free_when_on = False


class Key(Pushable):
    """Pushed like a box, never carried. Compactors and pads ignore it."""

    symbol = "K"
    name = "key"
    opens_doors = True


class Door(Entity, Interactable, Consumable):
    """Solid, until a key is pushed into it. Then both disappear."""

    symbol = "D"
    name = "door"

    def interact(self, move: Move) -> bool:
        return self.consume(move) or move.refuse("The door is locked. Push a key into it.")

    def consume(self, move: Move) -> bool:
        if not move.mover.opens_doors:
            return False
        move.game.board.remove(move.mover)
        move.game.board.remove(self)
        move.report(Unlocked(self.position, move.mover.position))
        return True


class Coin(Entity, Interactable):
    """Collected by the player, or by a box or key. Rodents leave it alone."""

    symbol = "c"
    name = "coin"
    layer = Layer.COIN
    solid = False

    def interact(self, move: Move) -> bool:
        if move.mover.collects_coins:
            move.game.board.remove(self)
            move.game.coins += 1
            move.report(Collected(self.position))
        return True


class Flag(Entity, Interactable):
    """The player wins by taking it, once no rodent is left and no pad is bare."""

    symbol = "F"
    name = "flag"

    def interact(self, move: Move) -> bool:
        game = move.game
        if not move.mover.is_player:
            return move.refuse("A flag is in the way.")
        if game.rodents_left:
            return move.refuse("The flag is shut while a rodent is left.")
        if game.bare_pads:
            return move.refuse("The flag is shut while a pad is bare.")
        game.board.remove(self)
        game.outcome = Outcome.FLAG_TAKEN
        move.report(FlagTaken(self.position))
        return True


@dataclass(eq=False)
class Switch(Entity, Interactable, Updatable):
    """Solid. The player's own bump flips the level's switch state, which `on` shows."""

    symbol = "S"
    name = "switch"

    on: bool = False

    def interact(self, move: Move) -> bool:
        if not move.mover.is_player:
            return move.refuse("A switch is in the way. Only your own bump flips it.")
        move.game.switch_on = not move.game.switch_on
        move.report(Flipped(self.position, move.game.switch_on))
        return False

    def update(self, game: Game) -> None:
        self.on = game.switch_on

    def value_correction(self) -> None:
        """Do nothing: a switch has no illegal value."""


@dataclass(eq=False)
class TrashCompactor(Entity, Interactable, Consumable, Updatable):
    """Solid, except that when ready it consumes a box or a hunter, and then must cool."""

    symbol = "T"
    name = "compactor"

    cooldown: int = 0

    @property
    def is_ready(self) -> bool:
        return self.cooldown == 0

    def interact(self, move: Move) -> bool:
        if self.consume(move):
            return True
        if move.mover.compactable:
            return move.refuse("The compactor is still cooling down.")
        return move.refuse("A compactor takes only boxes and hunters.")

    def consume(self, move: Move) -> bool:
        if not (self.is_ready and move.mover.compactable):
            return False
        move.game.board.remove(move.mover)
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
