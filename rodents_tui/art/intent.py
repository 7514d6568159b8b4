"""Marks that show what the next turn will bring. They only draw what the core foresees."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite
from rodents_tui.art.marks import ARROWS, Mark, ghost, holes_at, small_ghost
from rodents_tui.art.piece_looks import sprite_of, turned
from rodents_tui.core import (
    Action,
    Direction,
    Entity,
    Game,
    Position,
    TrashCompactor,
    Wall,
    Wanderer,
)
from rodents_tui.core.lookahead.foresight import (
    Forecast,
    Foresight,
    Shift,
    fright_range,
    wanderer_reach,
)
from rodents_tui.core.steering import ways_toward

AT_RISK = Look((Sprite("floor:risk", Depth.FLOOR_MARK),))
IN_FRIGHT = Look((Sprite("floor:fright", Depth.FLOOR_MARK, tint="i", opacity=0.07),))
TARGET = Look((Sprite("corners", Depth.FLOOR_MARK, tint="v"),))
COVERED_TARGET = Look((Sprite("corners", tint="v"),))
STUCK = Look(badges=(Badge("zz", Anchor.TOP, "w", "V", needs_pixels=True),))
FATAL_STEP = Look((Sprite("cross", tint="r"),))
FATAL_BUMP = Look(badges=(Badge("!", Anchor.TOP_RIGHT, "k", "r"),))
FATAL_HERE = Look((Sprite("glow", Depth.FLOOR_MARK, tint="r", opacity=0.5),), FATAL_BUMP.badges)
_FATAL_GHOST = Look(badges=(Badge("!!", Anchor.CENTRE, "k", "r", ascii="!"),))

_MOST_FORESEEN = 100
"""Moving pieces. With more, playing the next turn ahead of time would delay every key."""
_MOST_PATHS = 12
"""Any more would cross each other too often to be followed."""
_STRAIGHT = [way for way in Direction if not way.is_diagonal]


@lru_cache(maxsize=1)
def foresight_of(game: Game) -> Foresight:
    """Return the one `Foresight` of the game on show, which its marks and their lines share."""
    return Foresight(game)


def add_intent(cells: dict[Position, Look], game: Game) -> None:
    """Pose the rodents among the looks of a game in play, and lay the marks over them."""
    foresight, players = foresight_of(game), len(game.players)
    is_crowd = players + game.rodents_left > _MOST_FORESEEN
    fatal = foresight.fatal_actions() if players <= _MOST_FORESEEN else set()
    forecast = Forecast([], []) if is_crowd else foresight.forecast()
    steps = {id(piece): target for piece, target in forecast.shifts}
    bait = {piece.position for piece in game.bait}
    paths = set()
    for piece, aim, is_stuck in forecast.intents:
        here = piece.position
        step = steps.get(id(piece), here)
        if aim:
            dx = step.x - here.x or (0 if aim.is_feared else aim.cell.x - here.x)
            kind: type = type(piece)
            cells[here] = _posed(cells[here], kind, dx, is_stuck)
        if aim and not aim.is_feared and aim.cell in bait and step != aim.cell:
            paths.add((step, aim.cell))  # From the ghost, so that the two read as one line.
    for cell, look in (
        *_loose_holes(game),
        *_ranges(game),
        *_paths(game, sorted(paths)),
        *(mark for shift in forecast.shifts for mark in _ghost(game, shift)),
        *_fatal_steps(game, fatal, steps.values()),
        *_compactors(game),
    ):
        cells[cell] = cells[cell].under(look) if cell in cells else look


def will_cool(turns: int) -> Look:
    return Look(badges=(Badge(str(turns), Anchor.TOP_RIGHT, "w", "E", needs_pixels=True),))


@cache
def arrow(way: Direction, *, is_leaving: bool = False) -> Look:
    """Return an arrow at the edge where a piece comes into a cell, or else where it leaves."""
    side = 1 if is_leaving else -1
    anchor = Anchor((1 + side * way.dx, 1 + side * way.dy))
    colours = ("k", "r") if is_leaving else ("w", "V")
    return Look(badges=(Badge(ARROWS[way], anchor, *colours),))


@cache
def dots(arriving: Direction, leaving: Direction) -> Look:
    """Return one cell of a dotted path."""
    shifts = (-arriving.dx / 4, -arriving.dy / 4), (leaving.dx / 4, leaving.dy / 4)
    return Look(tuple(Sprite("dot", Depth.FLOOR_MARK, tint="v", shift=each) for each in shifts))


@cache
def fright_edge(way: Direction) -> Look:
    """Return a line along one side of a cell: a full tile, shifted all but out of it."""
    shift = 0.87 * way.dx, 0.87 * way.dy
    return Look((Sprite("edge", Depth.FLOOR_MARK, tint="q", opacity=0.6, shift=shift),))


@lru_cache(maxsize=256)
def _posed(look: Look, kind: type, dx: int, is_stuck: bool) -> Look:
    """Return a cell's look with its pieces of one class facing their way, and stuck if they are."""
    if STUCK.badges[0] in look.badges:  # Another rodent in the cell has posed it already.
        return look
    pose = ":stuck" if is_stuck else ""
    sprites = tuple(
        turned(each, dx)._replace(name=each.name + pose) if each.kind is kind else each
        for each in look.sprites
    )
    return Look(sprites, look.badges + (STUCK.badges if is_stuck else ()))


