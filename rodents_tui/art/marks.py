"""What is drawn over the pieces to point at them: hints, first meetings and the cause of death."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from rodents_tui.art.look import SMALL_PIXEL_TILES, Anchor, Badge, Depth, Look, Sprite
from rodents_tui.core import Direction, Event, Killed, Position

Mark = tuple[Position, Look]

SELECTED = Look((Sprite("frame", tint="i"),))
WITHIN_REACH = Look((Sprite("dot", tint="G"),))
INTRODUCED = Look(badges=(Badge("?", Anchor.TOP_LEFT, "k", "w"),))
CAUGHT = Look((Sprite("glow", Depth.EFFECT, tint="R"), Sprite("player:dead", Depth.EFFECT)))
ARROWS = dict(zip(Direction, "↑↓←→↖↗↙↘", strict=True))


@cache
def step_arrow(way: Direction) -> Look:
    """Return an arrow on an empty cell that a piece is about to come into.

    It has neither a rodent's shape nor its colour, so it cannot be counted as one more. In tiles of
    six pixels or fewer a drawn arrow would be a blot, so there it is written.
    """
    drawn = Sprite(f"step:{way.name.lower()}", Depth.FLOOR_MARK, tint="i", opacity=0.8)
    narrow = Badge(ARROWS[way], Anchor.CENTRE, "_", "o", widths=SMALL_PIXEL_TILES)
    wider = narrow._replace(text=f" {ARROWS[way]} ", widths=range(6, 7))
    return Look((drawn,), (narrow, wider))


def holes_at(x: int, y: int, is_wall: Callable[[int, int], bool]) -> Look:
    """Return a cell's quarter of each mouse hole at its corners.

    A hole is where two walls touch only at a corner, and the other two cells there are floor.
    """
    here = is_wall(x, y)
    hole = Sprite("hole:wall", Depth.MARK) if here else Sprite("hole", Depth.FLOOR_MARK)
    holes = [
        hole._replace(shift=(dx / 2, dy / 2))
        for dx in (-1, 1)
        if is_wall(x + dx, y) != here
        for dy in (-1, 1)
        if is_wall(x, y + dy) != here and is_wall(x + dx, y + dy) == here
    ]
    return Look(tuple(holes))


def hint_mark(cell: Position, way: Direction | None) -> Mark:
    """Return a mark on the piece to move that way, or with no way on the place to be."""
    if way:
        arrow = Badge(ARROWS[way] * 2, Anchor.CENTRE, "w", "k")
        return cell, Look((Sprite("corners", tint="y"),), (arrow,))
    return cell, Look((Sprite("glow", Depth.FLOOR_MARK, tint="Y"),))


def death_marks(events: Iterable[Event]) -> Iterator[Mark]:
    """Yield a skull where the player died, and an arrow where each killer came from."""
    for event in events:
        if isinstance(event, Killed):
            here, source = event.position, event.source
            yield here, CAUGHT
            if way := Direction.of(here.x - source.x, here.y - source.y):
                yield source, _arrow_of_a_killer(way)


def _arrow_of_a_killer(way: Direction) -> Look:
    drawn = Sprite(f"step:{way.name.lower()}", Depth.FLOOR_MARK, tint="r")
    edge = Anchor((1 + way.dx, 1 + way.dy))
    return Look((drawn,), (Badge(ARROWS[way], edge, "k", "r", ascii="!"),))
