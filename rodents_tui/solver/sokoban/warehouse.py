"""A game of plain Sokoban, packed into sets of cells."""

from __future__ import annotations

from dataclasses import dataclass

from rodents_tui.core import Box, Game, Level, Pad, Player, Position, Void, Wall
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban.grid import Cells, FloorGrid

_PLAIN = {Wall, Void, Box, Pad, Player}


def is_plain(level: Level) -> bool:
    """Is this plain Sokoban: a push limit of 1, and only walls, plain boxes, pads and a player?

    The odd cases count too, and are answered as the core would play them. The edge of the
    map is a wall. Boxes beyond the number of pads may end anywhere. Too few boxes, or no
    pad, cannot be won. A level that starts with every pad covered needs a push. Pellets
    the player carries or has dropped change nothing, since there is no one to eat them.
    """
    return level.push_limit == 1 and not level.has_words and level.kinds() <= _PLAIN


@dataclass(frozen=True)
class Warehouse:
    """A position, less whatever is walled off from the player and so can never change."""

    grid: FloorGrid
    pads: Cells
    boxes: Cells
    player: int

    @property
    def spare(self) -> int:
        """How many boxes need no pad."""
        return self.boxes.bit_count() - self.pads.bit_count()

    @property
    def reach(self) -> Cells:
        """The cells that the player can walk to."""
        return self.grid.flood(1 << self.player, self.grid.floor ^ self.boxes)

    @classmethod
    def of(cls, game: Game, budget: Budget) -> Warehouse | None:
        """Return the game's position, or None if counting its boxes shows it cannot be won."""
        level = game.level
        width = level.width + 1
        first = width + 1  # The top left cell. The solid cells round the map have numbers too.

        def number(position: Position) -> int:
            return first + position.y * width + position.x

        def cells_with(*kinds: type) -> Cells:
            digits = {
                ord(symbol): "01"[any(kind in pieces for kind in kinds)]
                for symbol, pieces in level.legend.items()
            }
            return int("0".join([row.translate(digits) for row in level.rows])[::-1], 2) << first

        on_map = int("0".join(["1" * level.width] * level.height), 2) << first
        pads = cells_with(Pad)
        boxes = sum(1 << number(box.position) for box in game.board.find(Box))
        player = number(game.player.position)
        whole = FloorGrid(on_map & ~cells_with(Wall, Void), width, budget)
        floor = whole.flood(1 << player, whole.floor)
        if not pads or pads & ~floor & ~boxes:
            return None
        warehouse = cls(FloorGrid(floor, width, budget), pads & floor, boxes & floor, player)
        return warehouse if warehouse.boxes and warehouse.spare >= 0 else None
