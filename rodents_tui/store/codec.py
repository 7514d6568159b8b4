"""Levels as the store names and keeps them. This is part of its format."""

from __future__ import annotations

import hashlib
import json
import zlib
from dataclasses import fields
from typing import Any

from rodents_tui.core import Level
from rodents_tui.formats.plugins import with_installed_pieces

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""What decoding may raise when it is given damaged text."""


def level_id(level: Level) -> str:
    """Return a name for all that decides how a level plays, and for nothing else."""
    starts = level.start_cooldowns if any(level.start_cooldowns) else ()
    content: list[object] = [
        level.rows,
        level.pellets,
        level.cooldown,
        starts,
        level.push_limit,
        level.seed,
    ]
    if level.has_words:
        cells = [[sorted(cell.split("+")) for cell in row.split()] for row in level.grid]
        content += [cells, level.nature]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:32]


def encode_level(level: Level) -> str:
    return json.dumps({f.name: getattr(level, f.name) for f in fields(level) if f.compare})


def decode_level(text: str) -> Level:
    values = {name: _with_tuples(value) for name, value in json.loads(text).items()}
    return with_installed_pieces(Level(**values))


def checksum(*values: object) -> str:
    """Return a short text that changes if any of the values does."""
    return f"{zlib.crc32(chr(0).join(map(str, values)).encode()):08x}"


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
