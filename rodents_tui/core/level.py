"""A level as its author wrote it, and what may be wrong with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from rodents_tui.core.board import FLOOR, OUTSIDE, top_symbol
from rodents_tui.core.characters import Player, Rodent
from rodents_tui.core.entity import Entity
from rodents_tui.core.geometry import Position
from rodents_tui.core.legend import LEGEND, RULES, Legend
from rodents_tui.core.pieces import Box, Flag, Pad, TrashCompactor, Void, Wall
from rodents_tui.core.words import NOUNS, WORDS, Word, nearest_word
from rodents_tui.core.words.sentences import opening_warnings

MAX_SIDE = 200
MAX_COOLDOWN = 99
_MOST_NAMED = 100
"""How many different unknown cells the errors name."""


class LevelError(ValueError):
    """A level that cannot be played."""


@dataclass(frozen=True)
class Level:
    """A map and its settings. It may be unfinished or broken: see `errors` and `warnings`."""

    rows: tuple[str, ...]
    """The map. Short rows are padded with spaces. With a `grid`, it is made from that."""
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
    grid: tuple[str, ...] = ()
    """A word level's rows: cells apart by a space, and the tokens of one cell joined by `+`."""
    nature: bool = True
    """Do the pieces whose noun has no word here keep their nature?"""
    scenery: str = ""
    """The name of the walls and floor to draw it with."""
    par: int | None = None
    """The moves to match, for a level that was shared without its solution."""
    more_hints: tuple[str, ...] = ()
    """Further written hints, told in order after `hint`. Each gives away a little more."""

    def __post_init__(self) -> None:
        if self.grid:
            cells = [row.split() for row in self.grid]
            width = max(map(len, cells))
            cells = [row + [OUTSIDE] * (width - len(row)) for row in cells]
            shown = {cell: self._symbol_of(cell) for cell in set().union(*cells)}
            object.__setattr__(self, "grid", tuple(map(" ".join, cells)))
            object.__setattr__(
                self, "rows", tuple("".join(map(shown.__getitem__, row)) for row in cells)
            )
        width = max(map(len, self.rows), default=0)
        object.__setattr__(self, "rows", tuple(row.ljust(width) for row in self.rows))

    def __deepcopy__(self, memo: object) -> Level:
        return self  # It is immutable.

    def __getstate__(self) -> dict[str, Any]:
        """Return what is pickled. A read-only mapping cannot be, so the legend goes as a dict."""
        return {**vars(self), "legend": dict(self.legend)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self.legend == LEGEND:
            vars(self)["legend"] = LEGEND

    @classmethod
    def from_map(cls, text: str, **settings: Any) -> Level:
        """Return the level drawn in `text`, leaving out blank lines above and below it."""
        return cls(_lines(text), **settings)

    @classmethod
    def from_grid(cls, text: str, **settings: Any) -> Level:
        """Return the word level written in `text`, likewise."""
        return cls((), grid=_lines(text.replace("\t", " ")), **settings)

    @property
    def has_words(self) -> bool:
        """Is it played by the rules of word levels?"""
        return bool(self.grid) or not self.nature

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

    def contents(self) -> Iterator[tuple[Position, str]]:
        """Yield each cell and all that is written for it: a character, a word, or `B+o`."""
        for y, row in enumerate(self._written()):
            for x, cell in enumerate(row):
                yield Position(x, y), cell

    def tokens(self, cell: str) -> list[str]:
        """Return the words and map characters in what is written for a cell."""
        if not self.grid:
            return [cell]
        return [Void.symbol] if cell == OUTSIDE else cell.split("+")

    def pieces_of(self, cell: str) -> list[Entity]:
        """Return new pieces for what is written for a cell, top first. Unknown tokens give none."""
        pieces: list[Entity] = []
        for token in self.tokens(cell):
            if token in WORDS:
                pieces.append(Word(text=token))
            else:
                pieces += [kind() for kind in self.legend.get(token, ())]
        return sorted(pieces, key=lambda piece: -piece.layer) if len(pieces) > 1 else pieces

    def pieces(self) -> Iterator[Entity]:
        """Yield a new piece for each that the level starts with, in its place and state."""
        cooldowns = iter(self.start_cooldowns)
        for position, cell in self.contents():
            for piece in self.pieces_of(cell) if cell != FLOOR else ():
                piece.position = position
                if self.start_cooldowns and isinstance(piece, TrashCompactor):
                    piece.cooldown = next(cooldowns, 0)
                yield piece

    def kinds(self) -> set[type[Entity]]:
        """Return the class of every piece that the level starts with."""
        return {kind for cell in self._distinct() for kind in self._kinds_of(cell)}

    def rules(self) -> tuple[str, ...]:
        """Return the names that its `about` may list, besides sentences: ours, then its pieces'."""
        own = sorted({kind.audit_rule for kind in self.kinds()} - {"", *RULES})
        return (*RULES, *own)

    def words(self) -> list[tuple[Position, str]]:
        """Return each word and where it starts, in reading order."""
        cells = self.contents() if self.grid else ()
        return [(at, token) for at, cell in cells for token in self.tokens(cell) if token in WORDS]

    def taken_over(self) -> frozenset[type[Entity]]:
        """Return the classes that have no nature here, but only what sentences give them."""
        if not self.nature:
            return frozenset(NOUNS.values())
        tokens = {token for cell in self._distinct() for token in self.tokens(cell)}
        return frozenset(NOUNS[token] for token in tokens & NOUNS.keys())

    def unfixed(self) -> frozenset[type[Entity]]:
        """Return the fixed classes that may change here: walls, if taken over or sinkable."""
        is_stacked = any(
            Wall.symbol in self.tokens(cell) and len(cell) > 1 for cell in self._distinct()
        )
        return frozenset([Wall] if is_stacked or Wall in self.taken_over() else [])

    def count(self, kind: type) -> int:
        """Return how many pieces of a class the level starts with."""
        cells = (
            [cell for row in self._written() for cell in row] if self.grid else "".join(self.rows)
        )
        return sum(cells.count(cell) * many for cell, many in self._cells_with(kind).items())

    def find(self, kind: type) -> list[Position]:
        """Return where the pieces of a class start, in reading order."""
        holding = self._cells_with(kind)
        return [at for at, cell in self.contents() if cell in holding for _ in range(holding[cell])]

    def with_cell(self, position: Position, cell: str) -> Level:
        """Return the level with one cell written anew. A compactor's cooldown goes with it."""
        rows = [list(row) for row in self._written()]
        rows[position.y][position.x] = cell
        if self.grid:
            level = replace(self, grid=tuple(map(" ".join, rows)))
        else:
            level = replace(self, rows=tuple(map("".join, rows)))
        if not self.start_cooldowns:
            return level
        before = dict(zip(self.find(TrashCompactor), self.start_cooldowns, strict=False))
        cooldowns = tuple(before.get(at, 0) for at in level.find(TrashCompactor))
        return replace(level, start_cooldowns=cooldowns)

    def errors(self) -> list[str]:
        """Return whatever makes this level unplayable."""
        if self.faults and not self.rows:
            return list(self.faults)
        return [*self.faults, *self._map_errors(), *self._setting_errors()]

    def warnings(self) -> list[str]:
        """Return what is wrong with this level, yet does not stop it being played."""
        found: list[str] = []
        boxes, pads = self.count(Box), self.count(Pad)
        if self.has_words:
            found += opening_warnings(self.words(), self.kinds(), self.taken_over())
        elif not (pads or self.count(Flag) or self.count(Rodent)):
            found.append("no goal: it needs a flag, a rodent or a pad")
        # Words can make more boxes, or win with a pad still bare.
        if boxes < pads and not any(text in ("BOX", "WIN") for _, text in self.words()):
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

    def _written(self) -> Sequence[Sequence[str]]:
        return [row.split() for row in self.grid] or self.rows

    def _distinct(self) -> set[str]:
        return set[str]().union(*self._written())

    def _kinds_of(self, cell: str) -> list[type[Entity]]:
        return [
            kind
            for token in self.tokens(cell)
            for kind in ((Word,) if token in WORDS else self.legend.get(token, ()))
        ]

    def _cells_with(self, kind: type) -> dict[str, int]:
        """Return each way that a cell here holds pieces of a class, and how many it holds."""
        counts = {
            cell: sum(issubclass(each, kind) for each in self._kinds_of(cell))
            for cell in self._distinct()
        }
        return {cell: many for cell, many in counts.items() if many}

    def _symbol_of(self, cell: str) -> str:
        """Return the one character that shows a grid's cell."""
        return "?" if self._unknown(cell) else top_symbol(self.pieces_of(cell))

    def _unknown(self, cell: str) -> list[str]:
        return [each for each in self.tokens(cell) if each not in self.legend and each not in WORDS]

    def _map_errors(self) -> Iterator[str]:
        if max(self.width, self.height) > MAX_SIDE:
            size = f"{self.width} × {self.height}"
            yield f"the map is {size} cells; the limit is {MAX_SIDE} × {MAX_SIDE}"
            return
        if faulty := set(filter(self._unknown, self._distinct())):
            named: list[str] = []
            for position, cell in self.contents():
                if cell in faulty and len(named) < _MOST_NAMED:
                    faulty.remove(cell)
                    named.append(_unknown_token(self._unknown(cell)[0], position))
            yield from named
        if self.grid:
            return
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


def _lines(text: str) -> tuple[str, ...]:
    rows = text.replace("\r\n", "\n").split("\n")
    filled = [y for y, row in enumerate(rows) if row.strip(" ")]
    return tuple(rows[filled[0] : filled[-1] + 1] if filled else ())


def _unknown_token(token: str, position: Position) -> str:
    if len(token) == 1:
        return f"unknown character {token!r} at {position}: a typo, or a piece not installed"
    nearest = nearest_word(token[:20])
    advice = f"; the nearest is {nearest}" if nearest else ""
    return f"unknown word {token[:20]!r} at {position}{advice}"


@dataclass(frozen=True)
class Pack:
    """Levels that belong together, in order."""

    levels: tuple[Level, ...]
    title: str = ""
    author: str = ""
