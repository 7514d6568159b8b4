"""One play of a level: its state, the order of a turn, and going back."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rodents_tui.core import phases
from rodents_tui.core.action import Action
from rodents_tui.core.board import Board, by_order
from rodents_tui.core.chance import Chance
from rodents_tui.core.characters import Pellet, Player, Vole, Wanderer
from rodents_tui.core.entity import Entity, PieceState
from rodents_tui.core.events import Event, Refused
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.goals import Goal
from rodents_tui.core.level import Level, LevelError
from rodents_tui.core.outcome import Outcome, Status
from rodents_tui.core.reader import Reader, Reading, changes_between
from rodents_tui.core.sentences import Rulebook, Sentence
from rodents_tui.core.snapshots import Snapshots
from rodents_tui.core.traits import Traits
from rodents_tui.core.turn import Turn

_ACTIONS = {action.value: action for action in Action}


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
    cause: str = ""


Counters = tuple[int, int, int, bool, int | None, int, Outcome | None, str]
"""The fields of a `GameState` after its pieces."""
Mark = tuple[int, Counters, Reading]
"""A moment in the present turn: the length of the board's journal, and all that is not in it."""


class Game:
    """One play of a level.

    Wanderers draw on `seed`, or else the level's seed, or else 0: the core has no chance of its
    own. `rules_off` is for the audit. Raises `LevelError` if the level is unplayable.
    """

    def __init__(
        self, level: Level, seed: int | None = None, *, rules_off: Collection[str] = ()
    ) -> None:
        if errors := level.errors():
            raise LevelError("; ".join(errors))
        self.level = level
        self.rules_off = frozenset(rules_off)
        self.has_words = level.has_words
        self.chance = Chance((level.seed or 0) if seed is None else seed)
        self.moves = 0
        self.pushes = 0
        """How many of the player's steps pushed something."""
        self.coins = 0
        self.switch_on = False
        self.pellets_left = 0 if "bait" in rules_off else level.pellets
        """None is unlimited."""
        self.outcome: Outcome | None = None
        self.cause = ""
        """What lost the game, in words, if it is known."""
        self.board = Board(level.width, level.height)
        self.board.unfixed = level.unfixed()
        self._reader = Reader(self.board, level, self.rules_off)
        self.board.heaped = None if Pellet in self._reader.taken_over else Pellet
        for piece in level.pieces():
            self.put(piece, piece.position)
        self.board.journal.clear()
        self._adopt(self._reader.read())
        self._turn_order = _by_token if level.has_words or Vole in level.kinds() else by_order
        self._snapshots = Snapshots(self.board)
        self.goal = Goal(self)
        self._last_player = next(iter(self.players), None) or Player()
        self._turn_began = self.mark()

    @property
    def status(self) -> Status:
        return self.outcome.status if self.outcome else Status.PLAYING

    @property
    def reading(self) -> list[Sentence]:
        """The sentences on the floor, in the reading order of each IS."""
        return self._reading.sentences

    @property
    def rulebook(self) -> Rulebook:
        return self.cast.rulebook

    @property
    def players(self) -> list[Entity]:
        """The pieces that obey the keys, in reading order. Words allow many, or none."""
        return self.in_turn_order(self.cast.players.pieces())

    @property
    def player(self) -> Entity:
        """The first of `players`. With none, the piece that was first when last asked."""
        self._last_player = next(iter(self.players), self._last_player)
        return self._last_player

    @property
    def actors(self) -> list[Entity]:
        """The pieces that move in the rodents' phase, in reading order."""
        return self.in_turn_order(self.cast.actors.pieces())

    @property
    def roamers(self) -> list[Entity]:
        """The pieces that move as hunters and voles do, in reading order."""
        return self.in_turn_order(self.cast.roamers.pieces())

    @property
    def bait(self) -> list[Entity]:
        """The pieces that lure rodents, in no order, with one standing for a heap of pellets."""
        if "bait" in self.rules_off:
            return []
        bait = self.cast.bait.pieces()
        for heap in self.board.heaps.values():
            bait.append(heap[0])
        return bait

    @property
    def rodents_left(self) -> int:
        return len(self.cast.rodents)

    @property
    def bare_pads(self) -> int:
        """How many pads have no box on them."""
        return self.goal.bare_pads(self)

    @property
    def lures(self) -> tuple[Position, ...]:
        """What hunters head for: every pellet, covered or not, or else the player."""
        at, bait = self.board.at, {piece.position for piece in self.bait}
        pieces = [piece for cell in bait for piece in at(cell) if self.traits(piece).lures_rodents]
        return tuple(piece.position for piece in sorted(pieces, key=by_order) or self.players)

    @property
    def sentences(self) -> list[str]:
        """The sentences in force, sorted, without repeats."""
        return sorted(set(map(str, self.reading)))

    def traits(self, piece: Entity) -> Traits:
        """Return a piece's traits as they are now: its own, or those that sentences give it."""
        return self.board.granted.get(type(piece), piece)

    def is_natural(self, piece: Entity) -> bool:
        """Does a piece follow its class's rule? It does unless a word has taken over its noun."""
        return type(piece) not in self.board.granted

    def having(self, trait: str) -> list[Entity]:
        """Return the pieces to which a sentence gives a trait, in no order."""
        having = self.cast.having
        return having[trait].pieces() if trait in having else []

    def in_turn_order(self, pieces: list[Entity]) -> list[Entity]:
        """Sort pieces into reading order. In one cell, with words or voles, tokens decide."""
        if len(pieces) > 1:
            pieces.sort(key=self._turn_order)
        return pieces

    def put(self, piece: Entity, position: Position) -> None:
        """Bring a new piece into play. One that words could set moving starts facing right."""
        if type(piece) in self._reader.taken_over:
            piece.facing = Direction.RIGHT
        self.board.add(piece, position)

    def play(self, action: Action | str) -> list[Event]:
        """Play one turn and return what happened. Actions after the end are ignored."""
        turn, board = Turn(self, _ACTIONS.get(action) or Action(action)), self.board
        board.journal.clear()
        revision, self._turn_began = board.revision, self.mark()
        if self.outcome:
            return []
        if self.pellets_left == 0 and turn.action is Action.DROP:
            return [Refused(self.player.position, "You have no pellet to drop.")]

        phases.move_players(turn)
        if self.has_words:
            phases.step_movers(turn)
            self._read(turn)
        phases.move_rodents(turn)
        if self.has_words:
            phases.remove_the_caught(turn)
            self._read(turn)
            phases.change_nouns(turn)
            phases.remove_by_traits(turn)
            self._read(turn)
        phases.update_pieces(turn)
        self.outcome = self.outcome or self.goal.judge(turn)

        if board.revision != revision or self._has_changed() or board.count(Wanderer):
            self.moves += 1
        return turn.events

    def play_all(self, actions: Iterable[Action | str]) -> list[Event]:
        """Play actions, or a string of their letters, and return all that happened."""
        return [event for action in actions for event in self.play(action)]

    def take_back(self) -> None:
        """Undo the last `play`, at the cost of what it changed. Only that one can be undone."""
        self.roll_back(self._turn_began)

    def mark(self) -> Mark:
        """Return the present moment of a turn, for `roll_back`."""
        return len(self.board.journal), self._counters(), self._reading

    def roll_back(self, mark: Mark) -> None:
        length, counters, reading = mark
        self.board.roll_back(length)
        if reading is not self._reading:
            self._adopt(reading)
        self._set_counters(counters)

    def capture(self) -> GameState:
        """Return the game as it stands, for `restore`."""
        return GameState(self._snapshots.take(), *self._counters())

    def restore(self, state: GameState) -> None:
        """Go to a state captured from any game of the same level."""
        self.board.journal.clear()
        self._snapshots.restore(state.pieces)
        if self.has_words and self._reader.is_outdated(self._reading, 0):
            self._adopt(self._reader.read())
        self.moves, self.pushes, self.coins = state.moves, state.pushes, state.coins
        self.switch_on, self.pellets_left = state.switch_on, state.pellets_left
        self.chance.state, self.outcome, self.cause = state.chance, state.outcome, state.cause
        self.board.journal.clear()
        self._turn_began = self.mark()

    def copy(self, *, rules_off: Collection[str] = ()) -> Game:
        """Return another game of this level, in the same state."""
        game = Game(self.level, rules_off=self.rules_off.union(rules_off))
        game.restore(self.capture())
        return game

    def _read(self, turn: Turn) -> None:
        """Read the sentences again if they may have changed, and report those that have."""
        before, read_up_to = self._reading, turn.read_up_to
        turn.read_up_to = len(self.board.journal)
        if read_up_to < turn.read_up_to and self._reader.is_outdated(before, read_up_to):
            self._adopt(self._reader.read())
            turn.events += changes_between(before, self._reading)

    def _adopt(self, reading: Reading) -> None:
        self._reading = reading
        self.cast = reading.cast
        self.board.granted = reading.cast.rulebook.granted

    def _counters(self) -> Counters:
        return (
            self.moves,
            self.pushes,
            self.coins,
            self.switch_on,
            self.pellets_left,
            self.chance.state,
            self.outcome,
            self.cause,
        )

    def _set_counters(self, counters: Counters) -> None:
        (
            self.moves,
            self.pushes,
            self.coins,
            self.switch_on,
            self.pellets_left,
            self.chance.state,
            self.outcome,
            self.cause,
        ) = counters

    def _has_changed(self) -> bool:
        """Has this turn, in which no piece moved, changed a counter or a piece's attribute?"""
        earliest = {id(change[0]): change for change in reversed(self.board.journal)}
        return self._counters() != self._turn_began[1] or any(
            vars(piece) != before for piece, _, before in earliest.values()
        )


def _by_token(piece: Entity) -> tuple[int | str, ...]:
    (x, y), facing = piece.position, piece.facing
    return y, x, piece.token, facing.dx, facing.dy
