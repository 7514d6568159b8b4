"""Levels, steps and the attributes of pieces as the store writes them. This is its format."""

from __future__ import annotations

import hashlib
import json
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from rodents_tui.core import (
    Direction,
    Entity,
    GameState,
    Legend,
    Level,
    Outcome,
    PieceState,
    Position,
    Step,
)
from rodents_tui.formats.plugins import with_installed_pieces

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""What decoding may raise when it is given damaged text."""

_COUNTERS = ("moves", "pushes", "coins", "switch_on", "pellets_left", "chance")
_RUN = 32

_PACKAGE = "rodents_tui."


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
    """Return a level as JSON. One with no `more_hints` is written as it was before they came."""
    values = {field.name: getattr(level, field.name) for field in fields(level) if field.compare}
    if not level.more_hints:
        del values["more_hints"]
    return json.dumps(values)


def decode_level(text: str) -> Level:
    values = {name: _with_tuples(value) for name, value in json.loads(text).items()}
    return with_installed_pieces(Level(**values))


def checksum(*values: object) -> str:
    """Return a short text that changes if any of the values does."""
    return f"{zlib.crc32(chr(0).join(map(str, values)).encode()):08x}"


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value


class StepCodec:
    """Encodes and decodes the steps of one level. Each holds only what changed in it.

    A step is the JSON list `[moves, assisted, removed, added, outcome, cause, counters]`. `removed`
    holds places in the pieces of the step before. `added` holds `[place, piece]` for this step's,
    where a piece is `[kind, x, y, facing, attributes]`.
    """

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


class UnsavableError(Exception):
    """A piece holds a value that the store has no form for."""


class ValueCodec:
    """Writes the attributes of pieces as JSON, so that each comes back equal and of the same type.

    None, booleans, numbers and text stand for themselves, and a list is a tuple. Anything else is
    an object with one key, which says what it is. A class is stored by name, and is looked for
    among those already loaded: nothing that a file names is ever imported.
    """

    def __init__(self, legend: Legend) -> None:
        # A symbol may belong to several classes, so a piece's class goes by its place in the
        # legend: "B" is the first class that B stands for, and "O1" the second that O does.
        places = {
            f"{character}{index or ''}": kind
            for character, kinds in legend.items()
            for index, kind in enumerate(kinds)
        }
        self._names: dict[type, str] = {kind: name for name, kind in reversed(places.items())}
        # Version 1 went by symbols.
        self._classes: dict[str, type] = {kind.symbol: kind for kind in places.values()} | places

    def name_of(self, cls: type) -> str:
        return self._names.get(cls) or _full_name(cls)

    def class_named(self, name: str, base: type = object) -> Any:
        """Return the subclass of `base` that `name_of` calls so, or raise `LookupError`."""
        if name not in self._classes:
            self._classes[name] = _find_loaded(name, base)
        if not issubclass(self._classes[name], base):
            raise LookupError(name)
        return self._classes[name]

    def encode(self, value: Any) -> Any:
        """Return a value in a form that `json` keeps, or raise `UnsavableError`."""
        cls = type(value)
        if value is None or cls in (bool, int, float, str):
            return value
        if cls is tuple:
            return [self.encode(item) for item in value]
        if cls is frozenset:
            return {"frozenset": self.encode(tuple(value))}
        if cls is bytes:
            return {"bytes": value.hex()}
        if cls is Fraction:
            return {"fraction": value.as_integer_ratio()}
        if isinstance(value, type) and issubclass(value, Entity):
            return {"kind": self.name_of(value)}
        if isinstance(value, Enum):
            # A combination of flags is no member, so it goes by its number.
            member = value.name if value.name in cls.__members__ else value.value
            return {"enum": [self.name_of(cls), member]}
        if isinstance(value, tuple):
            return {"tuple": [self.name_of(cls), self.encode(tuple(value))]}
        if is_dataclass(cls):
            items = {field.name: self.encode(getattr(value, field.name)) for field in fields(cls)}
            return {"dataclass": [self.name_of(cls), items]}
        raise UnsavableError(f"a piece holds a value of type {cls.__name__}")

    def decode(self, data: Any) -> Any:
        match data:
            case list():
                return tuple(map(self.decode, data))
            case {"frozenset": items}:
                return frozenset(self.decode(items))
            case {"bytes": digits}:
                return bytes.fromhex(digits)
            case {"fraction": [numerator, denominator]}:
                return Fraction(numerator, denominator)
            case {"kind": name}:
                return self.class_named(name, Entity)
            case {"enum": [name, member]}:
                cls = self.class_named(name, Enum)
                return cls[member] if isinstance(member, str) else cls(member)
            case {"tuple": [name, items]}:
                return tuple.__new__(self.class_named(name, tuple), self.decode(items))
            case {"dataclass": [name, items]}:
                return self._dataclass(self.class_named(name), items)
            case dict():
                raise ValueError("not a stored value")
        return data

    def _dataclass(self, cls: type, items: dict[str, Any]) -> object:
        names = [field.name for field in fields(cls)]
        value: object = object.__new__(cls)  # Its own constructor is not run on a file's word.
        for name in names:
            object.__setattr__(value, name, self.decode(items[name]))
        return value


def _full_name(cls: type) -> str:
    """Return a class's name. Ours go without their module, so that they are free to move."""
    module = _PACKAGE if str(cls.__module__).startswith(_PACKAGE) else f"{cls.__module__}:"
    return module + cls.__qualname__


def _find_loaded(name: str, base: type) -> type:
    """Return the subclass of `base` with that full name: of two, the one defined later."""
    waiting = [base]
    while waiting:
        cls = waiting.pop()
        if name.endswith(cls.__qualname__) and _full_name(cls) == name:
            return cls
        waiting += type.__subclasses__(cls)
    raise LookupError(name)
