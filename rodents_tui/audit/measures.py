"""The parts of the audit that need no search."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

from rodents_tui.core import (
    Collected,
    Compacted,
    Dropped,
    Event,
    Evicted,
    Flipped,
    Game,
    Level,
    Moved,
    SentenceBroken,
    SentenceMade,
    Status,
    TrashCompactor,
    Unlocked,
)
from rodents_tui.solver.space import ACTIONS, Space

TRIES = 500
MOVES_PER_TRY = 100

_EVENTFUL = Unlocked, Compacted, Dropped, Flipped, Collected, Evicted, SentenceMade, SentenceBroken


def random_wins(level: Level, space: Space[Any]) -> Iterator[str]:
    """Play 500 tries at random, and yield the moves of each that wins."""
    start = space.start()
    draw = random.Random(0).random  # The one method whose results no Python version may change.
    for _ in range(TRIES):
        point, stock, moves = start, level.pellets, ""
        for _ in range(MOVES_PER_TRY):
            moves += (action := ACTIONS[int(draw() * len(ACTIONS))])
            if action == "p" and stock != 0:
                stock = stock and stock - 1
                action = space.same_action(point, action)
            before, point = point, space.step(point, action)
            if space.status(point) is not Status.PLAYING or space.has_failed(before, point):
                break
        if space.status(point) is Status.WON:
            yield moves


def longest_lull(level: Level, moves: str) -> tuple[int, int]:
    """Return the most quiet turns in a row that a move string has, and the move they end with."""
    game = Game(level)
    longest, lull = (0, 0), 0
    for number, action in enumerate(moves, 1):
        cooling = any(each.cooldown > 0 for each in game.board.find(TrashCompactor))
        eventful = any(map(_is_eventful, game.play(action)))
        lull = 0 if cooling or eventful else lull + 1
        if lull > longest[0]:
            longest = lull, number
    return longest


def _is_eventful(event: Event) -> bool:
    return event.pushed if isinstance(event, Moved) else isinstance(event, _EVENTFUL)
