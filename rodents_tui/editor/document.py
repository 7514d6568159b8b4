"""A pack that is being edited, with undo."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from rodents_tui.core import Level, Pack
from rodents_tui.editor.drawing import empty_room
from rodents_tui.formats.limits import check_level_count

_UNDO_STEPS = 2000


@dataclass(frozen=True)
class Source:
    """What was opened. It never changes, so a deleted level's comments can always come back."""

    pack: Pack
    text: str = ""
    """The pack as it was written. Empty for anything that is edited as a copy."""
    address: str = ""
    """What finds this source's drafts. Empty for a pack that is started from nothing."""
    name: str = "levels.toml"
    """The file name to suggest."""
    left_out: tuple[str, ...] = ()
    """What the file has and a copy of it has not, such as "notes"."""


class LevelEntry(NamedTuple):
    """One level of a document."""

    level: Level
    origin: int | None = None
    """Which of the source's levels it began as."""


class Header(NamedTuple):
    """What a pack says about itself, above its first level."""

    title: str
    author: str


class _Splice(NamedTuple):
    """Entries to put in place of some others, and what else holds afterwards.

    Undo keeps these and not whole packs, so a step costs the same in a pack of any size.
    """

    start: int
    removed: int
    entries: Sequence[LevelEntry]
    header: Header
    current: int


class Document:
    """A pack being edited. It always has a level, and `index` is the one on the board."""

    def __init__(self, source: Source, path: Path | None = None, digest: str = "") -> None:
        pack = source.pack
        self.source = source
        self.path = path
        """Where saving writes, once that is known."""
        self.digest = digest
        """What that file held when it was last read or written. Empty if there was none."""
        self.is_guessed = False
        """Whether the encoding that it was read in is only a guess."""
        self.header = Header(pack.title, pack.author)
        self.entries = [LevelEntry(level, origin) for origin, level in enumerate(pack.levels)]
        self.entries = self.entries or [self._new_entry()]
        self.index = 0
        self.revision = 0
        """Goes up with every change and every save."""
        self.saved: tuple[Header, list[LevelEntry]] | None = self.header, list(self.entries)
        """What there was at the last save, or at the start. None if that is not known."""
        self._undo: deque[_Splice] = deque(maxlen=_UNDO_STEPS)
        self._redo: list[_Splice] = []

    @property
    def level(self) -> Level:
        return self.entries[self.index].level

    @property
    def name(self) -> str:
        return self.path.name if self.path else self.source.name

    @property
    def is_changed(self) -> bool:
        return self.saved != (self.header, self.entries)

    def original(self, entry: LevelEntry) -> Level | None:
        """Return the level that an entry began as."""
        return None if entry.origin is None else self.source.pack.levels[entry.origin]

    def go_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.entries) - 1)

    def edit(self, level: Level) -> bool:
        """Replace the level on the board; return whether that changed anything."""
        is_new = level != self.level
        if is_new:
            self._do(self.index, 1, [self.entries[self.index]._replace(level=level)], self.index)
        return is_new

    def retract(self) -> None:
        """Take back the last change for good, as a drag does before it draws itself anew."""
        self.undo()
        self._redo.clear()

    def set_header(self, header: Header) -> None:
        """Change the pack's title or author. Levels that had the pack's author follow it."""
        old, new = self.header.author, header.author
        if header != self.header:
            entries = [] if old == new else list(_credited(self.entries, old, new))
            self._do(0, len(entries), entries, self.index, header)

    def add(self) -> None:
        """Add an empty room after this level. Raises `FormatError` if the pack is full."""
        self._insert([self._new_entry()])

    def duplicate(self) -> None:
        """Add a copy of this level and its comments. Raises `FormatError` if the pack is full."""
        title = self.level.title and f"{self.level.title} (copy)"
        self._insert([self.entries[self.index]._replace(level=replace(self.level, title=title))])

    def paste(self, levels: Sequence[Level]) -> None:
        """Add levels after this one, or in its place if nothing has been drawn in it."""
        entries = [
            LevelEntry(replace(each, author=each.author or self.header.author)) for each in levels
        ]
        self._insert(entries, in_place=self.entries[self.index] == self._new_entry())

    def delete(self) -> None:
        """Remove this level. The only one gives way to an empty room."""
        left = len(self.entries) - 1
        after = max(min(self.index, left - 1), 0)
        self._do(self.index, 1, [] if left else [self._new_entry()], after)

    def move_to(self, index: int) -> None:
        """Give this level another place in the pack."""
        index = min(max(index, 0), len(self.entries) - 1)
        start, stop = min(index, self.index), max(index, self.index) + 1
        if index != self.index:
            between = self.entries[start:stop]
            between.insert(index - start, between.pop(self.index - start))
            self._do(start, len(between), between, index)

    def undo(self) -> bool:
        """Take back a change, and go to where it was made; return whether there was one."""
        if not self._undo:
            return False
        self._redo.append(self._apply(self._undo.pop()))
        return True

    def redo(self) -> bool:
        if not self._redo:
            return False
        self._undo.append(self._apply(self._redo.pop()))
        return True

    def note_saved(
        self, header: Header, before: Sequence[LevelEntry], written: list[LevelEntry]
    ) -> None:
        """Record a save that began from `before`, and take on the solutions it stored.

        Editing may have gone on meanwhile, so only entries that are still the same take theirs.
        """
        solved = {id(old): new for old, new in zip(before, written, strict=True) if old is not new}
        self.entries = [solved.get(id(entry), entry) for entry in self.entries]
        self.saved = header, written
        self.revision += 1

    def _new_entry(self) -> LevelEntry:
        return LevelEntry(replace(empty_room(), author=self.header.author))

    def _insert(self, entries: list[LevelEntry], *, in_place: bool = False) -> None:
        removed = 1 if in_place else 0
        check_level_count(len(self.entries) + len(entries) - removed)
        start = self.index if in_place else self.index + 1
        self._do(start, removed, entries, start)

    def _do(
        self,
        start: int,
        removed: int,
        new: list[LevelEntry],
        index: int,
        header: Header | None = None,
    ) -> None:
        self._undo.append(self._apply(_Splice(start, removed, new, header or self.header, index)))
        self._redo.clear()

    def _apply(self, splice: _Splice) -> _Splice:
        """Make a change, and return the one that reverses it."""
        place = slice(splice.start, splice.start + splice.removed)
        # An edit of one level is redone on that level, wherever the board has gone since.
        is_edit = splice.removed == len(splice.entries) == 1
        back = splice.start if is_edit else self.index
        inverse = _Splice(splice.start, len(splice.entries), self.entries[place], self.header, back)
        self.entries[place] = splice.entries
        self.header, self.index = splice.header, splice.current
        self.revision += 1
        return inverse


def _credited(entries: Iterable[LevelEntry], old: str, new: str) -> Iterable[LevelEntry]:
    for entry in entries:
        follows = entry.level.author == old
        yield entry._replace(level=replace(entry.level, author=new)) if follows else entry
