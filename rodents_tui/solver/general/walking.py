"""Where the player can walk while nothing else moves.

Walking is then free, and can be undone. So a search need only know the region that the player can
reach, and try the steps out of it that do something: push, unlock, flip, collect or win.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum

from rodents_tui.core import Direction, Entity, Game, GameState, Move, Position, Turn
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.phases import destroyed
from rodents_tui.solver.packed.grid import Grid, cells, shift

_HOOKS = "make_room", "on_bump"


class Meeting(IntEnum):
    """What comes of the player's stepping into a kind of piece."""

    NOTHING = 0
    FUTILE = 1
    """The step is refused, or it is death."""
    WORTH_TRYING = 2


class Walking:
    """Answers for one game, as it stands when it is asked."""

    def __init__(self, game: Game) -> None:
        self._game = game
        level, board = game.level, game.board
        self._grid = grid = Grid(level.width, level.height)
        self._positions = {grid.cell(position): position for position in board.stacks}
        self._cells = {position: cell for cell, position in self._positions.items()}
        self._room = grid.board(level.rows, set("".join(level.rows)))
        self._fixed: dict[type[Entity], int] = defaultdict(int)
        for position, stack in board.stacks.items():
            for kind in filter(board.is_fixed, map(type, stack)):
                self._fixed[kind] |= 1 << self._cells[position]
        # A dropped pellet may make the player MOVE, and then the way they face would matter.
        may_face = level.pellets != 0 and any(text == "MOVE" for _, text in level.words())
        self._is_possible = level.kinds() <= BUILT_IN and not may_face
        self._meetings: dict[object, dict[type[Entity], Meeting]] = defaultdict(dict)

    def is_free(self) -> bool:
        """Is there one player, and does nothing happen unless that player makes it?"""
        game = self._game
        if not self._is_possible or len(game.cast.players) != 1 or game.actors:
            return False
        before = game.moves
        game.play("w")
        is_still = game.moves == before
        game.take_back()
        return is_still

    def survey(self, state: GameState) -> tuple[int, Iterator[tuple[Position, str]]]:
        """Return the region that the player can walk to, and each cell and action worth trying."""
        free, targets = self._masks(state)
        region = self._grid.flood(1 << self._cells[self._game.player.position], free)
        return region, self._exits(region, targets)

    def route(self, state: GameState, goal: Position) -> str:
        """Return the fewest steps to a cell of the region."""
        grid, (free, _) = self._grid, self._masks(state)
        here, rings = 1 << self._cells[self._game.player.position], [1 << self._cells[goal]]
        while not rings[-1] & here:
            rings.append(rings[-1] | grid.around(rings[-1]) & free)
        moves = ""
        for ring in reversed(rings[:-1]):
            action, step = next(each for each in grid.steps.items() if shift(here, each[1]) & ring)
            here, moves = shift(here, step), moves + action
        return moves

    def _exits(self, region: int, targets: int) -> Iterator[tuple[Position, str]]:
        for action, step in self._grid.steps.items():
            for cell in cells(region & shift(targets, -step)):
                yield self._positions[cell], action
        if self._game.pellets_left != 0:
            yield from ((self._positions[cell], "p") for cell in cells(region))

    def _masks(self, state: GameState) -> tuple[int, int]:
        """Return the cells that the player can walk through, and those worth stepping into."""
        game, places = self._game, self._fixed.copy()
        for kind, position, _, _ in state.pieces:
            places[kind] |= 1 << self._cells[position]
        player = game.player
        meetings, masks = self._meetings[game.rulebook, type(player)], [0, 0, 0]
        del places[type(player)]
        for kind, board in places.items():
            if kind not in meetings:
                meetings[kind] = self._meeting(player, kind())
            masks[meetings[kind]] |= board
        targets = masks[Meeting.WORTH_TRYING]
        return self._room & ~(masks[Meeting.FUTILE] | targets), targets

    def _meeting(self, player: Entity, piece: Entity) -> Meeting:
        game, kind = self._game, type(piece)
        move, given = Move(Turn(game), player, Direction.RIGHT), game.board.granted.get(kind)
        has_hook = any(getattr(kind, hook) is not getattr(Entity, hook) for hook in _HOOKS)
        if (
            game.traits(piece).pushable
            or move.unlocks(piece)
            or game.rulebook.has(kind, "WIN")
            or (has_hook and not given)
        ):
            return Meeting.WORTH_TRYING
        victims = [victim for victim, _, _ in destroyed(game, [player, piece])]
        refusal = given.refusal_for(piece, move) if given else piece.refusal(move)
        if refusal or any(victim is player for victim in victims):
            return Meeting.FUTILE
        return Meeting.WORTH_TRYING if victims else Meeting.NOTHING
