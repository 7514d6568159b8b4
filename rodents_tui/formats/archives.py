"""Zip and gzip files. They are unpacked in memory, and never past the limit for a file."""

import io
import re
import struct
import zlib
from collections.abc import Callable
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rodents_tui.formats.errors import ChoiceError, FormatError
from rodents_tui.formats.limits import MAX_BYTES, MAX_MEMBERS, SIZE_LIMIT
from rodents_tui.formats.text import clean, quote

PEEK = 64 * 1024
"""How many bytes of a member are read to tell whether it holds levels."""

_PEEKED = 30  # members; a zip with more is listed by its names alone
_GZIP = 31  # zlib's code for the gzip wrapping
_GZIP_PARTS = 20
_ZIP_ENTRY = b"PK\x01\x02"
# What Finder and Explorer add to a zip, and the pictures and pages that come with collections.
_CLUTTER = re.compile(
    r"(?:^|/)(?:__MACOSX/|\.[^/]*$)|\.(?:db|ini|png|gif|jpe?g|bmp|pdf|html?|dtd|xsd|exe|dll)$",
    re.IGNORECASE,
)
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, OSError, OverflowError, ValueError)
_MOST_GROWTH = 100  # times; real collections grow by less than 20


def gunzip(data: bytes) -> bytes:
    """Return what a gzip file holds, or raise `FormatError`."""
    packed_size, unpacked = len(data), b""
    for _ in range(_GZIP_PARTS):  # Gzip files that are joined end to end make one file.
        decompressor = zlib.decompressobj(_GZIP)
        try:
            unpacked += decompressor.decompress(data, MAX_BYTES + 1 - len(unpacked))
        except zlib.error:
            raise FormatError("the gzip file is damaged") from None
        _refuse_bomb(unpacked, packed_size)
        if not decompressor.eof:
            raise FormatError("the gzip file is cut short")
        if not (data := decompressor.unused_data.lstrip(b"\0")):
            return unpacked
    raise FormatError(f"too many parts: the limit is {_GZIP_PARTS} in a gzip file")


def unzip(data: bytes, member: str, holds_levels: Callable[[bytes], bool]) -> tuple[str, bytes]:
    """Return the name and content of a zip's `member`, or with no name of its only collection.

    `holds_levels` tells a collection from a read-me by its first bytes. Raises `ChoiceError` if
    there are several, and `FormatError` for anything else.
    """
    # The index is built whole as a zip is opened, so its length is checked first.
    if data.count(_ZIP_ENTRY) > MAX_MEMBERS:
        raise FormatError(f"too many files: the limit is {MAX_MEMBERS:,} in a zip")
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = _members(archive)
            member = member or _only_collection(archive, members, holds_levels)
            if member not in members:
                raise FormatError(f"the zip has no file {quote(member)}")
            content = _read(archive, members[member], MAX_BYTES + 1)
    except FormatError:
        raise
    except (*_DAMAGE, NotImplementedError):
        raise FormatError("the zip is damaged or cut short") from None
    _refuse_bomb(content, len(data))
    return member, content


def _refuse_bomb(unpacked: bytes, packed_size: int) -> None:
    if len(unpacked) > MAX_BYTES:
        raise FormatError(f"too large when unpacked: the limit is {SIZE_LIMIT}")
    # Millions of short lines are within that limit and take long to read, yet pack into 16 KB.
    if len(unpacked.strip()) > 2**20 + _MOST_GROWTH * packed_size:
        raise FormatError(f"it unpacks past the limit of 1 MB and {_MOST_GROWTH} times its size")


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """Return a zip's files, by names that are safe to show and to add to the zip's own path."""
    members: dict[str, ZipInfo] = {}
    for number, entry in enumerate(archive.infolist(), 1):
        parts = re.split(r"[/\\]", clean(entry.filename))
        name = "/".join(part for part in parts if part.strip("."))
        if parts[-1] and name:
            members[f"{name} ({number})" if name in members else name] = entry
    return members


def _only_collection(
    archive: ZipFile, members: dict[str, ZipInfo], holds_levels: Callable[[bytes], bool]
) -> str:
    names = sorted((name for name in members if not _CLUTTER.search(name)), key=str.casefold)
    if 1 < len(names) <= _PEEKED:
        names = [name for name in names if holds_levels(_read(archive, members[name], PEEK))]
    if not names:
        raise FormatError("no level found in any file of the zip")
    if len(names) > 1:
        raise ChoiceError(names)
    return names[0]


def _read(archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
    if entry.flag_bits & 1:
        raise FormatError("the zip needs a password: unpack it first")
    # The standard library unpacks the other methods in one piece, whatever size is asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise FormatError("the zip is packed by a method other than deflate: unpack it first")
    with archive.open(entry) as file:
        return file.read(most)
