"""The attributes of pieces as JSON, so that each comes back equal and of the same type.

None, booleans, numbers and text stand for themselves, and a list is a tuple. Anything else is
an object with one key, which says what it is. A class is stored by name, and is looked for among
those already loaded: nothing that a file names is ever imported.
"""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from rodents_tui.core import Entity, Legend

_PACKAGE = "rodents_tui."


class UnsavableError(Exception):
    """A piece holds a value that the store has no form for."""


class ValueCodec:
    """Encodes and decodes the values in the games of one level."""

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
