"""What is drawn over the pieces to point at them: hints, first meetings and the cause of death."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite
from rodents_tui.art.piece_looks import plain_sprite, turned
from rodents_tui.core import Direction, Event, Killed, Position, Rodent

Mark = tuple[Position, Look]

SELECTED = Look((Sprite("frame", tint="i"),))
WITHIN_REACH = Look((Sprite("dot", tint="G"),))
INTRODUCED = Look(badges=(Badge("?", Anchor.TOP_LEFT, "k", "w"),))
CAUGHT = Look((Sprite("glow", Depth.EFFECT, tint="R"), Sprite("player:dead", Depth.EFFECT)))
ARROWS = dict(zip(Direction, "↑↓←→↖↗↙↘", strict=True))

_GHOST_OPACITY = 0.42


def ghost(sprite: Sprite, way: Direction) -> Look:
    """Return a see-through copy of a piece that is going that way."""
    faint = turned(sprite, way.dx)._replace(depth=Depth.FLOOR_MARK, opacity=_GHOST_OPACITY)
    return Look((faint._replace(label="", icon=""),))


def small_ghost(sprite: Sprite, way: Direction) -> Look:
    """Return what stands for a ghost on top of a solid piece, which would hide a whole one."""
    icon = sprite.name if sprite.kind and issubclass(sprite.kind, Rodent) else ""
    return Look((Sprite("ghost", mirrored=way.dx < 0, tint="v", icon=icon),))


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
    """Yield a skull where the player died, and a ghost of each killer where it came from."""
    for event in events:
        if isinstance(event, Killed):
            here, source = event.position, event.source
            yield here, CAUGHT
            if way := Direction.of(here.x - source.x, here.y - source.y):
                edge = Anchor((1 + way.dx, 1 + way.dy))
                trail = Look(badges=(Badge(ARROWS[way], edge, "k", "r", ascii="!"),))
                yield source, ghost(plain_sprite(event.kind()), way).under(trail)
