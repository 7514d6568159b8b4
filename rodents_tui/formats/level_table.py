"""A level as a table of keys and values, as packs and share codes hold it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from rodents_tui.core import Level
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.limits import Allowance
from rodents_tui.formats.moves import count_moves
from rodents_tui.formats.text import clean, quote

RULES = ("bait", "hunter-push", "push", "compact", "switch", "key")
SOLUTIONS = ("solution", "solution_all_coins")
UNLIMITED = "unlimited"
_FAULTS_SHOWN = 10


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_whole(value: object) -> bool:
    return type(value) is int and value.bit_length() <= 64


def _list_of(accepts: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and all(map(accepts, value))


_TEXT = _is_text, "text in quotes"
_WHOLE = _is_whole, "a whole number"

# Each key, in the order it is written, with a test of its value and what that test asks for.
_KINDS: dict[str, tuple[Callable[[object], bool], str]] = {
    "title": _TEXT,
    "author": _TEXT,
    "lesson": (lambda value: isinstance(value, bool), "true or false"),
    "about": (_list_of(_is_text), "a list of rule names"),
    "pellets": (lambda value: value == UNLIMITED or _is_whole(value), 'a count or "unlimited"'),
    "cooldown": _WHOLE,
    "start_cooldowns": (_list_of(_is_whole), "a list of whole numbers"),
    "push_limit": _WHOLE,
    "seed": _WHOLE,
    "hint": _TEXT,
    "solution": _TEXT,
    "solution_all_coins": _TEXT,
    "map": _TEXT,
}
KEYS = tuple(_KINDS)


def from_table(table: Mapping[str, Any], author: str, allowance: Allowance, place: str) -> Level:
    """Return the level a table describes. A bad key or value becomes one of its `faults`."""
    settings: dict[str, Any] = {"author": author}
    faults = [] if "map" in table else ["no map: every level needs the key 'map'"]
    for key, value in table.items():
        if is_well_formed(key, value):
            settings[key] = _setting(key, value)
        elif key in _KINDS:
            faults.append(f"{key} must be {_KINDS[key][1]}, not {describe(value)}")
        elif len(faults) < _FAULTS_SHOWN:
            faults.append(unknown("key", key, KEYS))
    strays = [rule for rule in settings.get("about", ()) if rule not in RULES]
    faults += [f"about: {unknown('rule', rule, RULES)}" for rule in strays[:_FAULTS_SHOWN]]

    drawing = settings.pop("map", "")
    lines = drawing.strip("\n").split("\n")
    size = len(lines) * max(map(len, lines))
    for key in SOLUTIONS:
        try:
            size += count_moves(settings.get(key, ""))
        except FormatError as error:
            faults.append(f"{key}: {error}")
    allowance.spend(size, place)
    return Level.from_map(drawing, faults=tuple(faults), **settings)


def to_table(level: Level, author: str = "") -> dict[str, Any]:
    """Return a level's map, and each setting that is not the default in a pack by `author`."""
    default = Level((), author=author)
    table = {}
    for key in KEYS[:-1]:
        if (value := getattr(level, key)) != getattr(default, key):
            if isinstance(value, tuple):
                value = list(value)
            table[key] = UNLIMITED if value is None else value
    trimmed = [row.rstrip(" ") for row in level.rows]
    keeps_width = max(map(len, trimmed), default=0) == level.width
    table["map"] = "".join(f"{row}\n" for row in (trimmed if keeps_width else level.rows))
    return table


def is_well_formed(key: str, value: object) -> bool:
    """Is this a known key, with a value of the right kind?"""
    return key in _KINDS and _KINDS[key][0](value)


@lru_cache(maxsize=64)  # One slip tends to be copied into every level.
def unknown(what: str, word: str, known: tuple[str, ...]) -> str:
    """Return a message that names an unknown word and the nearest known one."""
    from difflib import get_close_matches

    (nearest,) = get_close_matches(word[:40].lower(), known, n=1, cutoff=0)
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
            return f"[{', '.join(items + ['…'] * (len(value) > 5))}]"
        case dict():
            return "a table"
    return str(value)


def _setting(key: str, value: Any) -> Any:
    if key == "pellets" and value == UNLIMITED:
        return None
    if key in ("title", "author", "hint"):
        return clean(value)
    return tuple(value) if isinstance(value, list) else value
