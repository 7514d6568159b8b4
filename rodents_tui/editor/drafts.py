"""Unsaved work, kept in the store until it is saved or discarded.

A draft is two notes. What was opened is written once. What has become of it names each
unchanged level by its number, and so stays small however large the pack is.
"""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from rodents_tui.core import Level, Pack
from rodents_tui.editor.document import Document, Header, LevelEntry, Source
from rodents_tui.formats import read_pack
from rodents_tui.store.codec import UNREADABLE, decode_level, encode_level
from rodents_tui.store.notes import DRAFT_SOURCE, Notes

VERSION = 3
"""Version 2 added word levels, and what a copy has left out. Version 3 added `more_hints`."""


class Summary(NamedTuple):
    """Enough of a draft to offer it."""

    key: str
    name: str
    written: float
    levels: int
    level: Level
    """The one that was on the board."""


class Draft:
    """The place of one document's draft."""

    def __init__(self, notes: Notes, key: str = "") -> None:
        self._notes = notes
        self._key = key or os.urandom(8).hex()

    def keep(self, document: Document) -> None:
        """Store the document if it has unsaved changes, and otherwise forget it."""
        if not document.is_changed:
            self.discard()
            return
        if self._notes.get(self._key) is None:
            self._notes.put(self._key + DRAFT_SOURCE, _encode_source(document.source))
        entries = [
            entry.origin
            if entry.level is document.original(entry)
            else [encode_level(entry.level), entry.origin]
            for entry in document.entries
        ]
        note = {
            "version": VERSION,
            "address": document.source.address,
            "name": document.name,
            "path": str(document.path or ""),
            "digest": document.digest,
            "written": time.time(),
            "header": document.header,
            "entries": entries,
            "index": document.index,
            "shown": encode_level(document.level),
        }
        self._notes.put(self._key, note)

    def discard(self) -> None:
        if self._notes.get(self._key) is not None:
            self._notes.remove(self._key)
            self._notes.remove(self._key + DRAFT_SOURCE)

    def restore(self) -> Document | None:
        """Return the document as it was left, or None if the draft is gone or damaged."""
        with suppress(*UNREADABLE):
            note = self._notes.get(self._key)
            source = _decode_source(self._notes.get(self._key + DRAFT_SOURCE))
            document = Document(
                source, Path(note["path"]) if note["path"] else None, note["digest"]
            )
            document.header = Header(*note["header"])
            document.entries = [
                LevelEntry(source.pack.levels[each], each)
                if isinstance(each, int)
                else LevelEntry(decode_level(each[0]), each[1])
                for each in note["entries"]
            ]
            document.go_to(note["index"])
            document.saved = None
            return document
        return None


def drafts_for(notes: Notes, address: str) -> list[Summary]:
    """Return the drafts of one source, or with no address all of them, the newest first."""
    found = []
    for key, note in notes.all().items():
        with suppress(*UNREADABLE):
            if 1 <= note["version"] <= VERSION and address in ("", note["address"], note["path"]):
                level, count = decode_level(note["shown"]), len(note["entries"])
                found.append(Summary(key, note["name"], note["written"], count, level))
    return found


def _encode_source(source: Source) -> list[object]:
    pack = source.pack
    copied = (
        None if source.text else [list(map(encode_level, pack.levels)), pack.title, pack.author]
    )
    return [copied, source.text, source.address, source.name, *source.left_out]


def _decode_source(note: Any) -> Source:
    copied, text, address, name, *left_out = note
    pack = Pack(tuple(map(decode_level, copied[0])), *copied[1:]) if copied else read_pack(text)
    return Source(pack, text, address, name, tuple(left_out))
