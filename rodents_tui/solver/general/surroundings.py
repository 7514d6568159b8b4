"""A position on the core as bitboards of what the player would meet in each cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from rodents_tui.core import Direction, Entity, Game, GameState, Move, Turn
from rodents_tui.core.words.phases import destroyed
from rodents_tui.solver.bitboards import Grid

_HOOKS = "make_room", "on_bump", "on_arrival"


class Meeting(IntEnum):
    """What comes of the player's stepping into a kind of piece."""

    NOTHING = 0
    SOLID = 1
    FATAL = 2
    EVENTFUL = 3
    WINNING = 4
    PASSING = 5
    """It is a piece that moves by itself, so it may be gone by then."""


class Masks(NamedTuple):
    free: int
    eventful: int
    """Where a step does something: it pushes, unlocks, flips, collects or wins."""
    futile: int
    """Where a step is refused, or is death."""
    winning: int
    solid: int
    """The futile cells that nothing can be pushed into either."""
    places: Mapping[type[Entity], int]
    """The cells of each class of piece that is on the board and not fixed."""


class Surroundings:
    """Asks the core once for each kind of piece under each rulebook, and remembers."""

    def __init__(self, game: Game) -> None:
        self._game = game
        level, board = game.level, game.board
        self.grid = Grid(level.width, level.height)
        self.cells = {position: self.grid.number(position) for position in board.stacks}
        self.room = self.grid.cells_with(level.rows, set("".join(level.rows)))
        """Every cell but those of fixed, solid pieces."""
        for position, stack in board.stacks.items():
            if any(piece.solid and board.is_fixed(type(piece)) for piece in stack):
                self.room ^= 1 << self.cells[position]
        self._meetings: dict[object, dict[type[Entity], Meeting]] = defaultdict(dict)

    def masks(self, state: GameState) -> Masks:
        """Return the masks for the game's first player. `state` is the game as it stands."""
        game, cells = self._game, self.cells
        places: dict[type[Entity], int] = defaultdict(int)
        for kind, position, _, _ in state.pieces:
            places[kind] |= 1 << cells[position]
        player = game.player
        meetings, boards = self._meetings[game.rulebook, type(player)], [0] * len(Meeting)
        for kind, board in places.items():
            if kind is not type(player):
                if kind not in meetings:
                    meetings[kind] = self._meeting(player, kind())
                boards[meetings[kind]] |= board
        _, solid, fatal, eventful, winning, _ = boards
        eventful |= winning
        futile = (solid | fatal) & ~eventful
        free = self.room & ~(futile | eventful)
        return Masks(free, eventful, futile, winning, solid & futile, dict(places))

    def _meeting(self, player: Entity, piece: Entity) -> Meeting:
        game, kind = self._game, type(piece)
        move, rule = Move(Turn(game), player, Direction.RIGHT), game.rule_of(piece)
        traits = game.traits(piece)
        if game.rulebook.has(kind, "WIN"):
            return Meeting.WINNING
        if traits.roams or traits.is_player or game.rulebook.has(kind, "MOVE"):
            return Meeting.PASSING
        has_hook = any(getattr(kind, hook) is not getattr(Entity, hook) for hook in _HOOKS)
        if (
            traits.pushable
            or move.unlocks(piece)
            or (game.is_natural(piece) and (has_hook or piece.acts_when_asked))
        ):
            return Meeting.EVENTFUL
        victims = [victim for victim, _, _ in destroyed(game, [player, piece])]
        refusal = rule.refusal(move)
        if refusal:
            return Meeting.SOLID
        if any(victim is player for victim in victims):
            return Meeting.FATAL
        return Meeting.EVENTFUL if victims else Meeting.NOTHING
