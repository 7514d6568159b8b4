"""What is drawn over the pieces to explain them: targets, danger, hints and the cause of death."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rodents_tui.art.look import Anchor, Badge, Depth, Look, Sprite
from rodents_tui.core import Action, Direction, Event, Game, Hunter, Killed, Position, Wall
from rodents_tui.core.foresight import fatal_actions

Mark = tuple[Position, Look]

TARGET = Look((Sprite("corners", Depth.FLOOR_MARK, tint="V"),))
COVERED_TARGET = Look((Sprite("corners", tint="V"),))
FATAL_STEP = Look((Sprite("cross", tint="r"),))
FATAL_HERE = Look(badges=(Badge("!", Anchor.TOP_RIGHT, "k", "r"),))
SELECTED = Look((Sprite("frame", tint="i"),))
WITHIN_REACH = Look((Sprite("dot", tint="G"),))
INTRODUCED = Look(badges=(Badge("?", Anchor.TOP_LEFT, "k", "w"),))
KILLER = Look((Sprite("glow", Depth.FLOOR_MARK, tint="r"),))

_ARROWS = dict(zip(Direction, "↑↓←→↖↗↙↘", strict=True))


def heading(way: Direction) -> Look:
    return Look(badges=(Badge(_ARROWS[way], Anchor.TOP_RIGHT, "w", "V"),))


def hunt_marks(game: Game) -> Iterator[Mark]:
    """Yield what each hunter is heading for, and which of the player's moves would be fatal."""
    if game.outcome or not game.board.count(Hunter):
        return
    lures = game.lures
    targets = {hunter.position: hunter.target(lures) for hunter in game.board.find(Hunter)}
    for here, target in targets.items():
        if way := Direction.of(target.x - here.x, target.y - here.y):
            yield here, heading(way)
    for target in set(targets.values()):
        yield target, TARGET if game.board.is_open(target) else COVERED_TARGET
    for action in fatal_actions(game):
        if action is Action.WAIT:
            yield game.player.position, FATAL_HERE
        elif action.direction:
            cell = game.player.position.step(action.direction)
            pieces = game.board.at(cell)
            # To bump a wall or a hunter is to wait, and the player's own mark covers that.
            if not any(isinstance(piece, Wall | Hunter) for piece in pieces):
                yield cell, FATAL_HERE if pieces else FATAL_STEP


def hint_mark(cell: Position, way: Direction | None) -> Mark:
    """Return a mark on the piece to move that way, or with no way on the place to be."""
    if way:
        arrow = Badge(_ARROWS[way] * 2, Anchor.CENTRE, "w", "k")
        return cell, Look((Sprite("corners", tint="y"),), (arrow,))
    return cell, Look((Sprite("glow", Depth.FLOOR_MARK, tint="Y"),))


def death_marks(events: Iterable[Event]) -> Iterator[Mark]:
    """Yield a glow behind whatever caught the player, and an arrow where each came from."""
    for event in events:
        if isinstance(event, Killed):
            here, source = event.position, event.source
            yield here, KILLER
            if way := Direction.of(here.x - source.x, here.y - source.y):
                trail = Badge(_ARROWS[way] * 2, Anchor.CENTRE, "k", "r", ascii="!")
                yield source, Look(badges=(trail,))
