"""A turn, played for many positions at once: the rules of the core, packed for search.

A search keeps, for each world (see `world.py`), a bitboard of the cells the player may be in, and
moves them all with one shift.

>>> rules = Rules(Level.from_map("PKDF"))
>>> rules.play(rules.start(), "rrr").world is WON
True
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable

from rodents_tui.core import (
    GameState,
    Level,
    LevelError,
    Rodent,
    Status,
)
from rodents_tui.solver.bitboards import Cells, Grid, each_cell, shift
from rodents_tui.solver.packed.terrain import Layout, Terrain
from rodents_tui.solver.packed.world import (
    LOST,
    UNLIMITED,
    WON,
    Numbers,
    Parts,
    State,
    World,
    parts_at_start,
    parts_of,
)

_GONE = -1
_MANY_PELLETS = 50


class _Steering:
    """Which way a hunter steps for a target."""

    def __init__(self, grid: Grid) -> None:
        self._stride = grid.stride
        self._first_column = sum(1 << row * grid.stride for row in range(grid.height + 1))
        self._headings: dict[tuple[int, int], tuple[Numbers, Cells]] = {}

    def nearest(self, cell: int, targets: Numbers) -> int:
        """Return the nearest of some cells, or the first of several as near."""
        stride = self._stride
        y, x = divmod(cell, stride)
        return min(targets, key=lambda at: (at % stride - x) ** 2 + (at // stride - y) ** 2)

    def heading(self, cell: int, target: int) -> tuple[Numbers, Cells]:
        """Return the steps a hunter tries, in order, and every target with those same steps."""
        if heading := self._headings.get((cell, target)):
            return heading
        stride = self._stride
        y, x = divmod(cell, stride)
        to_y, to_x = divmod(target, stride)
        to_the_left, same_column = self._first_column * ((1 << x) - 1), self._first_column << x
        above, same_row = (1 << y * stride) - 1, ((1 << stride) - 1) << y * stride
        dx, columns = _side(to_x - x, to_the_left, same_column)
        dy, rows = _side(to_y - y, above, same_row)
        if dx and dy:
            steps: Numbers = (dy * stride + dx, dy * stride, dx)
        else:
            steps = (dy * stride + dx,) if dx or dy else ()
        self._headings[cell, target] = steps, columns & rows
        return steps, columns & rows


def _side(offset: int, before: Cells, level: Cells) -> tuple[int, Cells]:
    """Return the sign of an offset along one axis, and all the cells on that side."""
    if offset < 0:
        return -1, before
    if offset == 0:
        return 0, level
    return 1, ~(before | level)


class Rules:
    """The packed rules of one level, less those named in `off` (see `Level.rules`).

    Coins are left out, unless `all_coins` makes it a loss to end the game with one left.
    The level's pieces must be `KNOWN`. Raises `LevelError` for a broken level.
    """

    def __init__(self, level: Level, off: Collection[str] = (), *, all_coins: bool = False) -> None:
        if errors := level.errors():
            raise LevelError("; ".join(errors))
        self.level = level
        self.off = frozenset(off)
        self.all_coins = all_coins
        self.terrain = terrain = Terrain(level, off)
        self.grid = grid = terrain.grid
        self._steering = _Steering(grid)
        self.player_pushes = "push" not in off
        self._hunter_pushes = () if "hunter-push" in off else grid.steps
        self._switches = 0 if "switch" in off else terrain.switches
        self.by_switch = grid.beside(self._switches)
        """The cells from which the player can flip the switch."""
        self.won_by_clearing = not terrain.flags and bool(terrain.pads or level.count(Rodent))
        """Is the goal to have no rodent left and no pad bare?"""
        self.check_clock: Callable[[], None] = lambda: None
        """Called where a single turn may take long. It may raise, to stop the search."""
        self._worlds: dict[Parts, World] = {}

    def __del__(self) -> None:
        # Worlds lead to one another. Parting them frees a search's memory now, and not
        # whenever the garbage collector comes by.
        for world in vars(self).get("_worlds", {}).values():
            if world.reactions:
                world.reactions.clear()

    @property
    def size(self) -> int:
        """How many worlds are being remembered."""
        return len(self._worlds)

    def start(self) -> State:
        """Return the position the level starts in."""
        return self._state(*parts_at_start(self.level, self.terrain, self.all_coins))

    def pack(self, state: GameState) -> State:
        """Return a position captured from a game of this level."""
        parts, player = parts_of(state, self.terrain, self.all_coins)
        if state.outcome:
            return State(self._end(parts[0]) if state.outcome.status is Status.WON else LOST, 0)
        return self._state(parts, player)

    def play(self, state: State, moves: Iterable[str]) -> State:
        for action in moves:
            state = self.step(state, action)
        return state

    def step(self, state: State, action: str) -> State:
        """Play one turn from one position.

        Once the last hunter is gone the stock is forgotten, and every drop is refused. To
        follow a move string from elsewhere, which may drop where it could wait, use the core.
        """
        world, player = state
        if not player or (action == "p" and not world.stock):
            return state
        if step := self.grid.step_of.get(action):
            world, player = self._walk(world, player, step)
        elif action == "p":
            world = self._drop(world, player)
        if world.reactions is not None:
            for same, after in world.reactions:  # noqa: B007 - `after` is the result
                if same >> player & 1:
                    break
            else:
                _, after = self._react(world, player)
            world = after
        return State(world, 0 if world is WON or world is LOST else player)

    def successors(self, world: World, players: int) -> list[tuple[World, int]]:
        """Play every action from each of the player's cells; return the worlds and cells reached.

        A world may come more than once, and may be `WON` or `LOST`.
        """
        reached = []
        for acted, where in self._act(world, players):
            if acted.reactions is None:
                reached.append((acted, where))
                continue
            for same, after in acted.reactions:
                if these := where & same:
                    reached.append((after, these))
                    where ^= these
            while where:
                same, after = self._react(acted, where.bit_length() - 1)
                reached.append((after, where & same))
                where &= ~same
        return reached

    def _act(self, world: World, players: int) -> list[tuple[World, int]]:
        layout, stride = world.layout, self.grid.stride
        beside = players << 1 | players >> 1 | players << stride | players >> stride
        stepped = beside & world.free
        acted = [(world, players | stepped & ~layout.coins)]
        if self.all_coins:
            acted += [
                (self._collect(world, at), 1 << at) for at in each_cell(stepped & layout.coins)
            ]
        if beside & layout.movable:
            for step in self.grid.steps:
                if faced := shift(players, step) & layout.movable:
                    for cell in each_cell(faced):
                        if pushed := self._push(world, cell, step):
                            acted.append((pushed, 1 << cell))
        if bumping := players & self.by_switch:
            acted.append((self._with_layout(world, self.terrain.flipped(layout)), bumping))
        if world.stock:
            acted += [(self._drop(world, cell), 1 << cell) for cell in each_cell(players)]
        elif not world.hunters and layout.covered and beside & self.terrain.flags:
            acted.append((self._end(layout), beside & self.terrain.flags))
        return acted

    def _walk(self, world: World, player: int, step: int) -> tuple[World, int]:
        layout, cell = world.layout, player + step
        if world.free >> cell & 1:
            return self._collect(world, cell) if layout.coins >> cell & 1 else world, cell
        if layout.movable >> cell & 1 and (pushed := self._push(world, cell, step)):
            return pushed, cell
        if self._switches >> cell & 1:
            return self._with_layout(world, self.terrain.flipped(layout)), player
        if self.terrain.flags >> cell & 1 and layout.covered and not world.hunters:
            return self._end(layout), cell
        return world, player

    def _push(self, world: World, cell: int, step: int) -> World | None:
        if not self.player_pushes:
            return None
        pushed = self.terrain.push(world.layout, cell, step)
        if pushed is None:
            return None
        layout, end = pushed
        cooldowns = self._feed(world.cooldowns, end)
        if cooldowns is None or end in world.hunters:
            return None
        if layout.covered and self.won_by_clearing and not world.hunters:
            return self._end(layout)
        return self._world((layout, world.hunters, world.pellets, world.stock, cooldowns))

    def _feed(self, cooldowns: Numbers, cell: int) -> Numbers | None:
        """Return the cooldowns once something enters a cell; None if a compactor refuses it."""
        index = self.terrain.compactors.get(cell)
        if index is None:
            return cooldowns
        if cooldowns[index]:
            return None
        return (*cooldowns[:index], self.level.cooldown, *cooldowns[index + 1 :])

    def _drop(self, world: World, cell: int) -> World:
        pellets = world.pellets
        # A heap with a pellet for every hunter cannot run out, so more change nothing.
        if pellets.count(cell) < len(world.hunters):
            pellets = tuple(sorted((*pellets, cell))) if pellets else (cell,)
        stock = world.stock if world.stock == UNLIMITED else world.stock - 1
        return self._world((world.layout, world.hunters, pellets, stock, world.cooldowns))

    def _collect(self, world: World, cell: int) -> World:
        return self._with_layout(world, self.terrain.collected(world.layout, cell))

    def _react(self, world: World, player: int) -> tuple[int, World]:
        """End a turn: move the hunters, and cool the compactors.

        Return the world that results, and `same`: every cell in which the player could stand and
        get that same result, so that the work is done once for them all. `same` starts as every
        cell (-1), and each thing that depends on the player's cell narrows it:

        - a hunter that chases the player takes the same step only for targets in one sector;
        - a hunter's push, or its step, would go otherwise if the player stood where it ends;
        - if the player does block a push, or is caught, the result is for this one cell alone.
        """
        layout, lures, cooldowns = world.layout, world.pellets, world.cooldowns
        hunters, pellets, same = list(world.hunters), lures, -1
        for index, hunter in enumerate(world.hunters):
            if not lures:
                steps, sector = self._steering.heading(hunter, player)
                same &= sector
            else:
                target = self._nearest(hunter, lures) if len(lures) > 1 else lures[0]
                steps, _ = self._steering.heading(hunter, target)
            # It takes the first step that works: onto floor, into a compactor, or with a push.
            for step in steps:
                cell = hunter + step
                if layout.open >> cell & 1:
                    break
                if cell in self.terrain.compactors and (fed := self._feed(cooldowns, cell)):
                    cooldowns, cell = fed, _GONE
                    break
                if not (layout.movable >> cell & 1 and step in self._hunter_pushes):
                    continue
                if not (pushed := self.terrain.push(layout, cell, step)) or pushed[1] in hunters:
                    continue
                if pushed[1] == player:
                    same = 1 << player
                elif (fed := self._feed(cooldowns, pushed[1])) is not None:
                    same &= ~(1 << pushed[1])
                    layout, cooldowns = pushed[0], fed
                    break
            else:
                cell = hunter  # No step worked, so it stays.
            if cell == player:
                same, after = 1 << player, LOST
                break
            if cell != _GONE:
                same &= ~(1 << cell)
            if cell in pellets:
                eaten = pellets.index(cell)
                pellets, cell = pellets[:eaten] + pellets[eaten + 1 :], _GONE
            hunters[index] = cell
        else:
            after = self._end_turn(world, layout, hunters, pellets, cooldowns)
        assert world.reactions is not None
        world.reactions.append((same, after))
        return same, after

    def _nearest(self, hunter: int, pellets: Numbers) -> int:
        if len(pellets) > _MANY_PELLETS:
            self.check_clock()
        return self._steering.nearest(hunter, pellets)

    def _end_turn(
        self, world: World, layout: Layout, hunters: list[int], pellets: Numbers, cooldowns: Numbers
    ) -> World:
        if any(cooldowns):
            cooldowns = tuple([turns - 1 if turns else 0 for turns in cooldowns])
        hunters.sort()
        if _GONE not in hunters:
            return self._world((layout, tuple(hunters), pellets, world.stock, cooldowns))
        left = tuple(hunters[hunters.count(_GONE) :])
        if not left and layout.covered and self.won_by_clearing:
            return self._end(layout)
        return self._without_spare_pellets((layout, left, pellets, world.stock, cooldowns))

    def _end(self, layout: Layout) -> World:
        return LOST if layout.coins else WON

    def _state(self, parts: Parts, player: int) -> State:
        if "bait" in self.off:
            layout, hunters, _, _, cooldowns = parts
            parts = layout, hunters, (), 0, cooldowns
        return State(self._without_spare_pellets(parts), player)

    def _without_spare_pellets(self, parts: Parts) -> World:
        """Return a world without the pellets that no hunter is left to eat.

        A heap keeps one for each hunter. The pellets are in order, so one is dropped if the pellet
        that many places before it is in the same cell.
        """
        layout, hunters, pellets, stock, cooldowns = parts
        count = len(hunters)
        pellets = tuple(at for i, at in enumerate(pellets) if i < count or pellets[i - count] != at)
        return self._world((layout, hunters, pellets, stock if hunters else 0, cooldowns))

    def _with_layout(self, world: World, layout: Layout) -> World:
        return self._world((layout, world.hunters, world.pellets, world.stock, world.cooldowns))

    def _world(self, parts: Parts) -> World:
        world = self._worlds.get(parts)
        if world is None:
            world = self._worlds[parts] = World(*parts)
        return world
