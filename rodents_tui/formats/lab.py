"""Lab maps: the CSV format of Prog Meth is You, as spreadsheets save it."""

import csv
import io
import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from rodents_tui.core import LEGEND, Level, Pack, Player, Position, TrashCompactor
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError, located, require_pieces, require_settings
from rodents_tui.formats.limits import TOO_LARGE
from rodents_tui.formats.text import FENCES, clean, quote

DEFAULT_START = Position(1, 12)
"""Where the original game puts the player, for whom its maps have no token."""

_SYMBOLS = dict(zip("0WBQPCFKDST@", ".#BrbcFKDSTP", strict=True))
_TOKENS = {symbol: token for token, symbol in _SYMBOLS.items()} | {" ": "W"}
_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=.', re.IGNORECASE)
_ZERO = re.compile(r"0+(?:[.,]0+)?(?:E\+0+)?")
_SAMPLE = 32_768  # characters
_FAULTS_SHOWN = 5
_NAME = "a lab map"


def looks_like_lab(text: str) -> bool:
    """Are most of the text's cells tokens of a lab map, with no Sokoban wall among them?"""
    tokens, filled = _census(text, _delimiter(text))
    return tokens >= 2 and 2 * tokens > filled and "###" not in text[:_SAMPLE]


def read_lab(text: str, start: Position | None = None) -> Contents:
    """Return the one level of a lab map, with the player at `start` if that is given."""
    headings, rows = _table(text)
    width = max(map(len, rows), default=0)
    grid = [[_SYMBOLS.get(cell, ".") for cell in row] + ["."] * (width - len(row)) for row in rows]
    if not grid:
        return Contents(Pack(()))
    strays = (
        f"unknown token {quote(cell)} at {x},{y}: a cell holds one of {' '.join(_SYMBOLS)}"
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell and cell not in _SYMBOLS
    )
    faults = tuple(islice(strays, _FAULTS_SHOWN))
    try:
        _place_player(grid, start)
    except FormatError:
        if not faults:  # A mistyped token may be the very cell that was to hold the player.
            raise
    title = headings[0] if headings else ""
    level = Level(tuple(map("".join, grid)), title=title, faults=faults)
    return Contents(Pack((level,), title), passed_over=("notes",) if headings[1:] else ())


def built_in_maps() -> Pack:
    """Return the game's own lab maps. Their hints and solutions are listed beside them."""
    folder = Path(__file__).parents[1] / "lab"
    listing = tomllib.loads((folder / "solutions.toml").read_text(encoding="utf-8"))
    levels = []
    for table in listing["level"]:
        text = (folder / table.pop("file")).read_text(encoding="utf-8")
        (level,) = read_lab(text).pack.levels
        table["more_hints"] = tuple(table.get("more_hints", ()))
        levels.append(replace(level, **table))
    return Pack(tuple(levels), "Prog Meth is You")


def write_lab(pack: Pack) -> str:
    """Return a pack of one level as a lab map, or raise `FormatError` if it does not fit."""
    if len(pack.levels) != 1:
        raise FormatError(f"{_NAME} holds one level, not {len(pack.levels)}: choose with --level")
    (level,) = pack.levels
    with located("level 1"):
        rows = [list(row) for row in to_tokens(level)]
    x, y = DEFAULT_START
    if level.find(Player) == [DEFAULT_START]:
        rows[y][x] = "0"  # The original game can then read the map too.
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


def to_tokens(level: Level) -> list[str]:
    """Return a level's rows of tokens, or raise `FormatError`, naming what does not fit."""
    require_pieces(level, _TOKENS, _NAME)
    require_settings(level, ["pellets", "push_limit"], _NAME)
    if level.count(TrashCompactor):
        require_settings(level, ["cooldown"], _NAME)
    if any(level.start_cooldowns):
        require_settings(level, ["start_cooldowns"], _NAME)
    return ["".join(_TOKENS[symbol] for symbol in row) for row in level.rows]


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's line number and its cells, up to the last filled one."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for record in reader:
            cells = [clean(cell).strip() for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            yield reader.line_num, cells
    except csv.Error as error:
        raise FormatError(f"line {reader.line_num}: not valid CSV: {error}") from None


def _token(cell: str) -> str:
    """Return a cell as the token it stands for, or unchanged if it is none."""
    token = normalize("NFKC", cell).strip("'").upper()
    if _ZERO.fullmatch(token):
        return "0"
    return token if token in _SYMBOLS else cell


def _census(text: str, delimiter: str) -> tuple[int, int]:
    """Return how many cells near the start of the text are tokens, and how many are filled."""
    cells = re.split(f"[\n{delimiter}]", text[:_SAMPLE].replace('"', ""))
    filled = [cell for cell in map(str.strip, cells) if cell]
    return sum(_token(cell) in _SYMBOLS for cell in filled), len(filled)


def _delimiter(text: str) -> str:
    present = [each for each in _DELIMITERS if each in text[:_SAMPLE]]
    return max(present, key=lambda each: _census(text, each)[0], default=",")


def _table(text: str) -> tuple[list[str], list[list[str]]]:
    """Return the rows of words above the map, and its rows from the first filled to the last."""
    headings: list[str] = []
    rows: list[list[str]] = []
    empty_rows = 0
    for line, cells in _records(text, _delimiter(text)):
        if not cells or cells[0].startswith(FENCES):
            if rows:  # Those above the map are dropped.
                empty_rows += 1
        elif not rows and _is_heading(cells):
            if not _EXCEL_HINT.match(cells[0] + ","):
                headings.append(", ".join(filter(None, cells)))
        elif max(len(cells), len(rows) + empty_rows + 1) > MAX_SIDE:
            raise FormatError(f"line {line}: {TOO_LARGE}")
        else:
            rows += [[] for _ in range(empty_rows)] + [[_token(cell) for cell in cells]]
            empty_rows = 0
    return headings, rows


def _is_heading(cells: list[str]) -> bool:
    """Is this row words, and not a row of the map with a slip in it?"""
    filled = [_token(cell) for cell in cells[: 2 * MAX_SIDE] if cell]
    tokens = sum(cell in _SYMBOLS for cell in filled)
    return 2 * tokens < len(filled) and any(len(cell) > 1 for cell in filled)


def _place_player(grid: list[list[str]], start: Position | None) -> None:
    if start is None and any("P" in row for row in grid):
        return
    for row in grid:
        row[:] = ["." if symbol == "P" else symbol for symbol in row]
    x, y = start or DEFAULT_START
    width, height = len(grid[0]), len(grid)
    if not (0 <= x < width and 0 <= y < height):
        trouble = f"is outside the {width} × {height} map"
    elif grid[y][x] != ".":
        trouble = f"holds a {LEGEND[grid[y][x]][0].name}, not floor"
    else:
        grid[y][x] = "P"
        return
    if start:
        raise FormatError(f"the player cannot start at {x},{y}: that cell {trouble}")
    raise FormatError(
        f"the player has no start: the usual cell, {DEFAULT_START}, {trouble}; "
        "give one with --start X,Y or put @ in a cell"
    )
