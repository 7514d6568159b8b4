"""Open something as a document, and write a document as a pack."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rodents_tui.core import Level, Pack, Position
from rodents_tui.editor.document import Document, Header, LevelEntry, Source
from rodents_tui.formats import FormatError, load, read_pack, write_pack
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import located
from rodents_tui.formats.files import decode, read_bytes, split_at_file
from rodents_tui.formats.limits import MAX_BYTES, SIZE_LIMIT
from rodents_tui.formats.loading import (
    is_archive,
    is_built_in,
    load_contents,
    read_any,
    source_name,
)
from rodents_tui.formats.losses import lost_by_copying
from rodents_tui.formats.pack import looks_like_pack, read_pack_contents
from rodents_tui.formats.pack.table import SOLUTIONS
from rodents_tui.formats.pack.update import update_pack
from rodents_tui.formats.share import is_share_code
from rodents_tui.formats.writing import WRITERS
from rodents_tui.store.codec import level_id

ENDING = ".toml"
_UNREADABLE = "unreadable"


def new_document() -> Document:
    return Document(Source(Pack(())))


def copy_of(level: Level) -> Document:
    stem = "-".join(re.findall(r"\w+", level.title.lower()))[:40] or "level"
    return Document(Source(Pack((level,)), address=level_id(level), name=stem + ENDING))


def document_for(level: Level, source: str, encoding: str | None = None) -> Document:
    """Return the pack that a level was opened from, at that level. Failing that, a copy of it.

    `source` is that of the level's `Origin`: for a file, its whole path.
    """
    with suppress(FormatError):
        # A large collection takes seconds to read, so it is first told from a pack by a glance.
        if Path(source).is_absolute() and looks_like_pack(decode(read_bytes(Path(source)))):
            document = open_document(source, encoding=encoding)
            levels = document.source.pack.levels
            if document.path and level in levels:
                document.go_to(levels.index(level))
                return document
    return copy_of(level)


def copy_of_file(contents: Contents, address: str = "", name: str = "levels.toml") -> Document:
    """Return a file's levels as a document that has no path until it is given one."""
    lacking = () if contents.text else tuple(lost_by_copying(contents))
    return Document(Source(contents.pack, contents.text, address, name, lacking))


def open_document(
    source: str | None, start: Position | None = None, encoding: str | None = None
) -> Document:
    """Return what `edit FILE` edits, or raise `FormatError`.

    Only a pack is edited in place. All else is a copy, with no path until it is given one.
    """
    if source is None:
        return new_document()
    if not source or is_share_code(source):
        return copy_of(load(source, start=start).levels[0])
    if is_built_in(source):
        return copy_of_file(load_contents(source, start=start), source, source + ENDING)
    with located(source_name(source)):
        return _open_file(Path(os.path.realpath(source)), start, encoding)


def pack_path(answer: str) -> Path:
    """Return the file that a typed name stands for, or raise `ValueError`."""
    name = os.path.expanduser(answer.strip("'\""))  # noqa: PTH111 - this one never raises
    if not name:
        raise ValueError("Type a name for the file.")
    try:
        path = Path(os.path.realpath(name))
    except OSError as error:  # The current folder has been deleted.
        raise ValueError(f"Type a whole path: {error.strerror}.") from None
    if _is_folder(path):
        raise ValueError(f"{path} is a folder. Add a name for the file.")
    if not _is_folder(path.parent):
        raise ValueError(f"There is no folder {path.parent}")
    if _names_another_format(path):
        raise ValueError(
            f"The editor saves packs, so end the name with {ENDING}. "
            f"'rodents-tui convert' turns a pack into {path.suffix}."
        )
    # What follows the dot in a name such as v1.2 is no ending.
    return path if path.suffix[1:].isalpha() else path.with_name(path.name + ENDING)


def digest_on_disk(path: Path) -> str:
    """Return something that differs whenever a file's content does. Empty if there is no file."""
    try:
        return digest_of(read_bytes(path))
    except FormatError:
        return _UNREADABLE if os.path.lexists(path) else ""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def pack_text(source: Source, header: Header, entries: Sequence[LevelEntry]) -> str:
    """Return what to save, or raise `FormatError` if it could not be opened again."""
    pack = Pack(tuple(entry.level for entry in entries), *header)
    origins = [entry.origin for entry in entries]
    text = update_pack(source.text, pack, origins) if source.text else write_pack(pack)
    if len(text.encode()) > MAX_BYTES:
        raise FormatError(f"the pack would pass the limit of {SIZE_LIMIT}")
    read_pack(text)
    return text


def left_out(
    source: Source, edited: Sequence[LevelEntry], saved: Sequence[LevelEntry]
) -> list[str]:
    """Return what a save lacks: what a copy never had, and each solution that no longer wins."""
    dropped = (
        f"level {number}'s old {key}"
        for number, (before, after) in enumerate(zip(edited, saved, strict=True), 1)
        for key in SOLUTIONS
        if getattr(before.level, key) and not getattr(after.level, key)
    )
    return [*dropped, *source.left_out]


def _open_file(path: Path, start: Position | None, encoding: str | None) -> Document:
    as_pack = f"{path.stem}{ENDING}"
    file, member = split_at_file(path)
    if not os.path.lexists(file):
        if not _is_folder(path.parent):
            raise FormatError("no such folder to start a pack in")
        if _names_another_format(path):
            raise FormatError(f"no such file; a new pack needs a name like {as_pack}")
        return Document(Source(Pack(()), "", str(path), path.name), path)
    data = read_bytes(file)
    try:
        contents = read_any(data, file.name, start, encoding, member)
    except FormatError:
        if member or not _is_pack_to_be(path, text := decode(data, given=encoding)):
            raise
        contents = read_pack_contents(text)
    if is_archive(data) or (contents.pack.levels and not contents.text):
        document = copy_of_file(contents, str(path), as_pack)
    else:
        written = contents.text.replace("\n", "\r\n") if b"\r\n" in data else contents.text
        source = Source(contents.pack, written, str(path), path.name)
        document = Document(source, path, digest_of(data))
    document.is_guessed = contents.is_guessed
    return document


def _is_pack_to_be(path: Path, text: str) -> bool:
    """Is this a pack that has no level yet, such as an empty file?"""
    try:
        is_named_so = path.suffix.lower() in ("", ENDING) or looks_like_pack(text)
        return is_named_so and not read_pack(text).levels
    except FormatError:
        return False


def _names_another_format(path: Path) -> bool:
    return path.suffix.lower() in WRITERS.keys() - {ENDING}


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - this one never raises
