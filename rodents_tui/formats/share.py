"""Share codes: one level as one line of text.

A code is `rodents`, its version and a colon, and then, in URL-safe Base64, the level's table as
deflated JSON, an appendix, and the CRC-32 of both. It holds the level itself, and no solution.

The appendix is plain JSON, or empty. It has the keys that do not change how a level plays. Every
version of the game passes over what follows the deflated part, so they need no newer version.
"""

import base64
import json
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rodents_tui.core import Level, Wanderer
from rodents_tui.core.words.sentences import is_sentence
from rodents_tui.formats.checking import unless_a_piece_fails, winning_moves
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.limits import Allowance
from rodents_tui.formats.pack.table import (
    FORMAT,
    Inherited,
    from_table,
    to_table,
    version_for,
    version_of_rule,
)

MAX_SIZE = 128 * 1024
"""The most bytes a code may have, packed or unpacked. The largest map needs a third of it."""

_APPENDIX = ("par", "scenery")
_MARK = r"rodents([0-9]{1,6})(?::|%3A)"
# Chat programs and shells wrap a pasted code in quotes or backticks.
_AT_START = re.compile(rf"[\s\"'`<>]*+{_MARK}", re.IGNORECASE)
# In a link or a sentence, enough must follow the mark to tell it from a file's name.
_IN_LINE = re.compile(rf"(?<![a-z0-9/\\]){_MARK}(?=[\w-]{{12}})", re.IGNORECASE | re.ASCII)
_WORDS = re.compile(r"[A-Za-z0-9_\s-]*+")
_WORDS_AFTER = 40  # how many words of a sentence may follow a code
_RAW_DEFLATE = -15
# What the compressor has seen before it starts. To change it is to make a new version.
_DICTIONARY = (
    b'"seed":"start_cooldowns":["unlimited","lesson":true,"push_limit":1,"author":"'
    b'"about":["bait","hunter-push","push","compact","switch","key"],"cooldown":'
    b'{"title":"The ","pellets":1,"hint":" the hunter ","map":"########\\n#....#\\n"}'
)
_DAMAGED = "it is damaged or cut short; copy the whole of it again"
_OVERSIZED = f"it is too large: the limit is {MAX_SIZE // 1024} KB"


def is_share_code(text: str) -> bool:
    """Is this meant as a share code, or a link or a line with one in it? It may be damaged."""
    return _find(text) is not None


def encode_share(level: Level, *, with_par: bool = False) -> str:
    """Return a level's share code, or raise `FormatError` if the level is too large for one.

    `with_par` adds the length of the level's stored solution, if that wins.
    """
    if with_par and not level.count(Wanderer):
        with unless_a_piece_fails():
            if moves := winning_moves(level, level.solution):
                level = replace(level, par=len(moves))
    level = replace(level, solution="", solution_all_coins="", more_hints=())
    table = to_table(replace(level, about=_rules_to_share(level)))
    if level.grid:
        table["grid"] = "\n".join(level.grid)  # No one reads it, so it needs no columns.
    appendix = {key: table.pop(key) for key in _APPENDIX if key in table}
    data, tail = _to_json(table), _to_json(appendix) if appendix else b""
    if len(data + tail) > MAX_SIZE:
        raise FormatError(f"share code: {_OVERSIZED}")
    compressor = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    packed = compressor.compress(data) + compressor.flush() + tail
    body = base64.urlsafe_b64encode(packed + _checksum(packed)).decode("ascii")
    return f"rodents{version_for(table)}:{body.rstrip('=')}"


def decode_share(code: str) -> Level:
    """Return the level in a share code, or raise `FormatError`.

    White space in the code is ignored, as is a link or a line of text around it.
    """
    with located("share code"):
        mark = _find(code)
        if not mark:
            raise FormatError("it must begin with 'rodents1:', or the same with a later version")
        if not 1 <= int(mark[1]) <= FORMAT:
            raise FormatError(
                f"it has version {mark[1]}, and this version of the game reads up to {FORMAT}"
            )
        if len(code) > 2 * MAX_SIZE:
            raise FormatError(_OVERSIZED)
        data, tail = _inflate(_body(code[mark.end() :]))
        table = _from_json(data) | _from_json(tail or b"{}")
        return from_table(table, Inherited(), Allowance(), "its level")


def _rules_to_share(level: Level) -> tuple[str, ...]:
    """Return the rules of `about` that a code holds. Only a word may call for a newer version."""
    version = max(2, version_for({"grid": " ".join(level.grid)}))
    rules = (rule for rule in level.about if not is_sentence(rule))
    return tuple(rule for rule in rules if version_of_rule(rule) <= version)


def _find(text: str) -> re.Match[str] | None:
    # Among several lines, a code is more likely a comment in some other kind of file.
    is_one_line = len(text) <= 2 * MAX_SIZE and "\n" not in text.strip()
    return _AT_START.match(text) or (_IN_LINE.search(text) if is_one_line else None)


def _to_json(table: dict[str, Any]) -> bytes:
    return json.dumps(table, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


def _from_json(data: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(table := json.loads(data), dict):
            return table
    raise FormatError("it does not hold a level")


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4, "big")


def _body(text: str) -> bytes:
    """Return the bytes of the code that a text begins with.

    A space may be a line break inside the code or the end of it, and the checksum tells which.
    """
    found = _WORDS.match(text)
    words = found[0].split() if found else []
    for count in [1, *range(len(words), 1, -1)[:_WORDS_AFTER]]:
        if packed := _verified("".join(words[:count])):
            return packed
    raise FormatError(_DAMAGED)


def _verified(body: str) -> bytes | None:
    try:
        data = base64.urlsafe_b64decode(body + "==")
    except ValueError:
        return None
    # The decoder passes over spare bits, which the checksum never sees.
    exact = base64.urlsafe_b64encode(data).decode("ascii").rstrip("=") == body
    return data[:-4] if exact and data[-4:] == _checksum(data[:-4]) else None


def _inflate(packed: bytes) -> tuple[bytes, bytes]:
    """Return the deflated part of a code in full, and its appendix."""
    decompressor = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    try:
        data = decompressor.decompress(packed, MAX_SIZE + 1)
    except zlib.error:
        raise FormatError(_DAMAGED) from None
    if len(data) > MAX_SIZE:
        raise FormatError(_OVERSIZED)
    return data, decompressor.unused_data
