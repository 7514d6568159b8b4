"""Find the boards in a plain-text collection, and the lines between them."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats import runs
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import MAX_DEPTH
from rodents_tui.formats.sokoban.rows import (
    FLOOR,
    ROW,
    classified,
    holds_pieces,
    is_code,
    is_walled,
    without_numbers,
)

_MAIL_QUOTE = re.compile(r"^ ?>(?:[ \t]*+>)*+", re.MULTILINE)
# NUL, form feed or end-of-file marks between levels. Inside a title they are only noise.
_SEPARATOR = re.compile(r"[\0\f\x1a](?:(?<![^\n#].)[\0\f\x1a]*+|(?![^\n#;]))")
_BLANK_LINES = re.compile(r"\n\n\n++")
_COMMENT_MARK = re.compile(
    r"^[ \t]*+comments?(?:(?P<end>[-_ ]?end\b)|[ \t]*+:).*", re.IGNORECASE | re.MULTILINE
)

_PIECE = re.compile(r"[.$*@+bBpP]")
_PLAYER = re.compile(r"[@+pP]")
_SYMBOLS = re.compile(r"[-_ \t]*+[.$*@+][-_ \t.$*@+]*+")
_RULE = re.compile(r"\s*+([.$@+])\1\1++|\s*+\+--[-+]*+")


class Section(NamedTuple):
    """A board, and the lines between it and the board before."""

    lines: list[str]
    board: list[str]
    remark: str = ""
    """The words that stood after the board's rows."""


def sections(text: str) -> Iterator[Section]:
    """Yield each board in a text. The last section has none, only the lines after the last."""
    text = _SEPARATOR.sub("\n\n", _MAIL_QUOTE.sub("", text))
    text = _BLANK_LINES.sub("\n\n", _without_comments(text))
    before: list[str] = []
    for is_drawn, group in groupby(classified(text), attrgetter("may_be_row")):
        found = list(group)
        texts = [line.text for line in found]
        if not is_drawn:
            before += texts
            continue
        remark = "".join(line.remark for line in found)
        for block in _split_at_rules(texts):
            start, stop = _extent(block)
            board = without_numbers(block[start:stop])
            if _is_board(board):
                yield Section(before + block[:start], board, remark)
                before = block[stop:]
            else:
                before += block
    yield Section(before, [])


def stray_row(above: list[str], below: list[str]) -> str:
    """Return a line next to a board that may be a part of it which was not taken as one."""
    for lines in (above[::-1], below):
        for distance, line in enumerate(lines[:2]):
            core = line.strip(FLOOR)
            is_drawn = ROW.fullmatch(line) or (distance == 0 and not _is_heading(core))
            if core.count("#") > 1 and is_drawn:
                return core
            if core:
                break
    return ""


def _is_heading(line: str) -> bool:
    return line.startswith((";", "::", "## "))


def _without_comments(text: str) -> str:
    """Empty each `Comment:` block that has a `Comment-End:`, for it may hold example boards."""
    kept = []
    position = 0
    opened = None
    for mark in _COMMENT_MARK.finditer(text):
        if not mark["end"]:
            opened = mark
        elif opened:
            kept += [text[position : opened.start()], "Comment: left out"]
            position, opened = mark.end(), None
    return "".join([*kept, text[position:]])


def _is_long_code(line: str) -> bool:
    """Is this a code for more than any title could be taken for?"""
    if not (is_code(line) and runs.is_coded(line)):
        return False
    try:
        return runs.measure(line, MAX_SIDE) > MAX_SIDE
    except FormatError:
        return line.count("(") > MAX_DEPTH


def _split_at_rules(block: list[str]) -> list[list[str]]:
    """Return a block as it is, or in parts if it is whole levels with only rules between."""
    parts = [list(part) for _, part in groupby(block, lambda line: "#" in line)]
    rooms = [part for part in parts if "#" in part[0]]
    if len(rooms) < 2:
        return [block]
    if all(len(part) >= 3 and _PLAYER.search("".join(part)) for part in rooms):
        return parts
    return [block]


def _extent(block: list[str]) -> tuple[int, int]:
    """Return where the board in a block starts and stops: rules and stray marks are left out."""
    width = max((len(line) for line in block if "#" in line), default=0)
    if not width:  # If this is a board at all, its walls are some other character.
        return (0, 0) if any(map(is_code, block)) else (0, len(block))

    def is_edge(line: str) -> bool:
        if "#" not in line:  # Boxes on goals stand in for a wall, and pieces may lie outside it.
            return len(line) <= width and bool(
                _SYMBOLS.fullmatch(line) and not _RULE.fullmatch(line)
            )
        return is_code(line) or line.count("#") > 1

    start, stop = 0, len(block)
    while start < stop and not is_edge(block[start]):
        start += 1
    while start < stop and not is_edge(block[stop - 1]):
        stop -= 1
    return start, stop


def _is_board(rows: list[str]) -> bool:
    """Is this a level, if perhaps a broken one, and not a rule, a banner or a picture?"""
    walled = [row for row in rows if "#" in row]
    if not walled:
        return len(rows) > 2 and holds_pieces("".join(rows).replace(rows[0][-1], " "))
    if not any(is_code(row) or is_walled(row) for row in walled):
        return len(walled) > 2 and _is_game("".join(walled))
    drawn = "".join(row for row in rows if "$" in row or is_code(row))
    if len(rows) == 1 and "|" not in drawn:
        has_pieces = drawn.count("#") > 1 and ("@" in drawn or "$" in drawn)
    else:
        has_pieces = _PIECE.search(drawn) is not None
    return has_pieces or _is_room(rows) or any(map(_is_long_code, rows))


def _is_game(text: str) -> bool:
    return "@" in text and "$" in text


def _is_room(rows: list[str]) -> bool:
    """Are these walls round some floor, with nothing on it or with pieces that we do not know?"""
    lid, *middle = (row.strip(FLOOR) for row in rows)
    if len(middle) < 2 or not all(row.count("#") > 1 for row in middle):
        return False
    if all(map(ROW.fullmatch, middle)):
        is_closed = set(lid) == set(middle[-1]) == {"#"}
        return is_closed and any(row.strip("#") for row in middle)
    return not lid.strip(FLOOR + "#") and holds_pieces("".join(middle))
