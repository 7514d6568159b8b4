"""A turn in progress: what the pieces share while it is played."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING

from rodents_tui.core.action import Action
from rodents_tui.core.entity import Entity
from rodents_tui.core.events import Event, Killed
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.targets import Targets

if TYPE_CHECKING:
    from rodents_tui.core.game import Game
    from rodents_tui.core.move import Move

PLAYERS, MOVERS, RODENTS = "players", "movers", "rodents"
"""The phases in which pieces take steps of their own."""

_NOWHERE = Targets()
_reading_order = itemgetter(1, 0)
_position = attrgetter("position")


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
    """How long the board's journal was when the sentences were last read."""
    lost_a_player: bool = field(default=False, init=False)
    arrivals: list[tuple[Entity, Move]] = field(default_factory=list, init=False)
    """Each piece that is to be told of a mover's arrival, with that move."""
    is_telling_arrivals: bool = field(default=False, init=False)
    jams: dict[tuple[Position, Direction], tuple[object, str]] = field(
        default_factory=dict, init=False
    )
    """The loads found unable to go a way: how the game stood then, and the reason."""

    def note_targets(self) -> None:
        """Fix what the rodents head for and flee from."""
        for piece in self.game.bait:
            self.bait[id(piece)] = piece.position
        self.player_cells = Targets(map(_position, self.game.cast.players.pieces()))
        self.bait_cells = Targets(sorted(self.bait.values(), key=_reading_order))
        self.lures = self.bait_cells or self.player_cells

    def remove(self, piece: Entity) -> None:
        """Take a piece out of play. If it was the last that is YOU, the game is lost."""
        self.lost_a_player |= self.game.traits(piece).is_player
        self.game.board.remove(piece)

    def kill(self, victim: Entity, killer: Entity, source: Position | None = None) -> None:
        """Kill one of the player's pieces, naming the piece that did it, and where from."""
        victim.alive = False
        self.events.append(Killed(victim.position, type(killer), source or killer.position))
