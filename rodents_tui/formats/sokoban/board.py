"""A Sokoban board to a map in the game's legend, and back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rodents_tui.core import Box, Level
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats import runs
from rodents_tui.formats.errors import FormatError, located, require_pieces, require_settings
from rodents_tui.formats.limits import MAX_DEPTH, TOO_LARGE, Allowance

_TO_MAP = bytes.maketrans(b" .$b*B@p+P", b".oBBOOPPpp")
_FROM_MAP = str.maketrans(".oBOPp", " .$*@+")
_UNKNOWN = re.compile(r"[^ #.$b*B@p+P]")
_OPEN = re.compile(rb"[^#]+")
_PLAYER = re.compile(rb"[Pp]")
_STRAY_NUMBER = re.compile(r"^ *+[0-9]++\||[0-9]$", re.MULTILINE)
_OUTER_BARS = re.compile(r"^ *+\||\|$")  # A wrapped code has them, and so has a row of a table.
_WALL = ord("#")
_LONGEST_CODE = 2 * MAX_SIDE**2  # Room for row ends and padding, around the largest map.
_NAME = "a Sokoban collection"


@dataclass(frozen=True, slots=True)
class Drawing:
    """A board's rows in full, with spaces for floor and no margin, or else why there are none."""

    rows: Sequence[str]
    fault: str = ""
    doubt: str = ""
    """Why it may have been misread. That becomes a fault if there is a gap in its wall."""


def unfold(lines: Sequence[str], allowance: Allowance, place: str) -> Drawing:
    """Return the board in some lines, which may be run-length coded, if the file can afford it."""
    text = "\n".join(_OUTER_BARS.sub("", line.expandtabs().rstrip()) for line in lines)
    is_coded = runs.is_coded(text)
    if is_coded and _STRAY_NUMBER.search(text):
        return Drawing((), "a row begins or ends with a number that is not a count: remove it")
    try:
        size = runs.measure(text, allowance.left)
    except FormatError as error:
        if text.count("(") > MAX_DEPTH:
            with located(place):
                raise
        return Drawing((), f"the board's run-length code is broken: {error}")
    allowance.spend(size, place)
    if size > _LONGEST_CODE:
        return Drawing((), TOO_LARGE)
    # A program that writes counts would have written one for three walls.
    doubt = "its digits may not be counts" if is_coded and "###" in text else ""
    if any("\t" in line.strip() for line in lines):
        doubt = "a tab inside a row has no one width"
    text = runs.expand(text).replace("|", "\n").replace("-", " ").replace("_", " ")
    rows = _cropped(text.split("\n"))
    allowance.spend(max(0, len(rows) * max(map(len, rows), default=0) - size), place)
    return Drawing(rows, doubt=doubt)


def to_map(drawing: Drawing) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return a board's map, in which floor outside the walls is nothing, and its faults."""
    rows = drawing.rows
    if not rows:
        return (), (drawing.fault or "the board is empty",)
    width = max(map(len, rows))
    stride = width + 2
    text = _framed(rows, width, "#")
    faults: tuple[str, ...] = ()
    if stray := _UNKNOWN.search(text):
        y, x = divmod(stray.start(), stride)
        faults = (f"unknown character {stray[0]!r} at {x - 1},{y - 1}",)
        text = _UNKNOWN.sub(" ", text)
    cells = bytearray(text, "ascii").translate(_TO_MAP)

    # The player's room goes first, so that it keeps its floor even if it has a gap in its wall.
    unvisited = cells.copy()
    _fill(unvisited, stride, [player.start() for player in _PLAYER.finditer(cells)])
    rim = list(_rim(width, len(rows)))
    if drawing.doubt and any(cells[at] != unvisited[at] for at in rim):
        faults += (f"the board may be misread: its wall has a gap, and {drawing.doubt}",)
    for left, right in _fill(unvisited, stride, rim):
        cells[left:right] = cells[left:right].replace(b".", b" ")
    text = cells.decode("ascii")
    return tuple(
        text[at : at + width] for at in range(stride + 1, len(text) - stride, stride)
    ), faults


def _require_fit(level: Level) -> None:
    """Raise `FormatError`, naming a piece or setting that Sokoban does not have."""
    require_pieces(level, " #.oBOPp", _NAME)
    require_settings(level, ["pellets"], _NAME)
    if level.push_limit != 1 and level.count(Box) > 1:
        raise FormatError(
            f"the setting push_limit does not fit {_NAME}, where one box moves at a time: "
            "set push_limit = 1"
        )


def from_map(level: Level) -> list[str]:
    """Return a level's board. Sokoban has no solid edge or void, so an open room gets a wall."""
    _require_fit(level)
    stride = level.width + 2
    cells = bytearray(_framed(level.rows, level.width, " "), "ascii")
    players = [player.start() for player in _PLAYER.finditer(cells)]
    spans = _fill(cells.replace(b" ", b"#"), stride, players)
    room = [at for left, right in spans for at in range(left, right)]
    if any(cells[at + step] == ord(" ") for at in room for step in (-1, 1, -stride, stride)):
        for at in room:
            for middle in (at - stride, at, at + stride):
                cells[middle - 1 : middle + 2] = cells[middle - 1 : middle + 2].replace(b" ", b"#")
    text = cells.decode("ascii").translate(_FROM_MAP)
    rows = _cropped([text[at : at + stride] for at in range(0, len(text), stride)])
    if max([len(rows), *map(len, rows)]) > MAX_SIDE:
        raise FormatError(f"with a wall around it, the map passes {MAX_SIDE} × {MAX_SIDE} cells")
    return rows


def _cropped(rows: list[str]) -> list[str]:
    """Return rows without the empty margin around them."""
    rows = [row.rstrip(" ") for row in rows]
    filled = [y for y, row in enumerate(rows) if row]
    if not filled:
        return []
    indent = min(len(row) - len(row.lstrip(" ")) for row in rows if row)
    return [row[indent:] for row in rows[filled[0] : filled[-1] + 1]]


def _framed(rows: Sequence[str], width: int, frame: str) -> str:
    """Return the rows end to end, inside a frame that spares every search a bounds check."""
    edge = frame * (width + 3)
    return edge + (2 * frame).join(row.ljust(width) for row in rows) + edge


def _rim(width: int, height: int) -> Iterator[int]:
    """Yield the cells just inside the frame."""
    stride = width + 2
    first, last = stride + 1, height * stride + 1
    yield from range(first, first + width)
    yield from range(last, last + width)
    yield from range(first, last, stride)
    yield from range(first + width - 1, last, stride)


def _fill(cells: bytearray, stride: int, seeds: list[int]) -> list[tuple[int, int]]:
    """Wall up all that can be reached from the seeds, a run of cells at a time; return the runs."""
    spans = []
    while seeds:
        seed = seeds.pop()
        if cells[seed] == _WALL:
            continue
        left, right = cells.rfind(_WALL, 0, seed) + 1, cells.find(_WALL, seed)
        cells[left:right] = b"#" * (right - left)
        spans.append((left, right))
        for step in (-stride, stride):
            for run in _OPEN.finditer(cells, left + step, right + step):
                seeds.append(run.start())
    return spans
