"""Open whatever the player names, telling its format by content."""

import re
from pathlib import Path

from rodents_tui.core import Pack, Position
from rodents_tui.formats import campaign
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.files import read_bytes
from rodents_tui.formats.pack import looks_like_pack, read_pack
from rodents_tui.formats.share import decode_share, is_share_code
from rodents_tui.formats.text import clean, decode, is_binary

_XML = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|SokobanLevels|LevelCollection)", re.IGNORECASE)
_HTML = re.compile(r"\s*+<(?:!DOCTYPE html|html)", re.IGNORECASE)
_XML_ENCODING = re.compile(rb"""\s*+<\?xml[^>]*?encoding=["']([\w-]++)""")
_NO_LEVEL = (
    "no level found: the game reads level packs (TOML), lab maps (CSV), "
    "Sokoban collections (XSB, SOK, TXT, SLC) and share codes"
)


def load(source: str | Path, *, start: Position | None = None) -> Pack:
    """Return the levels of a file, of `"campaign"` or of a share code, or raise `FormatError`.

    A `Path` is always a file. `start` is where the player starts on a lab map.
    """
    if isinstance(source, str) and (source == campaign.NAME or is_share_code(source)):
        _refuse_start(start)
        return Pack((decode_share(source),)) if is_share_code(source) else campaign.campaign_pack()
    if source == "":
        raise FormatError("the file's name is empty")
    path = Path(source)
    with located(source_name(source)):
        return read_any(read_bytes(path), path.suffix, start)


def read_any(data: bytes, suffix: str = "", start: Position | None = None) -> Pack:
    """Return the levels in a file's content. Its `suffix` counts only if the content is unclear."""
    declared = _XML_ENCODING.match(data[:200])
    text = decode(data, declared[1].decode("ascii") if declared else None)
    pack = _read_text(text, suffix.lower(), start)
    if not pack.levels:
        raise FormatError(_NO_LEVEL)
    return pack


def source_name(source: str | Path) -> str:
    """Return what messages call a source."""
    return "share code" if isinstance(source, str) and is_share_code(source) else clean(str(source))


def _read_text(text: str, suffix: str, start: Position | None) -> Pack:
    if is_binary(text):
        raise FormatError(f"this is not text (if it is an archive, unpack it first): {_NO_LEVEL}")
    if is_share_code(text):
        pack = Pack((decode_share(text),))
    elif _HTML.match(text):
        raise FormatError(f"this is a web page, with {_NO_LEVEL}")
    elif _XML.match(text):
        from rodents_tui.formats.sokoban.slc import read_slc

        pack = read_slc(text)
    elif looks_like_pack(text):
        pack = read_pack(text)
    else:
        from rodents_tui.formats.lab import looks_like_lab, read_lab
        from rodents_tui.formats.sokoban.xsb import read_xsb

        if looks_like_lab(text):
            return read_lab(text, start)
        pack = read_xsb(text)
        # Nothing claims the text, so the reader that its name points to says what is wrong.
        if not pack.levels and suffix == ".csv":
            return read_lab(text, start)
        if not pack.levels and suffix == ".toml":
            pack = read_pack(text)
    if pack.levels:
        _refuse_start(start)
    return pack


def _refuse_start(start: Position | None) -> None:
    if start is not None:
        raise FormatError("--start is only for lab maps: these levels place their own player")
