"""The parts of the audit that need no search."""

from __future__ import annotations

import random
from dataclasses import replace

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
    Position,
    TrashCompactor,
    Unlocked,
)
from rodents_tui.solver.packed.dead_ends import DeadEnds
from rodents_tui.solver.packed.rules import ACTIONS, WON, Rules

TRIES = 500
MOVES_PER_TRY = 100


def random_wins(rules: Rules, enough: int = TRIES) -> int:
    """Return how many of 500 tries random play wins, stopping once it has won `enough`."""
    start, hope, wins = rules.start(), DeadEnds(rules), 0
    draw = random.Random(0).random  # The one method whose results no Python version may change.
    for _ in range(TRIES):
        state, stock = start, rules.level.pellets
        for _ in range(MOVES_PER_TRY):
            action = ACTIONS[int(draw() * len(ACTIONS))]
            if action == "p" and stock != 0:
                stock = stock and stock - 1
                action = "p" if state.world.hunters else "w"  # See `Rules.step`.
            world, state = state.world, rules.step(state, action)
            if state.world is not world and not (state.player and hope(state.world)):
                break
        wins += state.world is WON
        if wins >= enough:
            break
    return wins


def longest_lull(level: Level, moves: str) -> int:
    """Return the most quiet turns in a row that a move string has."""
    game = Game(level)
    compactors = game.board.find(TrashCompactor)
    longest = lull = 0
    for action in moves:
        cooling = any(compactor.cooldown > 0 for compactor in compactors)
        eventful = any(map(_is_eventful, game.play(action)))
        lull = 0 if cooling or eventful else lull + 1
        longest = max(longest, lull)
    return longest


def _is_eventful(event: Event) -> bool:
    if isinstance(event, Moved):
        return event.kind.pushable
    return isinstance(event, Unlocked | Compacted | Dropped | Flipped | Collected | Evicted)


def with_cell(level: Level, position: Position, symbol: str) -> Level:
    """Return the level with one cell redrawn. A compactor there takes its cooldown with it."""
    rows, (x, y) = list(level.rows), position
    rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    cooldowns = level.start_cooldowns
    if cooldowns:
        pairs = zip(level.find(TrashCompactor), cooldowns, strict=True)
        cooldowns = tuple(turns for at, turns in pairs if at != position)
    return replace(level, rows=tuple(rows), start_cooldowns=cooldowns)
