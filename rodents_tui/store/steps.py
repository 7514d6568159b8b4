"""The steps of a saved game as text, each holding only what changed in it.

A step is the JSON list `[moves, assisted, removed, added, outcome, cause, counters]`. `removed`
holds places in the pieces of the step before. `added` holds `[place, piece]` for this step's,
where a piece is `[kind, x, y, facing, attributes]`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rodents_tui.core import (
    Direction,
    Entity,
    GameState,
    Level,
    Outcome,
    PieceState,
    Position,
    Step,
)
from rodents_tui.store.values import ValueCodec

_COUNTERS = ("moves", "pushes", "coins", "switch_on", "pellets_left", "chance")
_RUN = 32


class StepCodec:
    """Encodes and decodes the steps of one level."""

    def __init__(self, level: Level) -> None:
        self._values = ValueCodec(level.legend)

    def encode(self, step: Step, before: Step | None) -> str:
        """Return a step's text, or raise `UnsavableError`."""
        state = step.state
        removed, added = difference(before.state.pieces if before else (), state.pieces)
        pieces = [[place, self._encode_piece(state.pieces[place])] for place in added]
        outcome = state.outcome.name if state.outcome else None
        counters = [getattr(state, name) for name in _COUNTERS]
        return compact([step.moves, step.assisted, removed, pieces, outcome, state.cause, counters])

    def decode(self, texts: Iterable[str]) -> list[Step]:
        """Return a game's steps. They share the record of each piece that did not change."""
        steps = []
        pieces: tuple[PieceState, ...] = ()
        for text in texts:
            moves, assisted, removed, added, outcome, cause, counters = json.loads(text)
            pieces = patched(
                pieces, removed, [(place, self._decode_piece(*piece)) for place, piece in added]
            )
            state = GameState(
                pieces=pieces,
                outcome=Outcome[outcome] if outcome else None,
                cause=cause,
                **dict(zip(_COUNTERS, counters, strict=True)),
            )
            steps.append(Step(moves, state, assisted))
        return steps

    def _encode_piece(self, piece: PieceState) -> list[object]:
        extras = {name: self._values.encode(value) for name, value in piece.extras}
        return [self._values.name_of(piece.kind), *piece.position, piece.facing.name, extras]

    def _decode_piece(
        self, kind: str, x: int, y: int, facing: str, extras: dict[str, Any]
    ) -> PieceState:
        return PieceState(
            self._values.class_named(kind, Entity),
            Position(x, y),
            Direction[facing],
            tuple((name, self._values.decode(data)) for name, data in extras.items()),
        )


def _order(piece: PieceState) -> tuple[int, ...]:
    return piece.position.y, piece.position.x, -piece.kind.layer


def difference(
    old: Sequence[Any], new: Sequence[Any], order: Callable[[Any], tuple[int, ...]] = _order
) -> tuple[list[int], list[int]]:
    """Return the places to remove from `old`, and the places of `new` to add, to turn it into that.

    It walks both at once, as a merge does. Where they differ, the item that sorts first cannot
    come later in the other, so that one was removed or added. The answer is right for any two
    sequences, and short when both are sorted by `order`.
    """
    removed, added = [], []
    at_old = at_new = 0
    while at_old < len(old) and at_new < len(new):
        was, now = old[at_old], new[at_new]
        if was == now:
            # Most of the two is the same, and slices are compared far faster than items.
            run = old[at_old : at_old + _RUN]
            same = len(run) if run == new[at_new : at_new + _RUN] else 1
            at_old += same
            at_new += same
        elif order(was) <= order(now):
            removed.append(at_old)
            at_old += 1
        else:
            added.append(at_new)
            at_new += 1
    return [*removed, *range(at_old, len(old))], [*added, *range(at_new, len(new))]


def patched(
    old: Sequence[PieceState], removed: Sequence[int], added: Iterable[tuple[int, PieceState]]
) -> tuple[PieceState, ...]:
    """Return the pieces that a `difference` leads to, given each added piece with its place."""
    pieces = list(old)
    for place in reversed(removed):
        del pieces[place]
    for place, piece in added:
        pieces.insert(place, piece)
    return tuple(pieces)


def compact(record: object) -> str:
    return json.dumps(record, separators=(",", ":"))
