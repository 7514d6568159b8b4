"""Where the player can walk while nothing else moves.

Walking is then free, and can be undone. So a search need only know the region that the player can
reach, and try the steps out of it that do something: push, unlock, flip, collect or win.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from rodents_tui.core import Direction, Entity, Game, GameState, Move, Position, Turn, Word
from rodents_tui.core.words.phases import destroyed
from rodents_tui.solver.bitboards import Cells, Grid, each_cell, shift
from rodents_tui.solver.general.shortcuts import allows_shortcuts, words_read_facing

_HOOKS = "make_room", "on_bump", "on_arrival"


class _Meeting(Enum):
    """What comes of the player's stepping into a kind of piece."""

    NOTHING = auto()
    """Also for a piece that moves by itself, since it may be gone by then."""
    SOLID = auto()
    FATAL = auto()
    EVENTFUL = auto()
    WINNING = auto()


class Masks(NamedTuple):
    """One position, as bitboards of what the player would meet in each cell."""

    free: Cells
    eventful: Cells
    """Where a step does something: it pushes, unlocks, flips, collects or wins."""
    futile: Cells
    """Where a step is refused, or is death."""
    winning: Cells
    solid: Cells
    """The futile cells that nothing can be pushed into either."""
    places: Mapping[type[Entity], Cells]
    """The cells of each class of piece that is on the board and not fixed."""


def open_cells(game: Game, grid: Grid) -> Cells:
    """Return every cell of a game but those of fixed, solid pieces."""
    rows, board = game.level.rows, game.board
    cells = grid.cells_with(rows, set("".join(rows)))
    for position, stack in board.stacks.items():
        if any(piece.solid and board.is_fixed(type(piece)) for piece in stack):
            cells ^= 1 << grid.number(position)
    return cells


class Walking:
    """Answers for the first player of one game, as that game stands when it is asked."""

    def __init__(self, game: Game) -> None:
        level = game.level
        self._game = game
        self.grid = Grid(level.width, level.height)
        self.numbers = {position: self.grid.number(position) for position in game.board.stacks}
        self.room = open_cells(game, self.grid)
        self._positions = {cell: position for position, cell in self.numbers.items()}
        self._meetings: dict[object, dict[type[Entity], _Meeting]] = defaultdict(dict)
        """The core is asked once for each kind of piece under each rulebook."""
        # A dropped pellet may make the player MOVE, and then the way they face would matter.
        may_face = level.pellets != 0 and words_read_facing(level)
        self._may_merge = allows_shortcuts(level) and not may_face

    def is_free(self) -> bool:
        """Is there one player, and does nothing happen unless that player makes it?"""
        game = self._game
        if not self._may_merge or len(game.roles.players) != 1:
            return False
        if game.roles.actors or game.having("MOVE") or (game.goal.pads and game.player.covers_pads):
            return False
        before = game.moves
        game.play("w")
        is_still = game.moves == before
        game.take_back()
        return is_still

    def masks(self, state: GameState) -> Masks:
        """Return what the player would meet. `state` is the game as it stands."""
        game = self._game
        places: dict[type[Entity], Cells] = defaultdict(int)
        for kind, position, _, _ in state.pieces:
            places[kind] |= 1 << self.numbers[position]
        player = game.player
        meetings = self._meetings[game.rulebook, type(player)]
        solid = fatal = eventful = winning = 0
        for kind, cells in places.items():
            if kind is type(player):
                continue
            if kind not in meetings:
                meetings[kind] = self._meeting(player, kind())
            match meetings[kind]:
                case _Meeting.SOLID:
                    solid |= cells
                case _Meeting.FATAL:
                    fatal |= cells
                case _Meeting.EVENTFUL:
                    eventful |= cells
                case _Meeting.WINNING:
                    winning |= cells
        eventful |= winning
        futile = (solid | fatal) & ~eventful
        free = self.room & ~(futile | eventful)
        return Masks(free, eventful, futile, winning, solid & futile, dict(places))

    def region(self, masks: Masks) -> Cells:
        """Return the cells that the player can walk to."""
        return self.grid.flood(1 << self.numbers[self._game.player.position], masks.free)

    def exits(self, region: Cells, masks: Masks) -> Iterator[tuple[Position, str]]:
        """Yield each cell of a region and action there that is worth trying."""
        for action, step in self.grid.step_of.items():
            worth_entering = masks.eventful & ~self._jammed(masks, step)
            for cell in each_cell(region & shift(worth_entering, -step)):
                yield self._positions[cell], action
        if self._game.pellets_left != 0:
            for cell in each_cell(region):
                yield self._positions[cell], "p"

    def route(self, masks: Masks, goal: Position) -> str:
        """Return the fewest steps to a cell of the region."""
        here = self.numbers[self._game.player.position]
        return self.grid.walk(here, self.numbers[goal], masks.free | 1 << here)

    def _jammed(self, masks: Masks, step: int) -> Cells:
        """Return the cells that begin a row of nothing but words, which ends at a wall."""
        words = masks.places.get(Word, 0)
        for kind, cells in masks.places.items():
            if kind is not Word:
                words &= ~cells
        jammed = words & ~shift(self.room & ~masks.solid, -step)
        while True:
            longer = jammed | words & shift(jammed, -step)
            if longer == jammed:
                return jammed
            jammed = longer

    def _meeting(self, player: Entity, piece: Entity) -> _Meeting:
        game, kind = self._game, type(piece)
        move = Move(Turn(game), player, Direction.RIGHT)
        traits = game.traits(piece)
        if game.rulebook.has(kind, "WIN"):
            return _Meeting.WINNING
        if traits.roams or traits.is_player or game.rulebook.has(kind, "MOVE"):
            return _Meeting.NOTHING
        has_hook = any(getattr(kind, hook) is not getattr(Entity, hook) for hook in _HOOKS)
        acts = game.is_natural(piece) and (has_hook or piece.acts_when_asked)
        if acts or traits.pushable or move.unlocks(piece):
            return _Meeting.EVENTFUL
        victims = [victim for victim, _, _ in destroyed(game, [player, piece])]
        if game.rule_of(piece).refusal(move):
            return _Meeting.SOLID
        if any(victim is player for victim in victims):
            return _Meeting.FATAL
        return _Meeting.EVENTFUL if victims else _Meeting.NOTHING
