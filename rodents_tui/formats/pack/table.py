"""A level as a table of keys and values, as packs and share codes hold it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from rodents_tui.core import LEGEND, Level
from rodents_tui.core.legend import RULES
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.core.words import TABLE, nearest_word
from rodents_tui.core.words.sentences import is_sentence
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import TOO_LARGE, Allowance
from rodents_tui.formats.moves import count_moves, length_of
from rodents_tui.formats.plugins import (
    has_unknown_character,
    installed_legend,
    installed_rules,
    with_installed_pieces,
)
from rodents_tui.formats.text import clean, quote

DRAWINGS = ("map", "grid")
OTHER_SOLUTIONS = "other_solutions"
"""The one key that a `Level` does not hold. `Contents` has it."""
SOLUTIONS = ("solution", "solution_all_coins")
UNLIMITED = "unlimited"
_FAULTS_SHOWN = 10
_LARGEST_GRID = 8 * MAX_SIDE**2
_STRAY_RULE = "about: unknown rule"
_NEITHER = "no map: every level needs the key 'map' or 'grid'"
_BOTH = "a level has a 'map' or a 'grid', not both"
# The first version of the pack format to have each key, rule and map character. Each word's is
# in the table of words.
_KEY_VERSIONS = {
    "grid": 2,
    "nature": 2,
    "scenery": 2,
    "par": 2,
    OTHER_SOLUTIONS: 2,
    "more_hints": 3,
}
_RULE_VERSIONS = {
    "bait": 1,
    "hunter-push": 1,
    "push": 1,
    "compact": 1,
    "switch": 1,
    "key": 1,
    "love": 3,
}
_SENTENCE_AS_RULE_VERSION = 3
_CHARACTERS_OF_VERSION_1 = frozenset(".# PBrbKDcFST*RHoOp\n")
FORMAT = max(*_KEY_VERSIONS.values(), *(word.first_format for word in TABLE.values()))
"""The newest version. Packs and share codes are written with the oldest that can hold them."""


class Inherited(NamedTuple):
    """What a level takes from its pack, unless it has its own."""

    author: str = ""
    scenery: str = ""


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_whole(value: object) -> bool:
    return type(value) is int and value.bit_length() <= 64


def _list_of(accepts: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and all(map(accepts, value))


_TEXT = _is_text, "text in quotes"
_WHOLE = _is_whole, "a whole number"
_TRUTH = (lambda value: isinstance(value, bool)), "true or false"

# Each key, in the order it is written, with a test of its value and what that test asks for.
_KINDS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "title": _TEXT,
    "author": _TEXT,
    "scenery": _TEXT,
    "lesson": _TRUTH,
    "about": (_list_of(_is_text), "a list of rule names or sentences"),
    "pellets": (lambda value: value == UNLIMITED or _is_whole(value), 'a count or "unlimited"'),
    "cooldown": _WHOLE,
    "start_cooldowns": (_list_of(_is_whole), "a list of whole numbers"),
    "push_limit": _WHOLE,
    "seed": _WHOLE,
    "nature": _TRUTH,
    "hint": _TEXT,
    "more_hints": (_list_of(_is_text), "a list of hints, each in quotes"),
    "par": (lambda value: _is_whole(value) and value > 0, "a count of moves"),
    "solution": _TEXT,
    "solution_all_coins": _TEXT,
    OTHER_SOLUTIONS: (_list_of(_is_text), "a list of move strings"),
    "map": _TEXT,
    "grid": _TEXT,
}
KEYS = tuple(_KINDS)
SETTINGS = tuple(key for key in KEYS if key not in (*DRAWINGS, OTHER_SOLUTIONS))


def from_table(
    table: Mapping[str, Any], inherited: Inherited, allowance: Allowance, place: str
) -> Level:
    """Return the level a table describes. A bad key or value becomes one of its `faults`."""
    settings: dict[str, Any] = inherited._asdict()
    faults = []
    if ("map" in table) == ("grid" in table):
        faults.append(_BOTH if "map" in table else _NEITHER)
    for key, value in table.items():
        if len(faults) < _FAULTS_SHOWN:
            faults += faults_of(key, value)
        if key in _KINDS and _KINDS[key][0](value):
            settings[key] = _setting(key, value)

    stored = [settings.get(key, "") for key in SOLUTIONS] + [*settings.pop(OTHER_SOLUTIONS, ())]
    drawing, grid = settings.pop("map", ""), settings.pop("grid", None)
    lines = (drawing if grid is None else grid).strip("\n").split("\n")
    width = max(map(len, lines) if grid is None else (len(line.split()) for line in lines))
    size = len(lines) * width * (1 if grid is None else 2)  # A grid's cells have spaces between.
    allowance.spend(size + sum(map(length_of, stored)), place)
    if grid is None:
        level = Level.from_map(drawing, faults=tuple(faults), **settings)
    elif size <= _LARGEST_GRID:
        level = Level.from_grid(grid, faults=tuple(faults), **settings)
    else:  # Far past the limit, and too costly to build.
        level = Level((), faults=(*faults, TOO_LARGE), **settings)
    level = with_installed_pieces(level)
    if faults and has_unknown_character(level):
        # A piece that is not installed takes its rule with it, and the piece is the cause to name.
        return replace(
            level, faults=tuple(f for f in level.faults if not f.startswith(_STRAY_RULE))
        )
    return level


def faults_of(key: str, value: Any) -> list[str]:
    """Return what is wrong with one key of a level and its value."""
    if key not in _KINDS:
        return [unknown("key", key, KEYS)]
    accepts, wanted = _KINDS[key]
    if not accepts(value):
        return [f"{key} must be {wanted}, not {describe(value)}"]
    if key == "about":
        strays = [rule for rule in value if not is_rule(rule)][:_FAULTS_SHOWN]
        return [f"about: {_why_no_rule(rule)}" for rule in strays]
    if key in SOLUTIONS:
        try:
            count_moves(value)
        except FormatError as error:
            return [f"{key}: {error}"]
    return []


def to_table(
    level: Level, inherited: Inherited | None = None, other_solutions: Sequence[str] = ()
) -> dict[str, Any]:
    """Return a level's drawing, and each setting that is neither a default nor `inherited`."""
    default = Level((), **(inherited or Inherited())._asdict())
    table = {}
    for key in SETTINGS:
        if (value := getattr(level, key)) != getattr(default, key):
            if isinstance(value, tuple):
                value = list(value)
            table[key] = UNLIMITED if value is None else value
    if other_solutions:
        table[OTHER_SOLUTIONS] = list(other_solutions)
    key, rows = ("grid", _aligned(level.grid)) if level.grid else ("map", _trimmed(level.rows))
    return table | {key: "".join(f"{row}\n" for row in rows)}


