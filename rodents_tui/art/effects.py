"""The short flourishes that events set off, frame by frame."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.scene import Scene
from rodents_tui.core import (
    Collected,
    Compacted,
    Direction,
    Event,
    Evicted,
    Killed,
    Position,
    Unlocked,
)
from rodents_tui.core.events import Removed, SentenceBroken, SentenceMade, Transformed

FRAME_SECONDS = 0.07
Frames = list[Look | None]


def _frames(tint: str, *names: str) -> Frames:
    return [Look((Sprite(name, Depth.EFFECT, tint=tint),)) for name in names]


_RING = "ring:1", "ring:2", "ring:3"
_OF_EVENT: dict[type[Event], Frames] = {
    Evicted: _frames("e", *_RING),
    Unlocked: _frames("y", "frame", *_RING),
    Compacted: _frames("s", "jaws:1", "jaws:2", "jaws:2", "jaws:1"),
    Collected: _frames("y", "ring:3"),
    Removed: _frames("F", *_RING),
    Transformed: _frames("i", *reversed(_RING)),
    SentenceMade: _frames("y", "frame", "corners", "frame"),
    SentenceBroken: _frames("r", "frame", "corners"),
    Killed: _frames("r", *reversed(_RING), "jaws:2"),
}


def effects_of(events: Sequence[Event], scene: Scene) -> Iterator[tuple[Position, Frames]]:
    """Yield each cell where something should play, with its frames. None is a blank one."""
    for event in events:
        if frames := _OF_EVENT.get(type(event)):
            yield event.position, frames
    if events and scene.is_won:
        for way in Direction:
            tint, delay = ("t", 2) if way.is_diagonal else ("y", 0)
            yield scene.focus.step(way), [*[None] * delay, *_frames(tint, *_RING, *_RING)]
