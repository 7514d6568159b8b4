"""The options that a file was opened with, so that it reads the same the next time."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rodents_tui.core import Pack, Position
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.loading import load_contents
from rodents_tui.store.store import Store


class FileOptions(NamedTuple):
    start: Position | None = None
    encoding: str | None = None

    @classmethod
    def recalled(cls, store: Store, path: str) -> FileOptions:
        start = store.starts.get(path)
        return cls(Position(*start) if start else None, store.encodings.get(path))

    def remember(self, store: Store, path: str) -> None:
        store.starts.put(path, self.start)
        store.encodings.put(path, self.encoding)

    def load(self, source: str | Path) -> Pack:
        """Return a file's levels, or raise `FormatError`.

        The encoding only takes the place of a guess, as the file may since have been saved anew.
        """
        if self.encoding:
            with suppress(FormatError):  # A wrong guess can make a sound file unreadable.
                contents = load_contents(source, start=self.start)
                if not contents.is_guessed:
                    return contents.pack
        return load(source, start=self.start, encoding=self.encoding)
