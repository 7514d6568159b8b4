"""A game of plain Sokoban as bitboards, and the translation between its moves and its pushes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import accumulate

from rodents_tui.core import Box, Game, Level, Pad, Player, Void, Wall
from rodents_tui.solver.bitboards import Cells, Grid, each_cell_reversed
from rodents_tui.solver.budget import Budget

Push = tuple[int, int]
"""The cell a box leaves and the cell it enters."""

_PLAIN = {Wall, Void, Box, Pad, Player}


def layouts_of(boxes: Cells, pushes: list[Push]) -> list[Cells]:
    """Return where the boxes are at the start, and after each push."""
    changes = (1 << source | 1 << target for source, target in pushes)
    return list(accumulate(changes, int.__xor__, initial=boxes))


class FloorGrid(Grid):
    """A grid with the floor of one room. Long work on it stops when its budget runs out."""

    def __init__(self, width: int, height: int, floor: Cells, budget: Budget) -> None:
        super().__init__(width, height)
        self.floor = floor
        self.budget = budget

    def check_clock(self) -> None:
        self.budget.check()

    def walks(self, start: int, free: Cells, ends: Cells) -> dict[int, int]:
        """Return how many steps it takes to walk to each cell of `ends` that can be reached."""
        steps = {}
        for count, ring in enumerate(self.rings(start, free)):
            if found := ring & ends:
                for cell in each_cell_reversed(found):
                    steps[cell] = count
                ends ^= found
            if not ends:
                break
        return steps

    def pushes(self, player: int, boxes: Cells, letters: str) -> list[Push]:
        """Return the pushes that these moves make. Any that is not a legal step is skipped."""
        pushes = []
        for step in [self.step_of[letter] for letter in letters if letter in self.step_of]:
            ahead, free = player + step, self.floor ^ boxes
            if free >> ahead & 1:
                player = ahead
            elif boxes >> ahead & 1 and free >> ahead + step & 1:
                pushes.append((ahead, ahead + step))
                player, boxes = ahead, boxes ^ 1 << ahead ^ 1 << ahead + step
        return pushes

    def letters(self, player: int, boxes: Cells, pushes: list[Push]) -> str:
        """Return the moves that make those pushes, with a shortest walk before each."""
        letter_of = {step: letter for letter, step in self.step_of.items()}
        moves = []
        for source, target in pushes:
            self.budget.check()
            behind = 2 * source - target
            if player != behind:
                moves.append(self.walk(player, behind, self.floor ^ boxes))
            moves.append(letter_of[target - source])
            player = source
            boxes ^= 1 << source | 1 << target
        return "".join(moves)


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

    def with_budget(self, budget: Budget) -> Warehouse:
        """Return the same position, for work that is to count against another budget."""
        grid = self.grid
        return replace(self, grid=FloorGrid(grid.width, grid.height, grid.floor, budget))

    @classmethod
    def of(cls, game: Game, budget: Budget) -> Warehouse | None:
        """Return the game's position, or None if counting its boxes shows it cannot be won."""
        level = game.level
        grid = Grid(level.width, level.height)

        def cells_with(*kinds: type) -> Cells:
            symbols = [symbol for symbol, held in level.legend.items() if set(held) & set(kinds)]
            return grid.cells_with(level.rows, symbols)

        pads = cells_with(Pad)
        boxes = sum(1 << grid.number(box.position) for box in game.board.find(Box))
        player = grid.number(game.player.position)
        unwalled = grid.cells_with(level.rows, level.legend) & ~cells_with(Wall, Void)
        whole = FloorGrid(level.width, level.height, unwalled, budget)
        floor = whole.flood(1 << player, whole.floor)
        if not pads or pads & ~floor & ~boxes:
            return None
        room = FloorGrid(level.width, level.height, floor, budget)
        warehouse = cls(room, pads & floor, boxes & floor, player)
        return warehouse if warehouse.boxes and warehouse.spare >= 0 else None
