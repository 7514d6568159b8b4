"""Bytes to text, and text that is safe to show."""

import codecs
import re

from rodents_tui.formats.errors import FormatError

# UTF-32 goes first, because one of its marks begins with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BREAKS = re.compile("\r\n|[\t\n\r\u2028\u2029]")
# Colour sequences, control codes, the marks that reverse the text after them, and what is no
# character at all.
_CONTROLS = re.compile(
    "\x1b\\[[0-9;]*+m|[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_NOT_TEXT = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_LEADING_NUMBER = re.compile(
    r"\s*+(?:level|no\.)?[\s#]*+(?:0*+([0-9]++)[.:)]?(?:\s++[-–]?\s*+|$)|$)", re.IGNORECASE
)
_SHOWN = 40
FENCES = ("```", "~~~")
"""What begins the lines above and below a map in Markdown."""


def clean(text: str) -> str:
    """Return text as one line with no control characters. Tabs and line breaks become spaces."""
    return text if text.isprintable() else _CONTROLS.sub("", _BREAKS.sub(" ", text))


def quote(text: str) -> str:
    """Return text from a file as an error message shows it: quoted, escaped and short."""
    return repr(text if len(text) <= _SHOWN else text[:_SHOWN] + "…")


def counted(count: int, noun: str) -> str:
    """Return a count with its noun: `1 level`, `2 pushes`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("sh") else "s")


def numbered(number: int, title: str) -> str:
    """Return what to call a level of a file: its number, once, and its title."""
    lead = _LEADING_NUMBER.match(title)  # Many collections begin each title so.
    if lead and lead[1] in (None, str(number)):
        title = title[lead.end() :]
    return f"{number}. {title}" if title else f"Level {number}"


def decode(data: bytes, declared: str | None = None, given: str | None = None) -> str:
    """Return a file's text with plain line ends, whatever encoding it came in.

    An encoding that the player has `given` is the only one tried, and raises `FormatError` if it
    fails. Otherwise UTF-16 and UTF-8 can be recognised. Anything else is in the encoding that the
    file has `declared`, or else in Windows' superset of Latin-1.
    """
    if given:
        return plain_lines(_decode_strictly(data, given))
    if wide := _wide_encoding(data):
        return plain_lines(data.decode(wide, errors="replace"))
    data = data.removeprefix(codecs.BOM_UTF8)
    for encoding in ("utf-8", declared or "cp1252"):
        try:
            return plain_lines(data.decode(encoding))
        except (ValueError, LookupError):
            continue
    return plain_lines(data.decode("latin-1"))


def is_guesswork(data: bytes) -> bool:
    """Is this text in an encoding that `decode` cannot recognise?"""
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return not _wide_encoding(data)
    return False


def is_binary(text: str) -> bool:
    """Has this more control codes than a few strays in titles could explain?"""
    sample = text[:4096]
    return len(_NOT_TEXT.findall(sample)) > 10 + len(sample) / 25


def plain_lines(text: str) -> str:
    """Return text without a byte order mark, and with line feeds for its line ends."""
    text = text.lstrip("\ufeff")
    if "\r" not in text:
        return text
    # CR CR LF is what a second conversion to Windows line ends leaves.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode_strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(f"line {line} is not in the encoding {quote(encoding)}") from None
    except (LookupError, ValueError):
        known = "utf-8, cp1251, gbk or shift_jis"
        raise FormatError(f"unknown encoding {quote(encoding)}: try one such as {known}") from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero in every other byte.
    sample = data[:1024]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
