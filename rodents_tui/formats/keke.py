"""Keke files: word levels from Baba is Y'all, as the Keke AI competition stores them in JSON."""

import json
import re
from collections.abc import Sequence
from typing import Any

from rodents_tui.core import Level, Pack
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError, located, require_settings
from rodents_tui.formats.limits import MAX_LEVELS, TOO_LARGE, Allowance, check_level_count
from rodents_tui.formats.moves import count_moves, parse_moves
from rodents_tui.formats.pack.table import describe
from rodents_tui.formats.text import clean, quote

_PIECES = dict(zip("bkfrwvlgsao", "PHFB#cfgtvu", strict=True))
_NOUNS = "ME RAT FLAG BOX WALL COIN FIRE GOO TRAP FERN RUG"
_OTHER_WORDS = "IS YOU WIN KILL PUSH STOP MOVE HOT MELT SINK"
_WORDS = dict(zip("BKFRWVLGSAO1234567890", f"{_NOUNS} {_OTHER_WORDS}".split(), strict=True))
_TOKENS = {" ": ".", ".": ".", "_": "_"} | _PIECES | _WORDS
_LETTERS = {token: letter for letter, token in _TOKENS.items()}
_KEYS = ("id", "name", "author", "ascii", "solution")
_TO_MOVES = str.maketrans("sS", "ww")
_MOST_BRACKETS = 10 * MAX_LEVELS
_NAME = "a Keke file"
_SHAPE = 'a Keke file is {"levels": [{"ascii": …}, …]}'


def read_keke(text: str) -> Contents:
    """Return the levels of a Keke file. A broken one keeps its place."""
    document = _parse(text)
    tables = document.get("levels") if isinstance(document, dict) else None
    if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise FormatError(f"no level found in this JSON: {_SHAPE}")
    check_level_count(len(tables))
    allowance = Allowance()
    levels = tuple(
        _level(table, allowance, f"level {number}") for number, table in enumerate(tables, 1)
    )
    unread = {key for key in document if key != "levels"}
    unread |= {key for table in tables for key in table if key not in _KEYS}
    passed_over = [f"the key {quote(key)}" for key in sorted(unread)[:10]]
    for number, (table, level) in enumerate(zip(tables, levels, strict=True), 1):
        if table.get("id") is not None and str(table["id"]) not in (str(number), level.title):
            passed_over.append("id")
            break
    ids = tuple(table.get("id") for table in tables)
    return Contents(Pack(levels), passed_over=tuple(passed_over), ids=ids)


def write_keke(pack: Pack, ids: Sequence[object] = ()) -> str:
    """Return a pack as a Keke file, or raise `FormatError` if a level does not fit.

    A level that has no id among `ids` gets its number for one.
    """
    tables = []
    for number, level in enumerate(pack.levels, 1):
        with located(f"level {number}"):
            drawing, moves = "\n".join(to_ascii(level)), parse_moves(level.solution)
        # With no pellet to drop, `p` is refused and passes no turn.
        solution = moves.replace("p", "").replace("w", "s").upper()
        own_id = ids[number - 1] if ids else None
        level_id = str(number) if own_id is None else own_id
        values = (level_id, level.title or None, level.author, drawing, solution)
        tables.append(dict(zip(_KEYS, values, strict=True)))
    return json.dumps({"levels": tables}, indent=2, ensure_ascii=False) + "\n"


def to_ascii(level: Level) -> list[str]:
    """Return a level's rows as Keke draws them, or raise `FormatError` if it does not fit."""
    if level.nature:
        raise FormatError(
            f"the setting nature does not fit {_NAME}, where only sentences give a piece its "
            "traits: it needs a word level with nature = false"
        )
    require_settings(level, ["pellets", "push_limit"], _NAME)
    cells = [row.split() for row in level.grid] or [[*row.replace(" ", "_")] for row in level.rows]
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            if cell not in _LETTERS:
                raise FormatError(f"{quote(cell)} at {x},{y} does not fit {_NAME}")
    return ["".join(_LETTERS[cell] for cell in row) for row in cells]


def _parse(text: str) -> Any:
    # An empty list costs two bytes to write and about thirty times that to hold.
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise FormatError(f"too many levels or lists: the limit is {MAX_LEVELS:,} levels in a file")
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise FormatError(f"{place}: not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise FormatError("not valid JSON: it nests too deep, or a number is too long") from None


def _level(table: dict[str, Any], allowance: Allowance, place: str) -> Level:
    faults, texts = [], dict.fromkeys(_KEYS, "")
    for key in _KEYS:
        value = table.get(key)
        if isinstance(value, str) or (type(value) is int and key in ("id", "name")):
            texts[key] = str(value)
        elif value is not None:
            faults.append(f"{key} must be text in quotes, not {describe(value)}")
    solution = texts["solution"].translate(_TO_MOVES)
    try:
        moves = count_moves(solution)
    except FormatError as error:
        moves = 0
        faults.append(f"solution: {error}")
    lines = re.split(r"\r?\n", texts["ascii"].strip("\r\n"), maxsplit=MAX_SIDE)
    allowance.spend(moves + len(lines) * max(map(len, lines)), place)
    if fault := _drawing_fault(lines):
        faults.append(fault)
    if _is_too_large(lines):
        lines = []
    return Level.from_grid(
        "\n".join(" ".join(_TOKENS.get(letter, ".") for letter in line) for line in lines),
        title=clean(texts["name"]).strip() or clean(texts["id"]),
        author=clean(texts["author"]).strip(),
        solution=solution,
        nature=False,
        faults=tuple(faults),
    )


def _is_too_large(lines: list[str]) -> bool:
    return max(len(lines), *map(len, lines)) > MAX_SIDE


def _drawing_fault(lines: list[str]) -> str:
    if lines == [""]:
        return "no map: every level needs the key 'ascii'"
    if _is_too_large(lines):
        return TOO_LARGE
    for y, line in enumerate(lines):
        if strays := set(line) - _TOKENS.keys():
            x = min(map(line.index, strays))
            return f"unknown character {line[x]!r} at {x},{y}"
    return ""
