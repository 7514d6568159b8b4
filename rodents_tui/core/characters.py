"""The player, the rodents and the pellets. Each holds its own rule."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rodents_tui.core.action import Action
from rodents_tui.core.board import Board
from rodents_tui.core.entity import Entity, Interactable, Layer
from rodents_tui.core.events import Blocked, Dropped, Evicted, Killed
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.turn import Move, Turn

# The nine cells around and under a wanderer, in reading order. Seeded games depend on it.
_AROUND = tuple(Direction.of(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))


@dataclass
class Character(Entity, ABC):
    """A piece with a move of its own. Two are equal if they are of one kind, in one state."""

    solid = False

    @abstractmethod
    def move(self, turn: Turn) -> None:
        """Take this character's part in a turn."""


class Pellet(Character):
    """Lies on the floor until a rodent eats it. Several can share a cell."""

    symbol = "*"
    name = "pellet"
    layer = Layer.PELLET

    def move(self, turn: Turn) -> None:
        """Stay: a pellet never moves."""


@dataclass
class Player(Character, Interactable):
    """Steps in four directions, drops pellets, or waits."""

    symbol = "P"
    symbol_on_pad = "p"
    name = "player"
    layer = Layer.PLAYER
    is_player = True
    collects_coins = True

    alive: bool = True

    def symbol_over(self, below: Sequence[Entity]) -> str:
        return super().symbol_over(below) if self.alive else ""

    def interact(self, move: Move) -> bool:
        return not move.mover.pushable or move.refuse("Nothing can be pushed onto the player.")

    def move(self, turn: Turn) -> None:
        if direction := turn.action.direction:
            self._step(turn, direction)
        elif turn.action is Action.DROP:
            self._drop(turn)

    def _step(self, turn: Turn, direction: Direction) -> None:
        move = Move(turn, self, direction)
        if move.attempt():
            turn.game.pushes += move.pushed
        elif move.reason:
            move.report(Blocked(self.position.step(direction), move.reason))

    def _drop(self, turn: Turn) -> None:
        game = turn.game
        if game.pellets_left is not None:
            game.pellets_left -= 1
        game.board.add(Pellet(), self.position)
        turn.events.append(Dropped(self.position))


class Rodent(Character, Interactable):
    """Kills the player if it ends its move on them; otherwise a pellet there evicts it."""

    name = "rodent"

    @abstractmethod
    def step(self, turn: Turn) -> None:
        """Go wherever this kind of rodent goes, or stay."""

    def interact(self, move: Move) -> bool:
        return not move.mover.pushable or move.refuse("Nothing can be pushed onto a rodent.")

    def move(self, turn: Turn) -> None:
        board, player, source = turn.game.board, turn.game.player, self.position
        self.step(turn)
        if self not in board:
            return
        if self.position == player.position:
            player.alive = False
            turn.events.append(Killed(self.position, type(self), source))
        elif pellets := [piece for piece in board.at(self.position) if isinstance(piece, Pellet)]:
            board.remove(pellets[0])
            board.remove(self)
            turn.events.append(Evicted(self.position, type(self)))


class Wanderer(Rodent):
    """A rodent that picks, with equal chance, one open cell of the nine around and under it."""

    symbol = "R"
    name = "wanderer"
    layer = Layer.WANDERER

    def choices(self, board: Board) -> list[Direction | None]:
        """Return the ways it could go now. None is to stay."""
        return [way for way in _AROUND if way is None or board.can_move(self, way)]

    def step(self, turn: Turn) -> None:
        choices = self.choices(turn.game.board)
        if direction := choices[turn.game.chance.below(len(choices))]:
            Move(turn, self, direction).attempt()


class Hunter(Rodent):
    """A rodent that heads for the nearest pellet, or else the player, and pushes on its way."""

    symbol = "H"
    name = "hunter"
    layer = Layer.HUNTER
    compactable = True

    def target(self, lures: Iterable[Position]) -> Position:
        """Return the nearest of `Game.lures`, with ties settled in reading order."""
        return min(lures, key=lambda at: (self.position.squared_distance(at), at.reading_order))

    def ways(self, lures: Iterable[Position]) -> list[Direction]:
        """Return the steps it would try, in order: diagonal, vertical, horizontal."""
        target = self.target(lures)
        dx, dy = target.x - self.position.x, target.y - self.position.y
        # In line with the target, the three are one and the same.
        ways = dict.fromkeys([Direction.of(dx, dy), Direction.of(0, dy), Direction.of(dx, 0)])
        return [way for way in ways if way]

    def interact(self, move: Move) -> bool:
        if move.mover.is_player:
            return move.refuse("A hunter is in the way.")
        return super().interact(move)

    def step(self, turn: Turn) -> None:
        for way in self.ways(turn.lures):
            if Move(turn, self, way).attempt():
                return
