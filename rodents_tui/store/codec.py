"""Levels and undo steps as the JSON that the store keeps. This is part of its format."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import fields
from itertools import takewhile
from typing import Any

from rodents_tui.core import Direction, GameState, Level, Outcome, PieceState, Position, Step

_COUNTERS = ("moves", "pushes", "coins", "switch_on", "pellets_left", "chance")


def level_id(level: Level) -> str:
    """Return a name for all that decides how a level plays, and for nothing else."""
    starts = level.start_cooldowns if any(level.start_cooldowns) else ()
    content = [level.rows, level.pellets, level.cooldown, starts, level.push_limit, level.seed]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:32]


def encode_level(level: Level) -> str:
    return json.dumps({f.name: getattr(level, f.name) for f in fields(level) if f.compare})


def decode_level(text: str) -> Level:
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in json.loads(text).items()
    }
    return Level(**values)


def encode_step(step: Step, before: Step | None) -> str:
    """Return a step's whole position, less the pieces at either end that it shares with the last.

    A move changes a few neighbouring pieces, so this keeps a long game on a large map small.
    """
    old, new = before.state.pieces if before else (), step.state.pieces
    head = _shared_length(old, new)
    tail = _shared_length(reversed(old[head:]), reversed(new[head:]))
    pieces = [
        [piece.kind.symbol, *piece.position, piece.facing.name, dict(piece.extras)]
        for piece in new[head : len(new) - tail]
    ]
    outcome = step.state.outcome.name if step.state.outcome else None
    counters = [getattr(step.state, name) for name in _COUNTERS]
    record = [step.moves, step.assisted, head, pieces, tail, outcome, counters]
    return json.dumps(record, separators=(",", ":"))


def decode_steps(texts: Iterable[str], level: Level) -> list[Step]:
    kinds = {kind.symbol: kind for group in level.legend.values() for kind in group}
    steps = []
    pieces: tuple[PieceState, ...] = ()
    for text in texts:
        moves, assisted, head, changed, tail, outcome, counters = json.loads(text)
        middle = [
            PieceState(kinds[symbol], Position(x, y), Direction[facing], tuple(extras.items()))
            for symbol, x, y, facing, extras in changed
        ]
        pieces = (*pieces[:head], *middle, *pieces[len(pieces) - tail :])
        state = GameState(
            pieces=pieces,
            outcome=Outcome[outcome] if outcome else None,
            **dict(zip(_COUNTERS, counters, strict=True)),
        )
        steps.append(Step(moves, state, assisted))
    return steps


def _shared_length(old: Iterable[PieceState], new: Iterable[PieceState]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
