"""What the next turn will bring, found by playing it on a copy of the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rodents_tui.core.characters import CHANCE, Wanderer
from rodents_tui.core.entity import Entity
from rodents_tui.core.events import Compacted, Event, Moved, Status, Unlocked
from rodents_tui.core.game import Game, GameState
from rodents_tui.core.geometry import Position, Targets
from rodents_tui.core.guard import fault_of
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.steering import FRIGHT, Aim
from rodents_tui.core.turn import Action, Turn
from rodents_tui.core.words.rules import WordRule

# The player moves one cell and a hunter one, so a hunter farther than this is no threat yet.
_STRIKING_DISTANCE = 2


class Shift(NamedTuple):
    """A piece of the game as it stands, and the cell that it is about to go to."""

    piece: Entity
    target: Position


class Intent(NamedTuple):
    """What one roamer will do."""

    piece: Entity
    aim: Aim | None
    """What it is heading for or fleeing from. With None it rests."""
    is_stuck: bool
    """Has it somewhere to go, and no step that works?"""


class Forecast(NamedTuple):
    """What happens if the player stays put. Wanderers are taken to stay too."""

    shifts: list[Shift]
    """Every piece that steps or is pushed."""
    intents: list[Intent]


class _Trial(NamedTuple):
    """What came of playing one action on the copy."""

    events: list[Event]
    is_fatal: bool


class Foresight:
    """Looks one turn ahead in one game, which it never touches. Keep it from turn to turn, since
    its copy of the game then costs only what has changed, and no action is tried twice."""

    def __init__(self, game: Game) -> None:
        self._game = game
        kinds = game.level.kinds()
        self._is_simple = not game.has_words and kinds <= BUILT_IN
        """Can only a rodent's own step kill, and only a rodent move by itself?"""
        self._state: GameState | None = None
        self._trials: dict[Action, _Trial] = {}
        """The actions tried so far from that state."""

    def fatal_actions(self) -> set[Action]:
        """Return the actions that would lose the game in this same turn, chance apart."""
        game = self._game
        if game.outcome or (self._is_simple and not self._is_hunter_near()):
            return set()
        self._catch_up()
        return {action for action in Action if self._try(action).is_fatal}

    def forecast(self) -> Forecast:
        game = self._game
        roamers = game.roamers
        if game.outcome or (self._is_simple and not roamers):
            return Forecast([], [])
        self._catch_up()
        moved = moved_pieces(game, self._try(Action.WAIT).events)
        moving = {id(piece): Shift(piece, event.position) for event, piece in moved}
        turn = Turn(game)
        turn.note_targets()
        intents = []
        for piece in roamers:
            aim = game.ruleset.aim_of(piece, turn)
            is_stuck = bool(aim and aim.ways(piece.position)) and id(piece) not in moving
            intents.append(Intent(piece, aim, is_stuck))
        return Forecast(list(moving.values()), intents)

    @cached_property
    def _copy(self) -> Game:
        return self._game.copy(rules_off=[CHANCE])

    def _catch_up(self) -> None:
        if (state := self._game.capture()) != self._state:
            self._copy.restore(state)
            self._state, self._trials = state, {}

    def _try(self, action: Action) -> _Trial:
        if action not in self._trials:
            try:
                events = self._copy.play(action)
            except Exception as error:
                if not fault_of(error):
                    raise
                events = []  # The player hears of it on trying that action for real.
            self._trials[action] = _Trial(events, self._copy.status is Status.LOST)
            self._copy.take_back()
        return self._trials[action]

    def _is_hunter_near(self) -> bool:
        hunters = Targets(piece.position for piece in self._game.roamers)
        return bool(hunters.within(self._game.player.position, _STRIKING_DISTANCE))


def fatal_actions(game: Game) -> set[Action]:
    """Ask a `Foresight` just once."""
    return Foresight(game).fatal_actions()


def wanderer_reach(game: Game) -> set[Position]:
    """Return every cell where a wanderer could end the next turn, as the board stands."""
    return set(filter(game.board.is_open, _around(game.board.find(Wanderer), 1)))


def fright_range(game: Game) -> set[Position]:
    """Return every cell from which the player would frighten a roamer."""
    kinds = {type(piece) for piece in game.players}
    fearful = []
    for piece in game.roamers:
        rule = game.rule_of(piece)
        if rule.fears_players or (isinstance(rule, WordRule) and rule.fears & kinds):
            fearful.append(piece)
    return set(filter(game.board.in_bounds, _around(fearful, FRIGHT)))


def _around(pieces: Sequence[Entity], reach: int) -> Iterator[Position]:
    span, cells = range(-reach, reach + 1), {piece.position for piece in pieces}
    return map(Position._make, {(x + dx, y + dy) for x, y in cells for dx in span for dy in span})


def moved_pieces(
    game: Game, events: Sequence[Event]
) -> Iterator[tuple[Moved | Compacted | Unlocked, Entity]]:
    """Yield each event in which a piece leaves a cell, with that piece. The game must stand as it
    did before those events."""
    places: dict[Position, list[Entity]] = {}
    for event in events:
        if not isinstance(event, Moved | Compacted | Unlocked):
            continue
        for cell in event.source, event.position:
            places.setdefault(cell, list(game.board.at(cell)))
        there = places[event.source]
        for index, piece in enumerate(there):
            traits = game.rule_of(piece)
            if isinstance(event, Unlocked):
                is_it = traits.opens_doors or traits.opened_by_keys
            else:
                is_it = type(piece) is event.kind
            if is_it:
                places[event.position].append(there.pop(index))
                yield event, piece
                break
