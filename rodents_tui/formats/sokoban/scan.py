"""Find the boards in a plain-text collection, and the lines between them."""

import re
from collections.abc import Iterator
from itertools import groupby

from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats import runs
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import MAX_DEPTH

_MAIL_QUOTE = re.compile(r"^ ?>(?:[ \t]*+>)*+", re.MULTILINE)
# NUL, form feed or end-of-file marks between levels. Inside a title they are only noise.
_SEPARATOR = re.compile(r"[\0\f\x1a](?:(?<![^\n#].)[\0\f\x1a]*+|(?![^\n#;]))")
_BLANK_LINES = re.compile(r"\n\n\n++")
_COMMENT_MARK = re.compile(
    r"^[ \t]*+comments?(?:(?P<end>[-_ ]?end\b)|[ \t]*+:).*", re.IGNORECASE | re.MULTILINE
)

_ROW = re.compile(r"[-_ \t#.$*@+bBpP]++")
_CODED_ROW = re.compile(r"[-_ \t#.$*@+bBpP0-9()|]++")
_CODED_FLOOR = re.compile(r"[0-9]++[-_]|[-_0-9|]*\|")
_NUMBERED = re.compile(r"[^#|]*+(?<![0-9])#[ \t]*+[0-9][^#|]*+")  # a title such as "#12 (b)"
_WORD = re.compile(r"[^\W\d_][a-z]{2}|^\s*+(?:;|::|//)")
_PIECE = re.compile(r"[.$*@+bBpP]")
_PLAYER = re.compile(r"[@+pP]")
_FLOOR = "-_ \t"


def sections(text: str) -> Iterator[tuple[list[str], list[str]]]:
    """Yield the lines before each board together with that board. The last has no board."""
    text = _SEPARATOR.sub("\n\n", _MAIL_QUOTE.sub("", text))
    lines = _BLANK_LINES.sub("\n\n", _without_comments(text)).split("\n")
    before: list[str] = []
    for drawn, group in groupby(map(_trimmed, lines), _may_be_row):
        if not drawn:
            before += group
            continue
        for block in _split_at_rules(list(group)):
            start, stop = _extent(block)
            if _is_board(block[start:stop]):
                yield before + block[:start], block[start:stop]
                before = block[stop:]
            else:
                before += block
    yield before, []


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


def _trimmed(line: str) -> str:
    """Return a line without trailing space or, if it is a row, a remark after it."""
    if "\xa0" in line and "#" in line:  # Boards copied from a web page have no-break spaces.
        line = line.replace("\xa0", " ")
    if ";" in line:
        row = line.partition(";")[0]
        if "#" in row and _ROW.fullmatch(row):
            line = row
    return line.rstrip()


def _may_be_row(line: str) -> bool:
    if _ROW.fullmatch(line):
        return True
    if "#" not in line:
        return _CODED_FLOOR.fullmatch(line.strip()) is not None
    if _NUMBERED.fullmatch(line):
        return False
    # A row with a slip in it must stay with its board, or one level would count as two.
    return _is_walled(line) or not _WORD.search(line) or _is_code(line)


def _is_walled(line: str) -> bool:
    core = line.strip(_FLOOR)
    return core.startswith("#") and core.endswith("#")


def _is_code(line: str) -> bool:
    return _CODED_ROW.fullmatch(line) is not None


def _is_long_code(line: str) -> bool:
    """Is this a code for more than any title could be taken for?"""
    if not (_is_code(line) and runs.is_coded(line)):
        return False
    try:
        return runs.measure(line, MAX_SIDE) > MAX_SIDE
    except FormatError:
        return line.count("(") > MAX_DEPTH


def _split_at_rules(block: list[str]) -> list[list[str]]:
    """Return a block as it is, or in parts if it is whole levels with only rules between."""
    parts = [list(part) for _, part in groupby(block, lambda line: "#" in line)]
    if len(parts) < 3:
        return [block]
    rooms = [part for part in parts if "#" in part[0]]
    if all(len(part) >= 3 and _PLAYER.search("".join(part)) for part in rooms):
        return parts
    return [block]


def _extent(block: list[str]) -> tuple[int, int]:
    """Return where the board in a block starts and stops: rules and stray marks are left out."""
    width = max((len(line) for line in block if "#" in line), default=0)

    def is_edge(line: str) -> bool:
        if "#" not in line:  # Boxes on goals can stand in for a wall.
            return "*" in line and len(line) <= width and not line.strip(_FLOOR + "*")
        return _is_code(line) or line.count("#") > 1

    start, stop = 0, len(block)
    while start < stop and not is_edge(block[start]):
        start += 1
    while start < stop and not is_edge(block[stop - 1]):
        stop -= 1
    return start, stop


def _is_board(rows: list[str]) -> bool:
    """Is this a level, if perhaps a broken one, and not a rule, a banner or a picture?"""
    if not any(_is_code(row) or _is_walled(row) for row in rows if "#" in row):
        return False
    drawn = "".join(row for row in rows if "$" in row or _is_code(row))
    if len(rows) == 1 and "|" not in drawn:
        has_pieces = drawn.count("#") > 1 and ("@" in drawn or "$" in drawn)
    else:
        has_pieces = _PIECE.search(drawn) is not None
    return has_pieces or _is_empty_room(rows) or any(map(_is_long_code, rows))


def _is_empty_room(rows: list[str]) -> bool:
    lid, *middle = (row.strip(_FLOOR) for row in rows)
    return (
        len(middle) > 1
        and set(lid) == set(middle[-1]) == {"#"}
        and all(_ROW.fullmatch(row) and row.count("#") > 1 for row in middle)
        and any(row.strip("#") for row in middle)
    )
