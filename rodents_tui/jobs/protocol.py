"""The messages between a `SolverProcess` and its child: pickles, each after its length."""

from __future__ import annotations

import io
import pickle
import struct
from collections.abc import Mapping
from enum import IntEnum
from types import MappingProxyType
from typing import Any

HEADER = struct.Struct("!BQQ")
"""A message's kind, the number of its job, and the length of its pickle."""


class Kind(IntEnum):
    CALL = 0
    CANCEL = 1
    PROGRESS = 2
    RESULT = 3
    ERROR = 4


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, MappingProxyType):  # A level's legend, which pickle would refuse.
            return _read_only, (dict(value),)
        return NotImplemented


def _read_only(items: dict[object, object]) -> Mapping[object, object]:
    return MappingProxyType(items)


def encode(kind: Kind, job: int, value: object = None) -> bytes:
    """Return a whole message."""
    body = io.BytesIO()
    _Pickler(body).dump(value)
    return HEADER.pack(kind, job, body.tell()) + body.getvalue()
