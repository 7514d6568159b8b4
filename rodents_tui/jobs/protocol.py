"""What a runner and the far side say to each other, whatever carries it: pickles."""

from __future__ import annotations

import io
import pickle
import struct
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from types import MappingProxyType
from typing import Any

from rodents_tui.core import Game, GameState, PieceState
from rodents_tui.core.guard import fault_of
from rodents_tui.store.codec import difference, patched

HEADER = struct.Struct("!QQ")
"""In a pipe, a message follows its job's number and its length. An empty request cancels."""


class Reply(Enum):
    """A job sends any number of `PROGRESS`, and then one of the others."""

    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()
    PIECE_FAULT = auto()
    """An error that came from a piece of another package."""


def encode(value: object) -> bytes:
    body = io.BytesIO()
    _Pickler(body).dump(value)
    return body.getvalue()


def frame(job: int, message: bytes) -> bytes:
    return HEADER.pack(job, len(message)) + message


def answer(request: bytes, send: Callable[[bytes], object]) -> None:
    """On the far side: run the job that a request describes, and `send` each reply."""

    def report(*progress: object) -> None:
        send(encode((Reply.PROGRESS, progress)))

    try:
        function, args, keywords, wants_progress = pickle.loads(request)
        if wants_progress:
            keywords["on_progress"] = report
        reply = encode((Reply.RESULT, function(*args, **keywords)))
    except Exception as error:
        if fault := fault_of(error):
            reply = encode((Reply.PIECE_FAULT, str(fault)))
        else:
            reply = encode((Reply.ERROR, f"{type(error).__name__}: {error}".removesuffix(": ")))
    send(reply)


class _Pickler(pickle.Pickler):
    """A pickler that sends games and long histories in few bytes."""

    _last_state: GameState | None = None

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, MappingProxyType):  # A level's legend, which pickle would refuse.
            return _read_only, (dict(value),)
        if isinstance(value, Game):  # It arrives as a new game of its level, in its state.
            return Game, (value.level,), value.capture(), None, None, Game.restore
        if isinstance(value, GameState) and value.pieces:
            # A hint is sent a whole history, so each state goes as its change from the last.
            last, self._last_state = self._last_state, value
            if last:
                removed, added = difference(last.pieces, value.pieces)
                pieces = [(place, value.pieces[place]) for place in added]
                return _changed, (last, removed, pieces, replace(value, pieces=()))
        return NotImplemented


def _changed(
    last: GameState, removed: list[int], added: list[tuple[int, PieceState]], rest: GameState
) -> GameState:
    return replace(rest, pieces=patched(last.pieces, removed, added))


def _read_only(items: dict[object, object]) -> Mapping[object, object]:
    return MappingProxyType(items)
