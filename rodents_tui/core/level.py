"""A level as its author wrote it, and what may be wrong with it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from rodents_tui.core.characters import Player, Rodent
from rodents_tui.core.geometry import Position
from rodents_tui.core.legend import LEGEND, Legend
from rodents_tui.core.pieces import Box, Flag, Pad, TrashCompactor

MAX_SIDE = 200
MAX_COOLDOWN = 99


class LevelError(ValueError):
    """A level that cannot be played."""


@dataclass(frozen=True)
class Level:
    """A map and its settings. It may be unfinished or broken: see `errors` and `warnings`."""

    rows: tuple[str, ...]
    """The map. Short rows are padded with spaces."""
    title: str = ""
    author: str = ""
    hint: str = ""
    pellets: int | None = 0
    """How many the player carries; None is unlimited."""
    cooldown: int = 11
    start_cooldowns: tuple[int, ...] = ()
    """One per compactor, in reading order; none at all means every one is ready."""
    push_limit: int | None = None
    seed: int | None = None
    solution: str = ""
    """A move string, as written: it may hold counts and groups."""
    solution_all_coins: str = ""
    about: tuple[str, ...] = ()
    lesson: bool = False
    faults: tuple[str, ...] = ()
    """What a reader could not make sense of in this level's text."""
    legend: Legend = field(default_factory=lambda: LEGEND, compare=False, repr=False)

    def __post_init__(self) -> None:
        width = max(map(len, self.rows), default=0)
        object.__setattr__(self, "rows", tuple(row.ljust(width) for row in self.rows))

    @classmethod
    def from_map(cls, text: str, **settings: Any) -> Level:
        """Return the level drawn in `text`, leaving out blank lines above and below it."""
        rows = text.replace("\r\n", "\n").split("\n")
        filled = [y for y, row in enumerate(rows) if row.strip(" ")]
        return cls(tuple(rows[filled[0] : filled[-1] + 1] if filled else ()), **settings)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self) -> Iterator[tuple[Position, str]]:
        """Yield each cell and its character, in reading order."""
        for y, row in enumerate(self.rows):
            for x, symbol in enumerate(row):
                yield Position(x, y), symbol

    def count(self, kind: type) -> int:
        """Return how many pieces of a class the level starts with."""
        return sum(map("".join(self.rows).count, self._symbols_of(kind)))

    def find(self, kind: type) -> list[Position]:
        """Return where the pieces of a class start, in reading order."""
        symbols = self._symbols_of(kind)
        return [position for position, symbol in self.cells() if symbol in symbols]

    def errors(self) -> list[str]:
        """Return whatever makes this level unplayable."""
        if self.faults and not self.rows:
            return list(self.faults)
        return [*self.faults, *self._map_errors(), *self._setting_errors()]

    def warnings(self) -> list[str]:
        """Return what is wrong with this level, yet does not stop it being played."""
        found = []
        boxes, pads = self.count(Box), self.count(Pad)
        if not (pads or self.count(Flag) or self.count(Rodent)):
            found.append("no goal: it needs a flag, a rodent or a pad")
        if boxes < pads:
            found.append(f"fewer boxes ({boxes}) than pads ({pads})")
        if any(cooldown < 0 for cooldown in self.start_cooldowns):
            found += [
                f"the compactor at {position} has a negative starting cooldown ({cooldown})"
                for position, cooldown in zip(
                    self.find(TrashCompactor), self.start_cooldowns, strict=False
                )
                if cooldown < 0
            ]
        return found

    def _symbols_of(self, kind: type) -> list[str]:
        return [
            symbol
            for symbol, kinds in self.legend.items()
            if any(issubclass(each, kind) for each in kinds)
        ]

    def _map_errors(self) -> Iterator[str]:
        if max(self.width, self.height) > MAX_SIDE:
            size = f"{self.width} × {self.height}"
            yield f"the map is {size} cells; the limit is {MAX_SIDE} × {MAX_SIDE}"
            return
        if unknown := set("".join(self.rows)) - self.legend.keys():
            for position, symbol in self.cells():
                if symbol in unknown:
                    unknown.remove(symbol)
                    yield f"unknown character {symbol!r} at {position}"
        players = self.count(Player)
        if players == 0:
            yield "no player: a level needs exactly one"
        elif players > 1:
            places = " and ".join(map(str, islice(self.find(Player), 2)))
            yield f"{players} players (at {places}): a level needs exactly one player"

    def _setting_errors(self) -> Iterator[str]:
        if self.pellets is not None and self.pellets < 0:
            yield f'pellets must be 0 or more, or "unlimited", not {self.pellets}'
        if not 1 <= self.cooldown <= MAX_COOLDOWN:
            yield f"cooldown must be from 1 to {MAX_COOLDOWN}, not {self.cooldown}"
        if self.push_limit is not None and self.push_limit < 1:
            yield f"push_limit must be 1 or more, not {self.push_limit}"
        if self.start_cooldowns and len(self.start_cooldowns) != self.count(TrashCompactor):
            yield (
                f"start_cooldowns needs one number per compactor: it has "
                f"{len(self.start_cooldowns)}, and the map has {self.count(TrashCompactor)}"
            )


@dataclass(frozen=True)
class Pack:
    """Levels that belong together, in order."""

    levels: tuple[Level, ...]
    title: str = ""
    author: str = ""
