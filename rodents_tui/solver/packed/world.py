"""A position, packed for search, and how a level or a captured game is read into one.

A state is a *world* (everything but the player) and the player's cell.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Door,
    Entity,
    GameState,
    Hunter,
    Key,
    Level,
    Pellet,
    Player,
    RedBox,
    TrashCompactor,
    Wanderer,
)
from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.budget import GaveUp
from rodents_tui.solver.packed.terrain import Boards, Layout, Terrain
from rodents_tui.solver.space import WANDERERS

UNLIMITED = -1

Numbers = tuple[int, ...]
"""The numbers of some cells, or the cooldown of each compactor."""
Parts = tuple[Layout, Numbers, Numbers, int, Numbers]
"""The layout, the hunters and the pellets in reading order, the stock, and the cooldowns."""


class World:
    """Everything but the player. `Rules` makes each one once, so they compare by identity."""

    __slots__ = ("cooldowns", "free", "hunters", "layout", "pellets", "reactions", "stock")

    def __init__(
        self, layout: Layout, hunters: Numbers, pellets: Numbers, stock: int, cooldowns: Numbers
    ) -> None:
        self.layout = layout
        self.hunters = hunters
        self.pellets = pellets
        self.stock = stock
        """How many pellets the player carries, or `UNLIMITED`."""
        self.cooldowns = cooldowns
        self.free = layout.open
        """The cells the player can step into without pushing."""
        for hunter in hunters:
            self.free &= ~(1 << hunter)
        self.reactions: list[tuple[int, World]] | None = [] if hunters or any(cooldowns) else None
        """What ends the turn, by where the player stands, as far as is known. None: nothing."""


def _ending() -> World:
    world = World.__new__(World)
    world.reactions = None
    return world


WON, LOST = _ending(), _ending()


class State(NamedTuple):
    """One position. In the worlds `WON` and `LOST` the player's cell is 0."""

    world: World
    player: int


def parts_at_start(level: Level, terrain: Terrain, coins: bool) -> tuple[Parts, int]:
    """Return the world a level starts with, and the player's cell. No `Game` is built."""
    if terrain.find(Wanderer):
        raise GaveUp(WANDERERS)
    parts = (
        _layout(terrain, terrain.find, coins, switch_on=False),
        tuple(each_cell(terrain.find(Hunter))),
        tuple(each_cell(terrain.find(Pellet))),
        UNLIMITED if level.pellets is None else level.pellets,
        _cooldowns(terrain, level.start_cooldowns or [0] * len(terrain.compactors)),
    )
    return parts, terrain.find(Player).bit_length() - 1


def parts_of(state: GameState, terrain: Terrain, coins: bool) -> tuple[Parts, int]:
    """Return the world of a captured game, and the player's cell."""
    places: dict[type[Entity], list[int]] = defaultdict(list)
    for piece in state.pieces:
        places[piece.kind].append(terrain.grid.number(piece.position))
    if Wanderer in places and not state.outcome:
        raise GaveUp(WANDERERS)

    def find(kind: type[Entity]) -> int:
        return sum(1 << at for each in places if issubclass(each, kind) for at in set(places[each]))

    compactors = [piece.restore() for piece in state.pieces if piece.kind is TrashCompactor]
    parts = (
        _layout(terrain, find, coins, state.switch_on),
        tuple(places[Hunter]),
        tuple(places[Pellet]),
        UNLIMITED if state.pellets_left is None else state.pellets_left,
        _cooldowns(terrain, (vars(compactor)["cooldown"] for compactor in compactors)),
    )
    return parts, places[Player][0]


def _layout(
    terrain: Terrain, find: Callable[[type[Entity]], int], coins: bool, switch_on: bool
) -> Layout:
    keys = find(Key)
    pushable = find(Box) | keys, keys, find(RedBox), find(BlueBox)
    return terrain.layout(Boards(*pushable, find(Door), find(Coin) if coins else 0, switch_on))


def _cooldowns(terrain: Terrain, turns: Iterable[int]) -> Numbers:
    # A negative cooldown is not ready, and is corrected to 0 as the turn ends: just like 1.
    return tuple(1 if each < 0 else each for each in turns) if terrain.compactors else ()