def _compactors(game: Game) -> Iterator[Mark]:
    for compactor in game.board.find(TrashCompactor):
        if compactor.is_ready:
            yield compactor.position, will_cool(game.level.cooldown)


def _loose_holes(game: Game) -> list[Mark]:
    """Return the mouse holes between walls that words can change. The ground has the others."""
    if Wall not in game.board.unfixed or not game.rodents_left:
        return []
    walls = [wall for wall in game.board.of_class(Wall).pieces() if type(wall) is Wall]
    if not (walls and game.traits(walls[0]).solid):
        return []
    return _holes_between(frozenset([wall.position for wall in walls]))


@lru_cache(maxsize=2)
def _holes_between(walls: frozenset[Position]) -> list[Mark]:
    near = walls | {wall.step(way) for wall in walls for way in _STRAIGHT}
    looks = {cell: holes_at(*cell, lambda x, y: (x, y) in walls) for cell in near}
    return [(cell, look) for cell, look in looks.items() if look.sprites]


def _ranges(game: Game) -> Iterator[Mark]:
    """Yield where a vole would take fright, with a line around it, and where wanderers can go."""
    fright = fright_range(game)
    for cell in fright:
        if game.board.is_open(cell):
            yield cell, IN_FRIGHT
        for way in _STRAIGHT:
            if (beyond := cell.step(way)) not in fright and game.board.in_bounds(beyond):
                yield cell, fright_edge(way)
    wanderers = {wanderer.position for wanderer in game.board.find(Wanderer)}
    for cell in wanderer_reach(game) - wanderers:
        yield cell, AT_RISK


def _paths(game: Game, paths: list[tuple[Position, Position]]) -> Iterator[Mark]:
    """Yield corners on each chosen pellet, and dots on the way there if nothing were in it."""
    for pellet in {end for _, end in paths}:
        yield pellet, TARGET if game.board.is_open(pellet) else COVERED_TARGET
    for cell, end in paths if len(paths) <= _MOST_PATHS else ():
        while cell != end:
            arriving = ways_toward(cell, end)[0]
            cell = cell.step(arriving)
            if cell != end and game.board.is_open(cell):
                yield cell, dots(arriving, ways_toward(cell, end)[0])


def _ghost(game: Game, shift: Shift) -> Iterator[Mark]:
    piece, target = shift
    way = Direction.of(target.x - piece.position.x, target.y - piece.position.y)
    if not way:
        return
    there = game.board.stacks[target]
    if any(game.traits(each).is_player for each in there):
        yield piece.position, arrow(way, is_leaving=True)
    else:
        draw = ghost if game.board.is_open(target) else small_ghost
        yield target, draw(sprite_of(piece, game), way).under(arrow(way))


def _fatal_steps(game: Game, actions: set[Action], ghosts: Collection[Position]) -> Iterator[Mark]:
    here = game.player.position
    for action in sorted(actions, key=list(Action).index):
        if action is Action.WAIT:
            yield here, FATAL_HERE
        elif action.direction and game.board.in_bounds(cell := here.step(action.direction)):
            pieces = game.board.stacks[cell]
            # To bump a wall or a hunter is to wait, and the player's own mark covers that.
            if Action.WAIT in actions and any(_is_inert(game, each) for each in pieces):
                continue
            if pieces:
                yield cell, FATAL_BUMP
            elif cell in ghosts:
                yield cell, _FATAL_GHOST
            else:
                yield cell, FATAL_STEP


def _is_inert(game: Game, piece: Entity) -> bool:
    traits = game.traits(piece)
    return traits.roams or (piece.fixed and traits.solid)
