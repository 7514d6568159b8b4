"""The pieces of Rodents' Revenge, and the campaign's hunter and vole. Each holds its own rule."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rodents_tui.core import steering
from rodents_tui.core.board import Board
from rodents_tui.core.entity import Entity, Interactable, Layer
from rodents_tui.core.events import Blocked, Dropped, Evicted
from rodents_tui.core.geometry import Direction, Position, Targets
from rodents_tui.core.move import Move
from rodents_tui.core.turn import Action, Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game

CHANCE = "chance"
"""A rule that can be switched off, so that a look ahead gives no wanderer's move away."""
# The nine cells around and under a wanderer, in reading order. Seeded games depend on it.
_AROUND = tuple(Direction.of(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))


@dataclass
class Character(Entity, ABC):
    """A piece with a move of its own, which it makes with the rodents, in reading order.

    Two are equal if they are of one kind, in one state.
    """

    solid = False

    @abstractmethod
    def move(self, turn: Turn) -> None:
        """Take this character's part in a turn."""


class Pellet(Character):
    """Lies on the floor until a rodent eats it. Several can share a cell."""

    symbol = "*"
    name = "pellet"
    description = "A pellet is bait. A rodent that eats it is evicted."
    layer = Layer.PELLET
    lures_rodents = True

    def move(self, turn: Turn) -> None:
        """Stay: a pellet never moves."""


@dataclass
class Player(Character, Interactable):
    """Steps in four directions, drops pellets, or waits."""

    symbol = "P"
    symbol_on_pad = "p"
    name = "player"
    description = "This is you."
    layer = Layer.PLAYER
    is_player = True
    collects_coins = True

    alive: bool = True

    @property
    def token(self) -> str:
        return self.symbol if self.alive else ""

    def symbol_over(self, below: Sequence[Entity]) -> str:
        return super().symbol_over(below) if self.alive else ""

    def pose(self, game: Game) -> str:
        return "" if self.alive else "dead"

    def refusal(self, move: Move) -> str:
        return "Nothing can be pushed onto the player." if move.is_push else ""

    def move(self, turn: Turn) -> None:
        obey(self, turn)


def obey(piece: Entity, turn: Turn) -> None:
    """Make a piece do the turn's action: step, drop a pellet or wait."""
    game = turn.game
    if direction := turn.action.direction:
        move = Move(turn, piece, direction)
        if not move.attempt():
            if move.reason:
                move.report(Blocked(move.target, move.reason))
        elif move.pushed:
            game.pushes += 1
    elif turn.action is Action.DROP and game.pellets_left != 0:
        if game.pellets_left is not None:
            game.pellets_left -= 1
        game.put(Pellet(), piece.position)
        turn.events.append(Dropped(piece.position))


class Rodent(Character, Interactable):
    """Kills the player if it ends its move on them; otherwise a pellet there evicts it."""

    name = "rodent"
    catches_players: ClassVar[bool] = True

    @abstractmethod
    def step(self, turn: Turn) -> None:
        """Go wherever this kind of rodent goes, or stay."""

    def refusal(self, move: Move) -> str:
        if self.roams and move.by_player:
            return f"A {self.name} is in the way."
        return "Nothing can be pushed onto a rodent." if move.is_push else ""

    def move(self, turn: Turn) -> None:
        source = self.position
        self.step(turn)
        catch_or_eat(self, turn, source, catches=self.catches_players)


def catch_or_eat(rodent: Entity, turn: Turn, source: Position, *, catches: bool) -> None:
    """End a rodent's move: it catches every player in its cell, or else eats one bait there."""
    game = turn.game
    here = game.board.stacks[rodent.position]
    if len(here) < 2 or rodent not in game.board:
        return
    players = [piece for piece in here if game.rule_of(piece).is_player]
    if catches and players:
        for piece in players:
            turn.kill(piece, rodent, source)
        return
    bait = [piece for piece in here if game.rule_of(piece).lures_rodents and piece is not rodent]
    if bait and "bait" not in game.rules_off:
        turn.remove(game.in_turn_order(bait)[0])
        turn.remove(rodent)
        turn.events.append(Evicted(rodent.position, type(rodent)))


class Wanderer(Rodent):
    """A rodent that picks, with equal chance, one open cell of the nine around and under it."""

    symbol = "R"
    name = "wanderer"
    description = "A wanderer moves at random, not toward bait. If it lands on you, you lose."
    layer = Layer.WANDERER

    def choices(self, board: Board) -> list[Direction | None]:
        """Return the ways it could go now. None is to stay."""
        return [way for way in _AROUND if way is None or board.can_move(self, way)]

    def move(self, turn: Turn) -> None:
        if CHANCE not in turn.game.rules_off:
            super().move(turn)

    def step(self, turn: Turn) -> None:
        choices = self.choices(turn.game.board)
        direction = choices[turn.game.chance.below(len(choices))]
        if direction is not None:
            Move(turn, self, direction).attempt()


class Hunter(Rodent):
    """A rodent that heads for the nearest pellet, or else the player, and pushes on its way."""

    symbol = "H"
    name = "hunter"
    description = "A hunter heads straight for a pellet, or else for you. Don't get caught."
    layer = Layer.HUNTER
    compactable = True
    hunts_players = True

    def target(self, lures: Iterable[Position]) -> Position:
        """Return the nearest of `Game.lures`, with ties settled in reading order."""
        targets = lures if isinstance(lures, Targets) else Targets(lures)
        return targets.nearest(self.position)

    def ways(self, lures: Iterable[Position]) -> list[Direction]:
        """Return the steps it would try, in order: diagonal, vertical, horizontal."""
        return steering.ways_toward(self.position, self.target(lures))

    def step(self, turn: Turn) -> None:
        if turn.lures:
            steering.try_ways(self, turn, self.ways(turn.lures))


class Vole(Rodent):
    """A rodent that steps away from a player within two cells, and otherwise heads for the
    nearest pellet. It pushes as a hunter does, and never kills."""

    symbol = "V"
    name = "vole"
    description = "A vole is harmless. It runs if you are within two cells, or else seeks bait."
    layer = Layer.HUNTER
    compactable = True
    fears_players = True
    catches_players = False

    def step(self, turn: Turn) -> None:
        steering.follow_aim(self, turn, steering.aim_of(self, turn))
