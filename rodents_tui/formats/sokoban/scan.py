"""Find the boards in a plain-text collection, and the lines between them.

First each line is judged alone: may it be a row? Then each block of such lines is judged as a
whole: is it a board, or only a rule, a banner or a picture?
"""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase
from typing import NamedTuple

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

_COLUMN_NAMES = (ascii_uppercase * 8, "0123456789" * 20, "1234567890" * 20)
_PIECE = re.compile(r"[.$*@+bBpP]")
_PLAYER = re.compile(r"[@+pP]")
_SYMBOLS = re.compile(r"[-_ \t]*+[.$*@+][-_ \t.$*@+]*+")
_RULE = re.compile(r"\s*+([.$@+])\1\1++|\s*+\+--[-+]*+")

FLOOR = "-_ \t"
ROW = re.compile(r"[-_ \t#.$*@+bBpP]++")
"""A row that is written out in full, with nothing unknown in it."""

_CODED_ROW = re.compile(r"[-_ \t#.$*@+bBpP0-9()|]++")
_CODED_FLOOR = re.compile(r"[0-9]++[-_]|[-_0-9|]*\|")
_W_ROW = re.compile(r"(?=[^W]*+W)[-_ \tW#.$*@+bBpP0-9()|]++")
_W_ENDS = re.compile(r"[-_ \t0-9]*+[W#].*[|.$*@+].*")
_NUMBERED_TITLE = re.compile(r"[^#|]*+(?<![0-9])#[ \t]*+[0-9][^#|]*+")  # such as "#12 (b)"
_FIRST_NUMBER = re.compile(r"^[ \t]*+([0-9]{1,3}+)( ?[|:]|[.)])?")
_LAST_NUMBER = re.compile(r"(?<=[#*])[ \t|]++([0-9]{1,3}+)$")
_WORD = re.compile(r"[^\W\d_][a-z]{2}|^\s*+(?:;|::|//)")
_LETTERS = re.compile(r"[A-Z][a-z]\b(?=\.? *+\w)|[^\W\d_]{3,}")  # "No. 1", or a longer word
_HEADING = re.compile(r" ?#{1,6} [^ ]")  # as in Markdown
_NEVER_A_WALL = "#*-_;:/|"
_FOREIGN_LID = re.compile(r"^[-_ \t]*+([^-#*_;:/|\s])\1\1", re.MULTILINE)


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
    rulers: set[str] = set()  # Those that the last board may have below it.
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
                above = _without_ruler(before + block[:start], rulers)
                rulers = _rulers(board, is_numbered=board != block[start:stop])
                above = _without_ruler(above[::-1], rulers)[::-1]
                yield Section(above, board, remark)
                before = block[stop:]
            else:
                before += block
    yield Section(_without_ruler(before, rulers), [])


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


def _rulers(board: list[str], *, is_numbered: bool) -> set[str]:
    """Return the lines that could name a board's columns, such as `ABCDE` or `01234`."""
    indent = min(len(row) - len(row.lstrip()) for row in board)
    width = max(map(len, board)) - indent
    # Over a board whose rows are not numbered, only an exact fit is surely no title.
    lengths = [width] if width > 4 else []
    if is_numbered:
        lengths = list(range(3, min(width + 3, MAX_SIDE)))
    return {series[:length] for series in _COLUMN_NAMES for length in lengths}


def _without_ruler(lines: list[str], rulers: set[str]) -> list[str]:
    """Return lines that lead away from a board, without a ruler that stands next to it."""
    for index, line in enumerate(lines[:2]):
        if "".join(line.split()).strip("|").upper() in rulers:
            return lines[:index] + lines[index + 1 :]
        if not line.strip() or line.strip("+-=_| \t"):  # Only the line of a frame may lie between.
            break
    return lines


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


class RowLine(NamedTuple):
    """A line of a collection, with `#` for any wall that is written `W`."""

    text: str
    remark: str
    """What stood after it, if it is a row."""
    may_be_row: bool


def classified(text: str) -> Iterator[RowLine]:
    """Yield what each line of a text is. Whether some rows make a board is decided later."""
    lines = [line.rstrip() for line in text.split("\n")]
    if "\xa0" in text:  # Boards copied from a web page have no-break spaces.
        lines = [line.replace("\xa0", " ") if "#" in line else line for line in lines]
    _replace_w_walls(lines)
    foreign = set(_foreign_rows(lines)) if _FOREIGN_LID.search(text) else set()
    for index, line in enumerate(lines):
        if ROW.fullmatch(line) or index in foreign:
            yield RowLine(line, "", True)
        elif "#" not in line:
            yield RowLine(line, "", _CODED_FLOOR.fullmatch(line.lstrip()) is not None)
        else:
            row, remark = _split_remark(line)
            yield RowLine(row, remark, bool(remark) or _may_be_row(row))


