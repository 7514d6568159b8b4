"""The order of a turn, and how a game ends."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from rodents_tui.core.action import Action
from rodents_tui.core.board import Board
from rodents_tui.core.chance import Chance
from rodents_tui.core.characters import Hunter, Pellet, Player, Rodent, Wanderer
from rodents_tui.core.entity import Entity, IllegalValueError, PieceState, Updatable
from rodents_tui.core.events import Corrected, Event, Refused
from rodents_tui.core.geometry import Position
from rodents_tui.core.level import Level, LevelError
from rodents_tui.core.outcome import Outcome, Status
from rodents_tui.core.pieces import Flag, Pad, TrashCompactor
from rodents_tui.core.turn import Turn


@dataclass(frozen=True, slots=True)
class GameState:
    """A game at one moment, as an immutable value. With its level, it is the whole game."""

    pieces: tuple[PieceState, ...]
    moves: int
    pushes: int
    coins: int
    switch_on: bool
    pellets_left: int | None
    chance: int
    outcome: Outcome | None


class Game:
    """One play of a level.

    Wanderers draw on `seed`, or else the level's seed, or else 0: the core has no chance
    of its own. Raises `LevelError` if the level is unplayable.
    """

    def __init__(self, level: Level, seed: int | None = None) -> None:
        if errors := level.errors():
            raise LevelError("; ".join(errors))
        self.level = level
        self.board = _set_up(level)
        (self.player,) = self.board.find(Player)
        self.chance = Chance((level.seed or 0) if seed is None else seed)
        self.moves = 0
        self.pushes = 0
        """How many of the player's steps pushed something."""
        self.coins = 0
        self.switch_on = False
        self.pellets_left = level.pellets
        """None is unlimited."""
        self.outcome: Outcome | None = None
        self._pads = [pad.position for pad in self.board.find(Pad)]
        self._has_flag = self.board.count(Flag) > 0
        self._had_rodents = self.rodents_left > 0

    @property
    def status(self) -> Status:
        return self.outcome.status if self.outcome else Status.PLAYING

    @property
    def rodents_left(self) -> int:
        return self.board.count(Rodent)

    @property
    def bare_pads(self) -> int:
        """How many pads have no box on them."""
        return sum(not self.board.at(pad)[0].covers_pads for pad in self._pads)

    @property
    def lures(self) -> tuple[Position, ...]:
        """What hunters head for: every pellet, covered or not, or else the player."""
        pellets = tuple(pellet.position for pellet in self.board.find(Pellet))
        return pellets or (self.player.position,)

    def play(self, action: Action | str) -> list[Event]:
        """Play one turn and return what happened. Actions after the end are ignored."""
        turn = Turn(self, Action(action))
        if self.outcome:
            return []
        if turn.action is Action.DROP and self.pellets_left == 0:
            return [Refused(self.player.position, "You have no pellet to drop.")]
        always_counts = self.board.count(Wanderer) > 0
        before = self._signature()

        self.player.move(turn)
        self._move_rodents(turn)
        self._update_pieces(turn)
        self.outcome = self.outcome or self._judge()

        if always_counts or self._signature() != before:
            self.moves += 1
        return turn.events

    def play_all(self, actions: Iterable[Action | str]) -> list[Event]:
        """Play actions, or a string of their letters, and return all that happened."""
        return [event for action in actions for event in self.play(action)]

    def capture(self) -> GameState:
        """Return the game as it stands, for `restore`."""
        return GameState(
            pieces=tuple(piece.capture() for piece in self.board.changeable()),
            moves=self.moves,
            pushes=self.pushes,
            coins=self.coins,
            switch_on=self.switch_on,
            pellets_left=self.pellets_left,
            chance=self.chance.state,
            outcome=self.outcome,
        )

    def restore(self, state: GameState) -> None:
        """Go to a state captured from any game of the same level."""
        for piece in self.board.changeable():
            self.board.remove(piece)
        for captured in state.pieces:
            self.board.add(captured.restore())
        (self.player,) = self.board.find(Player)
        self.moves = state.moves
        self.pushes = state.pushes
        self.coins = state.coins
        self.switch_on = state.switch_on
        self.pellets_left = state.pellets_left
        self.chance.state = state.chance
        self.outcome = state.outcome

    def _move_rodents(self, turn: Turn) -> None:
        if self.board.count(Hunter):
            turn.lures = self.lures
        for rodent in self.board.find(Rodent):
            rodent.move(turn)

    def _update_pieces(self, turn: Turn) -> None:
        for piece in self.board.find(Updatable):
            try:
                piece.update(self)
            except IllegalValueError as error:
                piece.value_correction()
                assert isinstance(piece, Entity)
                turn.events.append(_correction(piece, error))

    def _judge(self) -> Outcome | None:
        """Return how the game ends, if it does. A flag declares its own win."""
        if not self.player.alive:
            return Outcome.CAUGHT
        if self._has_flag or self.rodents_left or self.bare_pads:
            return None
        if self._had_rodents:
            return Outcome.RODENTS_EVICTED
        # Asking for a push keeps a level that starts solved from being won by walking.
        return Outcome.PADS_COVERED if self._pads and self.pushes else None

    def _signature(self) -> object:
        """Return something that differs after any turn that changed anything."""
        updatable = [dict(vars(piece)) for piece in self.board.find(Updatable)]
        return self.board.revision, self.switch_on, self.outcome, updatable


def _set_up(level: Level) -> Board:
    board = Board(level.width, level.height)
    for position, symbol in level.cells():
        for kind in level.legend[symbol]:
            board.add(kind(), position)
    for compactor, cooldown in zip(board.find(TrashCompactor), level.start_cooldowns, strict=False):
        compactor.cooldown = cooldown
    return board


def _correction(piece: Entity, error: IllegalValueError) -> Corrected:
    value = getattr(piece, error.attribute, "a legal value")
    message = f"{piece.name.capitalize()} at {piece.position}: {error} was reset to {value}"
    return Corrected(piece.position, message)
