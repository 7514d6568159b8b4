"""Marks that show what the next turn will bring. They only draw what the core foresees."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from rodents_tui.art.look import (
    LARGE_PIXEL_TILES,
    SMALL_PIXEL_TILES,
    Anchor,
    Badge,
    Depth,
    Look,
    Sprite,
)
from rodents_tui.art.marks import ARROWS, Mark, holes_at, step_arrow
from rodents_tui.art.piece_looks import turned
from rodents_tui.core import (
    Action,
    Direction,
    Entity,
    Game,
    Position,
    TrashCompactor,
    Wall,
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
"""A wanderer could come here."""
RISKY_STEP = Look((Sprite("floor:danger", Depth.FLOOR_MARK),))
"""A wanderer could come here, and so could you."""
_RISKY_GROUND = Look((Sprite("glow", Depth.FLOOR_MARK, tint="z", opacity=0.6),))
"""The same under a piece, whose outline stripes would break up."""
IN_FRIGHT = Look((Sprite("floor:fright", Depth.FLOOR_MARK, tint="i", opacity=0.07),))
STUCK = Look(
    badges=(
        Badge("stuck", Anchor.TOP, "w", "V", widths=LARGE_PIXEL_TILES),
        Badge("×", Anchor.TOP_LEFT, "w", "V", widths=SMALL_PIXEL_TILES),
    )
)
FATAL_STEP = Look((Sprite("cross", tint="r"),))
FATAL_BUMP = Look(badges=(Badge("!", Anchor.TOP_RIGHT, "k", "r"),))
FATAL_HERE = Look((Sprite("glow", Depth.FLOOR_MARK, tint="r", opacity=0.5),), FATAL_BUMP.badges)
_FATAL_ARRIVAL = Look(badges=(Badge("!!", Anchor.CENTRE, "k", "r", ascii="!"),))
_HEART = Badge("♥", Anchor.TOP_RIGHT, "k", "p")
_SCARY = Badge("scary", Anchor.TOP, "_", "q", widths=LARGE_PIXEL_TILES)

_MOST_FORESEEN = 100
"""Moving pieces. With more, playing the next turn ahead of time would delay every key."""
_MOST_TRAILS = 12
"""Any more would cross each other too often to be followed."""
_STRAIGHT = [way for way in Direction if not way.is_diagonal]


class Motive(Enum):
    """Why a roamer goes the way it does. Each value is the colour letter of its marks."""

    BAIT = "v"
    LOVE = "p"
    FEAR = "q"


class Trail(NamedTuple):
    """A dotted line from a roamer to the cell that it is heading for or running from."""

    start: Position
    end: Position
    motive: Motive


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
    steps = {id(piece): cell for piece, cell in forecast.shifts}
    for piece, aim, is_stuck in forecast.intents:
        if aim:
            here = piece.position
            dx = steps.get(id(piece), here).x - here.x
            if not dx and not aim.is_feared:
                dx = aim.cell.x - here.x
            kind: type = type(piece)
            cells[here] = _posed(cells[here], kind, dx, is_stuck)
    for cell, look in (
        *_loose_holes(game),
        *_fright_ranges(game),
        *_wanderer_risks(game),
        *_trail_marks(game, _trails(game, forecast, steps)),
        *_step_marks(game, forecast.shifts),
        *_fatal_steps(game, fatal, steps.values()),
        *_compactors(game),
    ):
        cells[cell] = cells[cell].under(look) if cell in cells else look


def will_cool(turns: int) -> Look:
    """Return the mark on a ready compactor: how long it will cool once it is fed."""
    return Look(badges=(Badge(str(turns), Anchor.TOP_RIGHT, "w", "E", widths=LARGE_PIXEL_TILES),))


@cache
def arrow(way: Direction, *, is_leaving: bool = False) -> Look:
    """Return an arrow at the edge where a piece comes into a cell, or else where it leaves."""
    side = 1 if is_leaving else -1
    anchor = Anchor((1 + side * way.dx, 1 + side * way.dy))
    ink, paper = ("k", "r") if is_leaving else ("_", "o")
    return Look(badges=(Badge(ARROWS[way], anchor, ink, paper),))


@cache
def dots(arriving: Direction, leaving: Direction, motive: Motive) -> Look:
    """Return one cell of a dotted path."""
    shifts = (-arriving.dx / 4, -arriving.dy / 4), (leaving.dx / 4, leaving.dy / 4)
    dot = Sprite("dot", Depth.FLOOR_MARK, tint=motive.value)
    return Look(tuple(dot._replace(shift=each) for each in shifts))


@cache
def target(motive: Motive, *, is_covered: bool = False, is_you: bool = False) -> Look:
    """Return the mark on what a roamer is heading for or running from."""
    depth = Depth.FLOOR_MARK if motive is Motive.BAIT and not is_covered else Depth.MARK
    corners = Sprite("corners", depth, tint=motive.value)
    if motive is Motive.LOVE:
        return Look((corners,), (_HEART,))
    if motive is Motive.FEAR and not is_you:  # A word would cover your face.
        return Look((corners,), (_SCARY,))
    return Look((corners,))


@cache
def fright_edge(way: Direction) -> Look:
    """Return a line along one side of a cell."""
    return Look((Sprite(f"edge:{way.name.lower()}", Depth.FLOOR_MARK, tint="q", opacity=0.6),))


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
    walls = list(game.board.of_class(Wall).pieces())  # The outside is a kind of wall too.
    ruled_by_words = next((wall for wall in walls if type(wall) is Wall), None)
    if not (ruled_by_words and game.traits(ruled_by_words).solid):
        return []
    return _holes_between(frozenset([wall.position for wall in walls]))


@lru_cache(maxsize=2)
def _holes_between(walls: frozenset[Position]) -> list[Mark]:
    near = walls | {wall.step(way) for wall in walls for way in _STRAIGHT}
    looks = {cell: holes_at(*cell, lambda x, y: (x, y) in walls) for cell in near}
    return [(cell, look) for cell, look in looks.items() if look.sprites]


def _fright_ranges(game: Game) -> Iterator[Mark]:
    """Yield where a vole would take fright, with a line around it."""
    fright = fright_range(game)
    for cell in fright:
        if game.board.is_open(cell):
            yield cell, IN_FRIGHT
        for way in _STRAIGHT:
            if (beyond := cell.step(way)) not in fright and game.board.in_bounds(beyond):
                yield cell, fright_edge(way)


def _wanderer_risks(game: Game) -> Iterator[Mark]:
    """Yield where wanderers can go: boldly where you could be next turn, and quietly elsewhere."""
    reach = wanderer_reach(game)
    if not reach:
        return
    yours = {player.position for player in game.players}
    yours |= {cell.step(way) for cell in yours for way in _STRAIGHT}
    for cell in reach:
        is_bare = not game.board.stacks[cell]
        if cell in yours:
            yield cell, RISKY_STEP if is_bare else _RISKY_GROUND
        elif is_bare:
            yield cell, AT_RISK


def _trails(game: Game, forecast: Forecast, steps: Mapping[int, Position]) -> list[Trail]:
    """Return a trail for each roamer that bait, love or fear moves.

    One that hunts or flees you needs none: it faces you, or has a line around its range.
    """
    bait = {piece.position for piece in game.bait}
    yours = {player.position for player in game.players}
    trails = []
    for piece, aim, _ in forecast.intents:
        if aim is None:
            continue
        # A trail toward something starts at the roamer's arrow, so that the two read as one line.
        step = steps.get(id(piece), piece.position)
        if aim.is_feared:
            if not (aim.cell in yours and game.traits(piece).fears_players):
                trails.append(Trail(piece.position, aim.cell, Motive.FEAR))
        elif aim.is_loved:
            trails.append(Trail(step, aim.cell, Motive.LOVE))
        elif aim.cell in bait and step != aim.cell:
            trails.append(Trail(step, aim.cell, Motive.BAIT))
    return list(dict.fromkeys(trails))


def _trail_marks(game: Game, trails: list[Trail]) -> Iterator[Mark]:
    """Yield a mark on the end of each trail, and dots on the way there if nothing were in it."""
    yours = {player.position for player in game.players}
    for end, motive in dict.fromkeys((trail.end, trail.motive) for trail in trails):
        yield end, target(motive, is_covered=not game.board.is_open(end), is_you=end in yours)
    if len(trails) > _MOST_TRAILS:
        return
    for cell, end, motive in trails:
        while cell != end:
            arriving = ways_toward(cell, end)[0]
            cell = cell.step(arriving)
            if cell != end and game.board.is_open(cell):
                yield cell, dots(arriving, ways_toward(cell, end)[0], motive)


def _step_marks(game: Game, shifts: list[Shift]) -> Iterator[Mark]:
    """Yield an arrow for each piece that will step or be pushed."""
    ways_in: defaultdict[Position, list[Direction]] = defaultdict(list)
    for piece, cell in shifts:
        way = Direction.of(cell.x - piece.position.x, cell.y - piece.position.y)
        if way is None:
            continue
        if any(game.traits(each).is_player for each in game.board.stacks[cell]):
            yield piece.position, arrow(way, is_leaving=True)
        elif way not in ways_in[cell]:
            ways_in[cell].append(way)
    for cell, ways in ways_in.items():
        # A piece would hide an arrow on the floor, and two arrows would make a blot.
        if game.board.stacks[cell] or len(ways) > 1:
            yield from ((cell, arrow(way)) for way in ways)
        else:
            yield cell, step_arrow(ways[0])


def _fatal_steps(
    game: Game, actions: set[Action], arrivals: Collection[Position]
) -> Iterator[Mark]:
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
            elif cell in arrivals:
                yield cell, _FATAL_ARRIVAL
            else:
                yield cell, FATAL_STEP


def _is_inert(game: Game, piece: Entity) -> bool:
    traits = game.traits(piece)
    return traits.roams or (piece.fixed and traits.solid)
