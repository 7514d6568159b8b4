"""Run-length coding, as move strings and Sokoban rows use it: `3r2(ul)` is `rrrulul`."""

import re
from collections.abc import Callable
from typing import TypeVar

from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import MAX_DEPTH

Total = TypeVar("Total", int, str)

_CODED = re.compile(r"[0-9()]")
_TOKEN = re.compile(r"([0-9]*)([()]|[^0-9()]+|\Z)")
_COUNT = re.compile(r"([0-9][0-9]*+)")
# Anything but modest counts of single symbols, which is all that most real files hold.
_INTRICATE = re.compile(r"[()0-9](?:(?<=[()])|(?<=0)(?<![0-9]0)|[0-9]{3}|\Z)")
_LONG_TEXT = 100_000
_LONGEST_COUNT = 12  # digits; any count as long as this is past every limit


def is_coded(text: str) -> bool:
    """Does the text hold a count or a group?"""
    return _CODED.search(text) is not None


def measure(text: str, limit: int) -> int:
    """Return how long the text is when expanded, or any length past `limit` if it is longer.

    Nothing is built. Raises `FormatError` if the counts or brackets make no sense.
    """
    if not is_coded(text):
        return len(text)
    if _is_simple(text):
        counts = _COUNT.findall(text)
        return len(text) + sum(map(int, counts)) - len("".join(counts)) - len(counts)
    return _fold(text, len, lambda length: length > limit)


def expand(text: str) -> str:
    """Return the text written out in full. Call `measure` first to learn whether that is wise."""
    if not is_coded(text):
        return text
    if _is_simple(text):
        parts = _COUNT.split(text)  # Every second one is a count for the start of the next.
        for at in range(1, len(parts), 2):
            parts[at] = parts[at + 1][0] * (int(parts[at]) - 1)
        return "".join(parts)
    return _fold(text, str, lambda _: False)


def _is_simple(text: str) -> bool:
    return len(text) < _LONG_TEXT and not _INTRICATE.search(text)


def _fold(text: str, value: Callable[[str], Total], enough: Callable[[Total], bool]) -> Total:
    """Add up the runs. Lengths and strings add and multiply alike, so this serves for both."""
    total = value("")
    groups: list[tuple[Total, int]] = []  # for each open group: what came before it, its count
    for token in _TOKEN.finditer(text):
        digits, symbols = token.groups()
        count = int(digits.lstrip("0")[:_LONGEST_COUNT] or 0) if digits else 1
        if count == 0:
            raise FormatError("a count must be 1 or more, not 0")
        if digits and symbols in ("", ")"):
            raise FormatError(f"the count {count} has nothing after it to repeat")
        if symbols == "(":
            if len(groups) == MAX_DEPTH:
                raise FormatError(f"groups nest too deep: the limit is {MAX_DEPTH}")
            groups.append((total, count))
            total = value("")
        elif symbols == ")":
            if not groups:
                raise FormatError("a ')' closes no group")
            before, count = groups.pop()
            total = before + total * count
        else:
            total += value(symbols[:1]) * count + value(symbols[1:])
        if enough(total):
            return total
    if groups:
        raise FormatError("a '(' is never closed")
    return total
