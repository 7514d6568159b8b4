"""A turn as a run of scenes: pieces slide, you first and then the rest, and effects follow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from math import ceil, floor
from typing import NamedTuple

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.piece_looks import turned
from rodents_tui.art.scene import Scene
from rodents_tui.core import (
    Collected,
    Compacted,
    Direction,
    Event,
    Evicted,
    Killed,
    Moved,
    Position,
    Unlocked,
)
from rodents_tui.core.events import Removed, SentenceBroken, SentenceMade, Transformed

SLIDE_SECONDS = 0.1
SLIDE_STEPS = 6
_MOST_EVENTS = 40
"""In a turn with more, nobody could follow the slides, and drawing them would delay keys."""

Stacks = dict[Position, list[Sprite]]
"""The sprites of the pieces in some cells, from the bottom up."""
FRAME_SECONDS = 0.07
EffectFrames = list[Look | None]
"""What an effect shows in one cell, frame by frame. None is a blank frame."""


class Frame(NamedTuple):
    """A scene, and how long to show it."""

    scene: Scene
    seconds: float


class Slide(NamedTuple):
    """A sprite on its way from one cell to the next."""

    sprite: Sprite
    source: Position
    target: Position

    def at(self, progress: float) -> Iterator[tuple[Position, Look]]:
        """Yield each cell that the sprite overlaps when it is that far along, with its part."""
        x, y = (a + (b - a) * progress for a, b in zip(self.source, self.target, strict=True))
        for row in {floor(y), ceil(y)}:
            for column in {floor(x), ceil(x)}:
                shift = round(x - column, 2), round(y - row, 2)
                yield Position(column, row), Look((self.sprite._replace(shift=shift),))


class Phase(NamedTuple):
    """Pieces that slide together, and what stands still meanwhile in the cells of the turn."""

    slides: list[Slide]
    still: dict[Position, Look]


def frames_of(
    before: Scene, after: Scene, events: Sequence[Event], steps: int = SLIDE_STEPS
) -> Iterator[Frame]:
    """Yield what to show between two scenes. `after` itself is the caller's to show at the end.

    The slides share `steps` frames. With 1, pieces jump, still in their order; with 0 there are
    only the effects. Each frame is made when it is asked for.
    """
    phases = _phases(before, events) if steps and len(events) <= _MOST_EVENTS else []
    for phase in phases:
        count = max(steps // len(phases), 1)
        for step in range(1, count + 1):
            scene = replace(after, cells=before.cells | phase.still)
            for slide in phase.slides:
                scene.add(slide.at(step / count))
            yield Frame(scene, SLIDE_SECONDS / len(phases) / count)
    if phases and any(isinstance(event, Evicted) for event in events):
        yield Frame(scene, FRAME_SECONDS)  # Long enough to see the rodent on its pellet.
    effects = list(islice(_effects_of(events, after), _MOST_EVENTS))
    for looks in zip_longest(*(frames for _, frames in effects)):
        scene = replace(after, cells=dict(after.cells))
        scene.add((cell, look) for (cell, _), look in zip(effects, looks, strict=True) if look)
        yield Frame(scene, FRAME_SECONDS)


def _phases(before: Scene, events: Sequence[Event]) -> list[Phase]:
    """Act the moves out on the sprites of `before`: your own, and then everyone else's.

    Each move lifts a sprite from its source, and a phase ends by setting its sprites down. If a
    sprite is not there to lift, the events are not of one plain turn (they may be of a whole
    walk), and nothing slides.
    """
    moves = [event for event in events if isinstance(event, Moved | Compacted | Unlocked)]
    stacks: Stacks = {
        cell: [sprite for sprite in before.cells.get(cell, Look()).sprites if sprite.is_piece]
        for move in moves
        for cell in (move.source, move.position)
    }
    # What you push is reported before your own step, so your part ends with your last step.
    yours = 0
    for count, move in enumerate(moves, 1):
        sprite = _mover(move, stacks)
        if sprite and sprite.depth is Depth.YOU:
            yours = count
    phases = []
    for part in filter(None, (moves[:yours], moves[yours:])):
        slides = []
        for move in part:
            sprite = _mover(move, stacks)
            if sprite is None:
                return []
            stacks[move.source].remove(sprite)
            slides.append(Slide(_facing(sprite, move), move.source, move.position))
        phases.append(Phase(slides, {cell: Look(tuple(each)) for cell, each in stacks.items()}))
        for move, slide in zip(part, slides, strict=True):
            if isinstance(move, Moved):
                stacks[slide.target].append(slide.sprite)
    return phases


def _mover(move: Moved | Compacted | Unlocked, stacks: Stacks) -> Sprite | None:
    """Return the topmost sprite that a move can be about."""
    for sprite in reversed(stacks[move.source]):
        if isinstance(move, Unlocked) or sprite.kind is move.kind:
            return sprite
    return None


def _facing(sprite: Sprite, move: Moved | Compacted | Unlocked) -> Sprite:
    """Return a sprite as it is when on the move: not resting, and turned the way it goes."""
    awake = sprite._replace(name=sprite.name.removesuffix(":stuck"))
    return turned(awake, move.position.x - move.source.x)


def _effect(tint: str, *names: str) -> EffectFrames:
    return [Look((Sprite(name, Depth.EFFECT, tint=tint),)) for name in names]


_RING = "ring:1", "ring:2", "ring:3"
_OF_EVENT: dict[type[Event], EffectFrames] = {
    Evicted: _effect("e", *_RING),
    Unlocked: _effect("y", "frame", *_RING),
    Compacted: _effect("s", "jaws:1", "jaws:2", "jaws:2", "jaws:1"),
    Collected: _effect("y", "ring:3"),
    Removed: _effect("F", *_RING),
    Transformed: _effect("i", *reversed(_RING)),
    SentenceMade: _effect("y", "frame", "corners", "frame"),
    SentenceBroken: _effect("r", "frame", "corners"),
    Killed: _effect("r", *reversed(_RING), "jaws:2"),
}


def _effects_of(events: Sequence[Event], scene: Scene) -> Iterator[tuple[Position, EffectFrames]]:
    """Yield each cell where something should play, with its frames."""
    for event in events:
        if frames := _OF_EVENT.get(type(event)):
            yield event.position, frames
    if events and scene.is_won:
        for way in Direction:
            if way.is_diagonal:  # The corners follow the sides, two frames later.
                frames = [None, None, *_effect("t", *_RING, *_RING)]
            else:
                frames = _effect("y", *_RING, *_RING)
            yield scene.focus.step(way), frames
