"""Share codes: one level as one line of text.

A code is `rodents1:` and then, in URL-safe Base64, the level's table as deflated JSON followed
by the CRC-32 of those bytes. It holds the level itself, and no solution.
"""

import base64
import json
import re
import zlib

from rodents_tui.core import Level
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.level_table import SOLUTIONS, from_table, to_table
from rodents_tui.formats.limits import Allowance

VERSION = 1
MAX_SIZE = 128 * 1024
"""The most bytes a code may have, packed or unpacked. The largest map needs a third of it."""

# Chat programs and shells wrap a pasted code in quotes or backticks.
_WRAPPING = "\"'`<>"
_PREFIX = re.compile(rf"[\s{_WRAPPING}]*+rodents([0-9]{{1,6}}):", re.IGNORECASE)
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
    """Is this meant as a share code? It may still be damaged."""
    return _PREFIX.match(text) is not None


def encode_share(level: Level) -> str:
    """Return a level's share code, or raise `FormatError` if the level is too large for one."""
    table = {key: value for key, value in to_table(level).items() if key not in SOLUTIONS}
    data = json.dumps(table, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
    if len(data) > MAX_SIZE:
        raise FormatError(f"share code: {_OVERSIZED}")
    compressor = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    packed = compressor.compress(data) + compressor.flush()
    body = base64.urlsafe_b64encode(packed + _checksum(packed)).decode("ascii")
    return f"rodents{VERSION}:{body.rstrip('=')}"


def decode_share(code: str) -> Level:
    """Return the level in a share code, or raise `FormatError`. White space in it is ignored."""
    with located("share code"):
        prefix = _PREFIX.match(code)
        if not prefix:
            raise FormatError(f"it must begin with 'rodents{VERSION}:'")
        if int(prefix[1]) != VERSION:
            raise FormatError(
                f"it has version {prefix[1]}, and this version of the game reads version {VERSION}"
            )
        if len(code) > 2 * MAX_SIZE:
            raise FormatError(_OVERSIZED)
        data = _inflate(_verified("".join(code[prefix.end() :].split()).rstrip(_WRAPPING + ".=")))
        try:
            table = json.loads(data)
        except (ValueError, RecursionError):
            table = None
        if not isinstance(table, dict):
            raise FormatError("it does not hold a level")
        return from_table(table, "", Allowance(), "its level")


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4, "big")


def _verified(body: str) -> bytes:
    try:
        data = base64.urlsafe_b64decode(body + "==")
    except ValueError:
        raise FormatError(_DAMAGED) from None
    # The decoder passes over stray characters and spare bits, which the checksum never sees.
    exact = base64.urlsafe_b64encode(data).decode("ascii").rstrip("=") == body
    if not exact or data[-4:] != _checksum(data[:-4]):
        raise FormatError(_DAMAGED)
    return data[:-4]


def _inflate(packed: bytes) -> bytes:
    decompressor = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    try:
        data = decompressor.decompress(packed, MAX_SIZE + 1)
    except zlib.error:
        raise FormatError(_DAMAGED) from None
    if len(data) > MAX_SIZE:
        raise FormatError(_OVERSIZED)
    return data
