"""One turn: the action that the player chose, and what the pieces share while it is played."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rodents_tui.core.entity import Entity
from rodents_tui.core.events import Event, Killed
from rodents_tui.core.geometry import Direction, Position, Targets

if TYPE_CHECKING:
    from rodents_tui.core.game import Game, Moment
    from rodents_tui.core.move import Move

PLAYERS, MOVERS, RODENTS, UPDATES = "players", "movers", "rodents", "updates"
"""The phases of a turn in which pieces can move."""

_NOWHERE = Targets()
_MOST_ARRIVALS = 100_000
"""Where a chain of arrivals is cut off, should pieces send a mover round in a circle."""


class Action(StrEnum):
    """What the player does with a turn. Its value is its letter in a move string."""

    UP = "u"
    DOWN = "d"
    LEFT = "l"
    RIGHT = "r"
    DROP = "p"
    WAIT = "w"

    @property
    def direction(self) -> Direction | None:
        """The way this action steps, or None if the player stays."""
        return _STEPS.get(self)


_STEPS = {"u": Direction.UP, "d": Direction.DOWN, "l": Direction.LEFT, "r": Direction.RIGHT}


class Checkpoint(NamedTuple):
    """A moment within a turn, to which `Turn.roll_back` can return."""

    game: Moment
    events: int
    arrivals: int
    lost_a_player: bool


@dataclass
class Turn:
    """What the pieces share while one turn is played."""

    game: Game
    action: Action = Action.WAIT
    events: list[Event] = field(default_factory=list)
    lures: tuple[Position, ...] = ()
    """What hunters choose their targets from, fixed as the rodents' phase begins."""

    phase: str = field(default=PLAYERS, init=False)
    bait: dict[int, Position] = field(default_factory=dict, init=False)
    """Where the bait was as that phase began, by the identity of each piece or heap."""
    bait_cells: Targets = field(default=_NOWHERE, init=False)
    player_cells: Targets = field(default=_NOWHERE, init=False)
    """Where each of the player's pieces was."""
    read_up_to: int = field(default=0, init=False)
    """In a word level, how long the board's journal was when the sentences were last read."""
    lost_a_player: bool = field(default=False, init=False)
    arrivals: list[tuple[Entity, Move]] = field(default_factory=list, init=False)
    """Each piece that is to be told of a mover's arrival, with that move."""
    is_telling_arrivals: bool = field(default=False, init=False)

    def note_targets(self) -> None:
        """Fix what the rodents head for and flee from, so that all of them see the same."""
        game = self.game
        self.player_cells = Targets([piece.position for piece in game.roles.players.pieces()])
        if bait := game.bait:
            self.bait = {id(piece): piece.position for piece in bait}
            self.bait_cells = Targets(sorted(self.bait.values(), key=_reading_order))
        self.lures = self.bait_cells or self.player_cells
        game.ruleset.note_targets()

    def remove(self, piece: Entity) -> None:
        """Take a piece out of play. If it was the player's last, the game is lost."""
        if self.game.rule_of(piece).is_player:
            self.lost_a_player = True
        self.game.board.remove(piece)

    def kill(self, victim: Entity, killer: Entity, source: Position | None = None) -> None:
        """Kill one of the player's pieces, naming the piece that did it, and where from."""
        victim.alive = False
        self.events.append(Killed(victim.position, type(killer), source or killer.position))

    def tell_arrivals(self) -> None:
        """Call the waiting `on_arrival` hooks.

        A hook may make another move, as ice does. That move's arrivals join the same queue, so a
        long slide is a loop here, and not a recursion.
        """
        if self.is_telling_arrivals:
            return
        self.is_telling_arrivals = True
        board = self.game.board
        try:
            for piece, move in islice(self.arrivals, _MOST_ARRIVALS):
                # An earlier hook may have taken either of the two away.
                if piece in board and move.mover in board and move.mover.position == piece.position:
                    self.game.rule_of(piece).on_arrival(move)
        finally:
            self.arrivals.clear()
            self.is_telling_arrivals = False

    def checkpoint(self) -> Checkpoint:
        """Return the present moment, for `roll_back`."""
        events, arrivals = len(self.events), len(self.arrivals)
        return Checkpoint(self.game.mark(), events, arrivals, self.lost_a_player)

    def roll_back(self, checkpoint: Checkpoint) -> None:
        """Undo all that has happened since a checkpoint, and forget its events."""
        self.game.roll_back(checkpoint.game)
        del self.events[checkpoint.events :]
        del self.arrivals[checkpoint.arrivals :]
        self.lost_a_player = checkpoint.lost_a_player


def _reading_order(cell: Position) -> tuple[int, int]:
    return cell.y, cell.x
