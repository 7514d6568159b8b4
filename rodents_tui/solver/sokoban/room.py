"""A game of plain Sokoban, packed into sets of cells."""

from __future__ import annotations

from dataclasses import dataclass

from rodents_tui.core import Box, Game, Pad, Player, Void, Wall
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sokoban.grid import Cells, Grid

_PLAIN = {Wall, Void, Box, Pad, Player}


def applies(game: Game) -> bool:
    """Is this plain Sokoban: a push limit of 1, and only walls, plain boxes, pads and a player?

    The odd cases count too, and are answered as the core would play them. The edge of the
    map is a wall. Boxes beyond the number of pads may end anywhere. Too few boxes, or no
    pad, cannot be won. A level that starts with every pad covered needs a push. Pellets
    the player carries or has dropped change nothing, since there is no one to eat them.
    """
    level = game.level
    symbols = set("".join(level.rows))
    return level.push_limit == 1 and all(_PLAIN.issuperset(level.legend[s]) for s in symbols)


@dataclass(frozen=True)
class Room:
    """A position, less whatever is walled off from the player and so can never change."""

    grid: Grid
    pads: Cells
    boxes: Cells
    player: int

    @property
    def spare(self) -> int:
        """How many boxes need no pad."""
        return self.boxes.bit_count() - self.pads.bit_count()

    @classmethod
    def of(cls, game: Game, budget: Budget) -> Room | None:
        """Return the game's position, or None if counting its boxes shows it cannot be won."""
        level = game.level
        width = level.width + 1

        def cells_with(*kinds: type) -> Cells:
            digits = {
                ord(symbol): "01"[any(kind in pieces for kind in kinds)]
                for symbol, pieces in level.legend.items()
            }
            return int("0".join([row.translate(digits) for row in level.rows])[::-1], 2)

        on_map = int("0".join(["1" * level.width] * level.height), 2)
        pads = cells_with(Pad)
        boxes = sum(1 << box.position.y * width + box.position.x for box in game.board.find(Box))
        player = game.player.position.y * width + game.player.position.x
        whole = Grid(on_map & ~cells_with(Wall, Void), width, budget)
        floor = whole.flood(1 << player, whole.floor)
        if not pads or pads & ~floor & ~boxes:
            return None
        room = cls(Grid(floor, width, budget), pads & floor, boxes & floor, player)
        return room if room.boxes and room.spare >= 0 else None