def version_for(table: Mapping[str, Any]) -> int:
    """Return the oldest version of packs and share codes that can hold a table."""
    versions = [_KEY_VERSIONS.get(key, 1) for key in table]
    versions += map(version_of_rule, table.get("about", ()))
    versions += _versions_of_words(table.get("grid", ""))
    for character in set(table.get("map", "")) - _CHARACTERS_OF_VERSION_1:
        # What no version knows is a slip, which version 1 can hold as well as any.
        if character in LEGEND or character in installed_legend():
            versions.append(2)
    return max(versions, default=1)


def version_of_rule(rule: str) -> int:
    """Return the oldest version whose `about` can list a rule or a sentence."""
    if is_sentence(rule):
        return max(_SENTENCE_AS_RULE_VERSION, *_versions_of_words(rule))
    if rule in _RULE_VERSIONS:
        return _RULE_VERSIONS[rule]
    return 2 if is_rule(rule) else 1


def is_rule(name: str) -> bool:
    """May a level's `about` list this?"""
    return name in RULES or is_sentence(name) or name in installed_rules()


def _versions_of_words(text: str) -> list[int]:
    tokens = set(text.replace("+", " ").split())
    return [TABLE[token].first_format for token in tokens if token in TABLE]


def _why_no_rule(rule: str) -> str:
    if len(rule.split()) == 3:
        return why_no_sentence(rule)
    return unknown("rule", rule, installed_rules())


def why_no_sentence(rule: str) -> str:
    """Return a message on some text that is no sentence, with the nearest one if there is one."""
    meant = " ".join(nearest_word(word[:20]) for word in rule.split()[:4])
    if is_sentence(meant):
        return f"{quote(rule)} is not a sentence (the nearest is {meant!r})"
    return f"{quote(rule)} is not a sentence, such as 'RAT IS FLEE' or 'RAT LOVES VOLE'"


def _trimmed(rows: Sequence[str]) -> Sequence[str]:
    """Return a map without the spaces that end its rows, unless that would narrow it."""
    trimmed = [row.rstrip(" ") for row in rows]
    return trimmed if not rows or max(map(len, trimmed)) == len(rows[0]) else rows


def _aligned(grid: Sequence[str]) -> list[str]:
    """Return a grid with each column as wide as its widest cell."""
    cells = [row.split() for row in grid]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


@lru_cache(maxsize=64)  # One slip tends to be copied into every level.
def unknown(what: str, word: str, known: tuple[str, ...]) -> str:
    """Return a message that names an unknown word and the nearest known one."""
    from difflib import get_close_matches

    by_lower_case = {each.lower(): each for each in known}
    (match,) = get_close_matches(word[:40].lower(), by_lower_case, n=1, cutoff=0)
    nearest = by_lower_case[match]
    return f"unknown {what} {quote(word)} (the nearest known one is {nearest!r})"


def describe(value: object) -> str:
    """Return a value of the wrong kind as an error message shows it."""
    match value:
        case str():
            return quote(value)
        case bool():
            return str(value).lower()
        case int() if not _is_whole(value):
            return "one of more than 64 bits"
        case list():
            items = ["[…]" if isinstance(each, list) else describe(each) for each in value[:5]]
            if len(value) > 5:
                items.append("…")
            return f"[{', '.join(items)}]"
        case dict():
            return "a table"
    return str(value)


def _setting(key: str, value: Any) -> Any:
    if key == "pellets" and value == UNLIMITED:
        return None
    if key in ("title", "author", "hint", "scenery"):
        return clean(value)
    if key == "more_hints":
        return tuple(map(clean, value))
    return tuple(value) if isinstance(value, list) else value
