"""Text for messages and screens: safe to show, quoted, counted and numbered."""

import re

_BREAKS = re.compile("\r\n|[\t\n\r\u2028\u2029]")
# Colour sequences, control codes, the marks that reverse the text after them, and what is no
# character at all.
_CONTROLS = re.compile(
    "\x1b\\[[0-9;]*+m|[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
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
    if count == 1:
        return f"1 {noun}"
    ending = "es" if noun.endswith("sh") else "s"
    return f"{count:,} {noun}{ending}"


def numbered(number: int, title: str) -> str:
    """Return what to call a level of a file: its number, once, and its title."""
    lead = _LEADING_NUMBER.match(title)  # Many collections begin each title so.
    if lead and lead[1] in (None, str(number)):
        title = title[lead.end() :]
    return f"{number}. {title}" if title else f"Level {number}"
