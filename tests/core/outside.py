"""Pieces that the package knows nothing about, each one class."""

from dataclasses import dataclass

from rodents_tui.core import (
    LEGEND,
    Character,
    Consumable,
    Direction,
    Entity,
    Interactable,
    Layer,
    Level,
    Move,
)


class Ice(Entity):
    """Whatever steps or is pushed onto it slides on."""

    symbol = "~"
    name = "ice"
    layer = Layer.FLOOR
    solid = False
    fixed = True
    reads_counters = False
    audit_rule = "ice"

    def on_arrival(self, move):
        move.again()


class OneWay(Entity):
    """Can be entered only by a step to the right."""

    symbol = ">"
    name = "gate"
    layer = Layer.FLOOR
    solid = False
    fixed = True
    reads_counters = False
    audit_rule = "gate"

    def refusal(self, move):
        return "" if move.direction is Direction.RIGHT else "The gate opens only to the right."


class Teleporter(Entity):
    symbol = "%"
    layer = Layer.FLOOR
    solid = False

    def on_arrival(self, move):
        (other,) = (each for each in move.game.board.find(Teleporter) if each is not self)
        move.carry_to(other.position)


class Spikes(Entity):
    symbol = "^"
    name = "spikes"
    layer = Layer.FLOOR
    solid = False

    def on_arrival(self, move):
        if move.mover.is_player:
            move.turn.kill(move.mover, self)


@dataclass(eq=False)
class Cracked(Entity, Interactable):
    """Gives way at the third bump. It asks and acts at once, as the first release had it."""

    symbol = "X"
    bumps: int = 0

    def interact(self, move):
        self.bumps += 1
        return self.bumps > 2 or move.refuse("It cracks.")


@dataclass(eq=False)
class Mat(Entity, Interactable):
    """Lets anything but the player on, and counts the player's tries."""

    symbol = "m"
    layer = Layer.COIN
    solid = False
    tries: int = 0

    def interact(self, move):
        self.tries += move.mover.is_player
        return not move.mover.is_player or move.refuse("Keep off.")


class Pit(Entity, Consumable):
    """Takes one pushed piece, and is filled by it."""

    symbol = "0"
    name = "pit"

    def consume(self, move):
        if move.mover.pushable:
            move.game.board.remove(move.mover)
            move.game.board.remove(self)
        return move.mover.pushable


@dataclass
class Patrol(Character):
    symbol = "G"
    heading: Direction = Direction.RIGHT
    turned_at: tuple = ()

    def move(self, turn):
        if not Move(turn, self, self.heading).attempt():
            self.heading = self.heading.opposite
            self.turned_at += (self.position,)


class TimeLock(Entity):
    symbol = "L"

    def refusal(self, move):
        return "" if move.game.moves >= 4 else "Not yet."


_KINDS = Ice, OneWay, Teleporter, Spikes, Cracked, Mat, Pit, Patrol, TimeLock


def outside(drawing, **settings):
    legend = {**LEGEND, **{kind.symbol: (kind,) for kind in _KINDS}}
    return Level.from_map(drawing, legend=legend, **settings)