def is_code(line: str) -> bool:
    """Is this a row, coded or not, with nothing unknown in it?"""
    return _CODED_ROW.fullmatch(line) is not None


def is_walled(line: str) -> bool:
    core = line.strip(FLOOR)
    return core.startswith("#") and core.endswith("#")


def has_word(line: str) -> bool:
    return _WORD.search(line) is not None


def holds_pieces(text: str) -> bool:
    """Are the marks between some walls pieces, known or not, rather than a banner's words?"""
    marks = {mark for mark in set(text) - set(FLOOR + "#") if not mark.isdigit()}
    is_writing = any(len(word) < 3 or len(set(word)) > 2 for word in _LETTERS.findall(text))
    return len(marks) > 1 and not is_writing


def without_numbers(rows: list[str]) -> list[str]:
    """Return a board without the numbers at the ends of its rows, which look like counts."""
    if before := _numbering(rows, _FIRST_NUMBER):
        # A bar or a colon lines the rows up. Without one, only their columns do.
        rows = [
            (mark.string[mark.end() :]).rjust(0 if mark[2] else len(mark.string)) for mark in before
        ]
    if after := _numbering(rows, _LAST_NUMBER):
        rows = [mark.string[: mark.start()] for mark in after]
    return rows


def _numbering(rows: list[str], pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """Return where each row has its number, if they run up or down by ones."""
    if len(rows) < 3 or not pattern.search(rows[0]):
        return []
    found = [mark for row in rows if (mark := pattern.search(row))]
    numbers = [int(mark[1]) for mark in found]
    if min(numbers) > 1 and "###" not in rows[0]:  # Or counts, of a board that widens row by row.
        return []
    series = list(range(min(numbers), min(numbers) + len(rows)))
    return found if numbers in (series, series[::-1]) else []


def _split_remark(line: str) -> tuple[str, str]:
    """Return a row and the remark after it, or else the whole line and nothing."""
    plain = ROW.match(line)
    if not plain or "#" not in plain[0]:
        return line, ""
    rest = line[plain.end() :]
    if rest.startswith((";", "//")):
        return plain[0].rstrip(), rest
    # A word may begin with letters that are also pieces, so the row ends at its last wall.
    row, remark = line[: plain[0].rindex("#") + 1], line[plain[0].rindex("#") + 1 :]
    is_apart = remark[0] in " \t" and row.count("#") > 1 and not _HEADING.match(line)
    if is_apart and "#" not in remark and has_word(remark):
        return row, remark
    return line, ""


def _may_be_row(line: str) -> bool:
    """Is a line with a wall in it, and something besides a plain row, a row all the same?"""
    if _NUMBERED_TITLE.fullmatch(line):
        return False
    # A row with a slip in it must stay with its board, or one level would count as two.
    return is_walled(line) or not has_word(line) or is_code(line)


def _replace_w_walls(lines: list[str]) -> None:
    """Write `#` for the walls that are written `W`, and leave a title such as "WW2" alone."""
    drawn = {index for index, line in enumerate(lines) if "W" in line and _W_ROW.fullmatch(line)}
    for index in drawn:
        line = lines[index]
        has_ends = line.count("W") + line.count("#") > 1 and _W_ENDS.fullmatch(line)
        if has_ends or index - 1 in drawn or index + 1 in drawn:
            lines[index] = line.replace("W", "#")


def _foreign_rows(lines: list[str]) -> Iterator[int]:
    """Yield the lines of each board whose walls are some other character, such as `X`.

    It cannot be read, but it must keep its number, or every level after it would get a wrong one.
    """
    start = 0
    for wall, group in groupby(lines, lambda line: line.lstrip(FLOOR)[:1]):
        block = list(group)
        if len(block) > 2 and wall not in _NEVER_A_WALL:
            has_lids = not (block[0] + block[-1]).strip(FLOOR + wall)
            has_sides = all(line.endswith(wall) for line in block)
            inside = "".join(block).replace(wall, " ")
            if has_lids and has_sides and holds_pieces(inside):
                yield from range(start, start + len(block))
        start += len(block)
