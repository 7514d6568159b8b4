"""One play of a level: its state, the order of a turn, and going back."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, cast

from rodents_tui.core import guard, legacy
from rodents_tui.core.board import Board, by_order
from rodents_tui.core.chance import Chance
from rodents_tui.core.characters import Player, Vole, Wanderer
from rodents_tui.core.entity import Entity, IllegalValueError, PieceState, Updatable
from rodents_tui.core.events import Blocked, Corrected, Event, Moved, Outcome, Refused, Status
from rodents_tui.core.geometry import Position
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.level import Level, LevelError
from rodents_tui.core.rule import Rule, Traits
from rodents_tui.core.ruleset import Roles, Ruleset
from rodents_tui.core.snapshots import Snapshots
from rodents_tui.core.turn import RODENTS, UPDATES, Action, Turn
from rodents_tui.core.words.rules import NO_RULES, Rulebook
from rodents_tui.core.words.ruleset import WordRuleset
from rodents_tui.core.words.sentences import Sentence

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
Moment = tuple[int, Counters, object]
"""A moment in the present turn: the length of the board's journal, and all that is not in it."""


class Game:
    """One play of a level. `play` is the place to start reading.

    Wanderers draw on `seed`, or else the level's seed, or else 0: the core has no chance of its
    own. `rules_off` is for the audit. Raises `LevelError` if the level is unplayable.
    """

    roles: Roles
    """Which pieces are the player's, which are rodents, and so on."""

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
        self.turn = Turn(self)
        """The turn that is being played, or that was played last."""
        self.board = Board(level.width, level.height)
        self.board.unfixed = level.unfixed()
        self._words = WordRuleset(self) if level.has_words else None
        self.ruleset = self._words or Ruleset(self)
        for piece in level.pieces():
            self.put(piece, piece.position)
        self.board.journal.clear()
        self._turn_order = _by_token if level.has_words or Vole in level.kinds() else by_order
        self.goal = self.ruleset.start()
        self._snapshots = Snapshots(self.board)
        self._last_player = next(iter(self.players), None) or Player()
        self._turn_began = self.mark()

    # Playing a turn:

    def play(self, action: Action | str) -> list[Event]:
        """Play one turn and return what happened. Actions after the end are ignored.

        >>> [type(event).__name__ for event in Game(Level.from_map("PB.")).play("r")]
        ['Moved', 'Moved']
        """
        turn = self.turn = Turn(self, _ACTIONS.get(action) or Action(action))
        self.board.journal.clear()
        self._turn_began = self.mark()
        if self.outcome:
            return []
        if turn.action is Action.DROP and (reason := self.ruleset.refusal(turn.action)):
            return [Refused(self.player.position, reason)]

        revision = self.board.revision
        try:
            self.move_players(turn)
            self.ruleset.after_players(turn)
            self._move_rodents(turn)
            self.ruleset.after_rodents(turn)
            self._update_pieces(turn)
        except Exception:
            self.take_back()  # A piece from another package has failed. Leave no half a turn.
            raise
        self.outcome = self.outcome or self.goal.judge(turn)

        # A turn that changes nothing, such as a bump into a wall in Sokoban, is not a move.
        if self.board.revision != revision or self._has_changed() or self.board.count(Wanderer):
            self.moves += 1
        return turn.events

    def play_all(self, actions: Iterable[Action | str]) -> list[Event]:
        """Play actions, or a string of their letters, and return all that happened."""
        return [event for action in actions for event in self.play(action)]

    def move_players(self, turn: Turn) -> None:
        """The first phase: the player acts. Only words can give the player several pieces."""
        players = self.players
        are_several = len(players) > 1
        if are_several and (way := turn.action.direction):
            # The one furthest along that way goes first, so that it does not block the rest.
            players.sort(key=lambda each: -each.position.x * way.dx - each.position.y * way.dy)
        for piece in players:
            if piece in self.board:
                self._let_act(piece, turn, "move", self.ruleset.move)
        if are_several and any(isinstance(event, Moved) for event in turn.events):
            turn.events[:] = [event for event in turn.events if not isinstance(event, Blocked)]

    def _move_rodents(self, turn: Turn) -> None:
        """The second phase: the rodents move, in the reading order of where they start.

        The `actors` are the rodents, and anything else with a move of its own. Pellets stay.
        """
        actors = self.actors
        if not actors:
            return
        turn.phase = RODENTS
        turn.note_targets()
        for piece in actors:
            if piece in self.board:
                self._let_act(piece, turn, "move", self.ruleset.move)

    def _update_pieces(self, turn: Turn) -> None:
        """The third phase: each switch, compactor or other updatable piece updates."""
        pieces = self.roles.updatable.pieces()
        if not pieces:
            return
        turn.phase = UPDATES
        for piece in sorted(pieces, key=by_order):
            self._let_act(piece, turn, "update", _update)
        self.ruleset.after_updates(turn)

    def _let_act(
        self, piece: Entity, turn: Turn, hook: str, act: Callable[[Entity, Turn], None]
    ) -> None:
        if type(piece) in BUILT_IN:
            act(piece, turn)
        else:
            guard.act_or_undo(piece, turn, hook, act)

    def _has_changed(self) -> bool:
        """Has this turn, in which no piece moved, changed a counter or a piece's attribute?"""
        _, counters, _ = self._turn_began
        if self._counters() != counters:
            return True
        earliest = {id(piece): (piece, before) for piece, _, before in reversed(self.board.journal)}
        return any(vars(piece) != before for piece, before in earliest.values())

    # The pieces and their rules:

    def rule_of(self, piece: Entity) -> Rule:
        """Return the rule that a piece follows now. In both course games, it is the piece itself.

        Words or the audit may have replaced it. A piece from another package follows its own
        rule behind a guard, or behind the adapter if it is written in the older way.
        """
        kind = type(piece)
        if kind in self.board.replaced_rules:
            return self.board.replaced_rules[kind]
        if kind in BUILT_IN:
            return piece
        return cast(Rule, legacy.Adapter(piece) if kind.acts_when_asked else guard.Guarded(piece))

    def traits(self, piece: Entity) -> Traits:
        """Return a piece's traits as they are now: its own, or those that sentences give it."""
        return self.board.replaced_rules.get(type(piece), piece)

    def is_natural(self, piece: Entity) -> bool:
        """Does a piece follow its class's rule? Words or the audit may have replaced that."""
        return type(piece) not in self.board.replaced_rules

    def put(self, piece: Entity, position: Position) -> None:
        """Bring a new piece into play."""
        self.ruleset.set_up(piece)
        self.board.add(piece, position)

    def in_turn_order(self, pieces: list[Entity]) -> list[Entity]:
        """Sort pieces into reading order. In one cell, with words or voles, tokens decide."""
        if len(pieces) > 1:
            pieces.sort(key=self._turn_order)
        return pieces

    # How the game stands:

    @property
    def status(self) -> Status:
        return self.outcome.status if self.outcome else Status.PLAYING

    @property
    def players(self) -> list[Entity]:
        """The pieces that obey the keys, in reading order. Words allow many, or none."""
        return self.in_turn_order(self.roles.players.pieces())

    @property
    def player(self) -> Entity:
        """The first of `players`. With none, the piece that was first when last asked."""
        self._last_player = next(iter(self.players), self._last_player)
        return self._last_player

    @property
    def actors(self) -> list[Entity]:
        """The pieces that move in the rodents' phase, in reading order."""
        return self.in_turn_order(self.roles.actors.pieces())

    @property
    def roamers(self) -> list[Entity]:
        """The pieces that move as hunters and voles do, in reading order."""
        return self.in_turn_order(self.roles.roamers.pieces())

    @property
    def bait(self) -> list[Entity]:
        """The pieces that lure rodents, in no order, with one standing for a heap of pellets."""
        if "bait" in self.rules_off:
            return []
        bait = self.roles.bait.pieces()
        for heap in self.board.heaps.values():
            bait.append(heap[0])
        return bait

    @property
    def lures(self) -> tuple[Position, ...]:
        """What hunters head for: every pellet, covered or not, or else the player."""
        cells = {piece.position for piece in self.bait}
        there = [piece for cell in cells for piece in self.board.at(cell)]
        bait = [piece for piece in there if self.rule_of(piece).lures_rodents]
        return tuple(piece.position for piece in sorted(bait, key=by_order) or self.players)

    @property
    def rodents_left(self) -> int:
        return len(self.roles.rodents)

    @property
    def bare_pads(self) -> int:
        """How many pads have no box on them."""
        return self.goal.bare_pads(self)

    # The words, if the level has any:

    @property
    def reading(self) -> list[Sentence]:
        """The sentences on the floor, in the reading order of each verb."""
        return self._words.reading.sentences if self._words else []

    @property
    def sentences(self) -> list[str]:
        """The sentences in force, sorted, without repeats."""
        return sorted(set(map(str, self.reading)))

    @property
    def rulebook(self) -> Rulebook:
        """What the sentences mean."""
        return self._words.rulebook if self._words else NO_RULES

    def having(self, trait: str) -> list[Entity]:
        """Return the pieces to which a sentence gives a trait, in no order."""
        return self._words.having(trait) if self._words else []

    # Going back:

    def take_back(self) -> None:
        """Undo the last `play`, at the cost of what it changed. Only that one can be undone."""
        self.roll_back(self._turn_began)

    def mark(self) -> Moment:
        """Return the present moment of a turn, for `roll_back`."""
        return len(self.board.journal), self._counters(), self.ruleset.reading

    def roll_back(self, mark: Moment) -> None:
        """Undo all that has changed since a `mark` of the present turn."""
        length, counters, reading = mark
        self.board.roll_back(length)
        if reading is not self.ruleset.reading:
            self.ruleset.adopt(reading)
        self._set_counters(counters)

    def capture(self) -> GameState:
        """Return the game as it stands, for `restore`."""
        return GameState(self._snapshots.take(), *self._counters())

    def restore(self, state: GameState) -> None:
        """Go to a state captured from any game of the same level."""
        self.board.journal.clear()
        self._snapshots.restore(state.pieces)
        self.ruleset.catch_up()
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

    def __getstate__(self) -> dict[str, Any]:
        """Return what `copy` and `pickle` keep. The board tracks pieces by identity, so a copy
        is not taken field by field: it is a new game, restored to the same state."""
        own = vars(Game(Level(("P",))))
        added = {name: value for name, value in vars(self).items() if name not in own}
        return {"game": (self.level, self.rules_off, self.capture()), "added": added}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        level, rules_off, state = kept["game"]
        Game.__init__(self, level, rules_off=rules_off)
        self.restore(state)
        vars(self).update(kept["added"])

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


def _update(piece: Entity, turn: Turn) -> None:
    """Update one piece. If it finds an illegal value, it is corrected, and the game goes on."""
    assert isinstance(piece, Updatable)
    try:
        piece.update(turn.game)
    except IllegalValueError as error:
        with guard.blaming(piece, "value_correction"):
            piece.value_correction()
        value = getattr(piece, error.attribute, "a legal value")
        message = f"{piece.name.capitalize()} at {piece.position}: {error} was reset to {value}"
        turn.events.append(Corrected(piece.position, message))


def _by_token(piece: Entity) -> tuple[int | str, ...]:
    (x, y), facing = piece.position, piece.facing
    return y, x, piece.token, facing.dx, facing.dy
