"""Open whatever the player names, telling its format by content."""

import re
from dataclasses import replace
from pathlib import Path

from rodents_tui.core import Pack, Position
from rodents_tui.formats import campaign
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import ChoiceError, FormatError, located
from rodents_tui.formats.files import decode, is_binary, is_guesswork, read_bytes, split_at_file
from rodents_tui.formats.pack import looks_like_pack, read_pack_contents
from rodents_tui.formats.share import decode_share, is_share_code
from rodents_tui.formats.text import clean

# The readers that start-up has no need of are imported where they are used.

STDIN = "-"
"""What stands for standard input on the command line. `load` never reads that."""
LAB = "lab"
"""What stands for the game's own lab maps in place of a file."""
BACKUP_KEY = "rodents-tui backup"
"""The key that marks some JSON as a backup of a player's progress, and not a level file."""

_XML = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|SokobanLevels|LevelCollection)", re.IGNORECASE)
_HTML = re.compile(r"\s*+<(?:!DOCTYPE html|html)", re.IGNORECASE)
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_XML_ENCODING = re.compile(rb"""\s*+<\?xml[^>]*?encoding=["']([\w-]++)""")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP = b"\x1f\x8b"
_TAR, _TAR_OFFSET = b"ustar", 257
_NO_LEVEL = (
    "no level found: the game reads level packs (TOML), lab maps (CSV), "
    "Sokoban collections (XSB, SOK, TXT, SLC), Keke files (JSON) and share codes"
)


def load(source: str | Path, *, start: Position | None = None, encoding: str | None = None) -> Pack:
    """Return the levels of a file, a share code, `"campaign"` or `"lab"`, or raise `FormatError`.

    A `Path` is always a file, and `all.zip/first.xsb` is one inside a zip. `start` is where the
    player starts on a lab map, and `encoding` is the file's, such as `"cp1251"`.
    """
    return load_contents(source, start=start, encoding=encoding).pack


def load_contents(
    source: str | Path, *, start: Position | None = None, encoding: str | None = None
) -> Contents:
    """Return all that `load` finds. For a zip of several collections, raise `ChoiceError`."""
    if isinstance(source, str) and is_share_code(source):
        _refuse_start(start)
        return Contents(Pack((decode_share(source),)))
    if source == campaign.NAME:
        _refuse_start(start)
        return Contents(campaign.campaign_pack(), passed_over=("story", "ending", "comments"))
    if source == LAB and is_built_in(source):
        from rodents_tui.formats.lab import built_in_maps

        _refuse_start(start)
        return Contents(built_in_maps())
    if source == "":
        raise FormatError("the file's name is empty")
    path, member = split_at_file(Path(source))
    with located(source_name(source)):
        try:
            return read_any(read_bytes(path), path.name, start, encoding, member)
        except ChoiceError as choice:
            raise ChoiceError(choice.members, path) from None


def read_any(
    data: bytes,
    name: str = "",
    start: Position | None = None,
    encoding: str | None = None,
    member: str = "",
) -> Contents:
    """Return all that is in a file's content, or in one `member` of it if it is a zip.

    The ending of its `name` counts only if the content is unclear.
    """
    if data.startswith(_ZIP):
        from rodents_tui.formats.archives import unzip

        name, data = unzip(data, member, _may_hold_levels)
    elif member:
        raise FormatError("no such file")
    elif data.startswith(_GZIP):
        from rodents_tui.formats.archives import gunzip

        name, data = name.removesuffix(".gz"), gunzip(data)
    found = _XML_ENCODING.match(data[:200])
    declared = found[1].decode("ascii") if found else None
    text = decode(data, declared, encoding)
    if is_binary(text) or is_archive(data) or data.startswith(_TAR, _TAR_OFFSET):
        raise FormatError(f"this is not text (if it is an archive, unpack it first): {_NO_LEVEL}")
    contents = _read_text(text, name.lower(), start)
    if not contents.pack.levels:
        raise FormatError(_NO_LEVEL)
    return replace(contents, is_guessed=not (encoding or declared) and is_guesswork(data))


def is_built_in(source: str | Path) -> bool:
    """Does this name levels that come with the game? A file named `lab` comes before ours."""
    return source == campaign.NAME or (source == LAB and not Path(LAB).is_file())


def is_backup(text: str) -> bool:
    """Does this begin as a backup of a player's progress does?"""
    return _JSON.match(text) is not None and f'"{BACKUP_KEY}"' in text[:200]


def is_archive(data: bytes) -> bool:
    return data.startswith((*_ZIP, _GZIP))


def source_name(source: str | Path) -> str:
    """Return what messages call a source."""
    if source == STDIN:
        return "standard input"
    return "share code" if isinstance(source, str) and is_share_code(source) else clean(str(source))


def _read_text(text: str, name: str, start: Position | None) -> Contents:
    if is_share_code(text):
        kind, contents = "share code", Contents(Pack((decode_share(text),)))
    elif _HTML.match(text):
        raise FormatError(f"this is a web page, with {_NO_LEVEL}")
    elif _XML.match(text):
        from rodents_tui.formats.sokoban.slc import read_slc

        kind, contents = "XML file", read_slc(text)
    elif is_backup(text):
        raise FormatError("this is a backup of a player's progress: restore it")
    elif _JSON.match(text):
        from rodents_tui.formats.keke import read_keke

        kind, contents = "Keke file", read_keke(text)
    elif looks_like_pack(text):
        kind, contents = "pack", read_pack_contents(text)
    else:
        return _read_unmarked(text, name, start)
    if not contents.pack.levels:
        raise FormatError(f"no level found: this {kind} has no levels")
    _refuse_start(start)
    return contents


def _read_unmarked(text: str, name: str, start: Position | None) -> Contents:
    """Read a text that has no mark of its format: a lab map, or a Sokoban collection."""
    from rodents_tui.formats.lab import looks_like_lab, read_lab
    from rodents_tui.formats.sokoban.xsb import read_xsb

    if looks_like_lab(text):
        return read_lab(text, start)
    contents = read_xsb(text)
    # Nothing claims the text, so the reader that its name points to says what is wrong.
    if not contents.pack.levels and name.endswith(".csv"):
        return read_lab(text, start)
    if not contents.pack.levels and name.endswith(".toml"):
        contents = read_pack_contents(text)
    if contents.pack.levels:
        _refuse_start(start)
    return contents


def _may_hold_levels(head: bytes) -> bool:
    """Might a file that begins so hold levels? Nothing is expanded to find out."""
    from rodents_tui.formats.archives import PEEK
    from rodents_tui.formats.lab import looks_like_lab
    from rodents_tui.formats.sokoban.scan import sections

    text = decode(head)
    if is_binary(text) or _HTML.match(text):
        return False
    signs = (is_share_code, _XML.match, _JSON.match, looks_like_pack, looks_like_lab)
    if len(head) == PEEK or any(sign(text) for sign in signs):
        return True
    return bool(next(sections(text)).board)


def _refuse_start(start: Position | None) -> None:
    if start is not None:
        raise FormatError("--start is only for lab maps in files: these place their own player")
