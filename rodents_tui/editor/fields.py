"""The settings of a level that are typed: how each is shown, explained and read."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rodents_tui.art.sheets import sceneries
from rodents_tui.core import Level, TrashCompactor, Vole
from rodents_tui.core.level import MAX_COOLDOWN
from rodents_tui.core.words.sentences import is_sentence
from rodents_tui.editor.verdict import own_win
from rodents_tui.formats import FormatError, parse_moves
from rodents_tui.formats.checking import unless_a_piece_fails
from rodents_tui.formats.pack.table import SOLUTIONS, UNLIMITED, is_rule, why_no_sentence
from rodents_tui.formats.text import quote

_LARGEST = 2**63 - 1  # that TOML can hold
_NONE, _FRESH = "none", "fresh"


class Field(NamedTuple):
    """One setting of a level, as a row of the settings screen."""

    key: str
    label: str
    about: str
    read: Callable[[Level, str], object] = lambda level, text: text
    """Returns the value that was typed, or raises `ValueError`."""
    steps: range | None = None
    """The numbers that left and right step through."""
    unset: str = ""
    """The word for None, which lies just below those numbers."""

    def text(self, level: Level) -> str:
        value = getattr(level, self.key)
        if isinstance(value, tuple):
            return " ".join(map(str, value))
        return self.unset if value is None else str(value)

    def typed(self, level: Level, text: str) -> Level:
        """Return the level with this setting as it was typed, or raise `ValueError`."""
        is_unset = self.unset and text.lower() in ("", self.unset)
        return self._with(level, None if is_unset else self.read(level, text))

    def stepped(self, level: Level, by: int) -> Level:
        if self.steps is None:
            return level
        value, first = getattr(level, self.key), self.steps.start
        value = (first - 1 if value is None else value) + by
        if value < first and self.unset:
            return self._with(level, None)
        return self._with(level, min(max(value, first), self.steps.stop - 1))

    def _with(self, level: Level, value: Any) -> Level:
        return replace(level, **{self.key: value})


def whole_number(text: str, least: int = -_LARGEST, most: int = _LARGEST) -> int:
    """Return the number that was typed, or raise `ValueError`."""
    if re.fullmatch(r"[-+]?[0-9]{1,19}", text) and least <= int(text) <= most:
        return int(text)
    bounds = ""
    if least > -_LARGEST:
        bounds += f" from {least}"
    if most < _LARGEST:
        bounds += f" to {most}"
    raise ValueError(f"It must be a whole number{bounds}, not {quote(text)}.")


def toggle_rule(level: Level, rule: str) -> Level:
    kept = tuple(each for each in level.about if each != rule)
    return replace(level, about=kept if rule in level.about else (*kept, rule))


def rules_for(level: Level) -> list[str]:
    """Return the rules that a level's `about` lists, and those that its pieces give a use."""
    unused = set() if level.has_words else {"word", "rodent-word"}
    if "LOVES" not in (word for _, word in level.words()):
        unused.add("love")
    if not (level.has_words or level.count(Vole)):
        unused.add("flee")
    offered = [rule for rule in level.rules() if rule not in unused]
    return list(dict.fromkeys([*offered, *filter(is_rule, level.about)]))


def with_sentence(level: Level, text: str) -> Level:
    """Return the level with a typed sentence added to its `about`, or raise `ValueError`."""
    sentence = " ".join(text.upper().split())
    if not is_sentence(sentence):
        raise ValueError(f"{why_no_sentence(sentence)}.")
    return level if sentence in level.about else toggle_rule(level, sentence)


def with_further_hint(level: Level, index: int, text: str) -> Level:
    """Return the level with one of its `more_hints` changed, added, or with no text removed."""
    hints = list(level.more_hints)
    hints[index : index + 1] = [text] if text else []
    return replace(level, more_hints=tuple(hints))


def next_scenery(level: Level, by: int) -> Level:
    """Return the level with the scenery after its own, or before it. The first is none."""
    names = ["", *sorted(sceneries())]
    index = names.index(level.scenery) if level.scenery in names else 0
    return replace(level, scenery=names[(index + by) % len(names)])


def mended(level: Level) -> Level:
    """Return a level without whatever in its text could not be read."""
    unreadable: dict[str, Any] = {}
    for key in SOLUTIONS:
        try:
            parse_moves(getattr(level, key))
        except FormatError:
            unreadable[key] = ""
    about = tuple(filter(is_rule, level.about))
    return replace(level, faults=(), about=about, **unreadable)


def _number(least: int, most: int, level: Level, text: str) -> int:
    return whole_number(text, least, most)


def _start_cooldowns(level: Level, text: str) -> tuple[int, ...]:
    numbers = tuple(map(whole_number, text.replace(",", " ").split()))
    if numbers and len(numbers) != (count := level.count(TrashCompactor)):
        raise ValueError(f"It takes one number per compactor, and the map has {count}.")
    return numbers if any(numbers) else ()


def _solution(level: Level, text: str, *, all_coins: bool = False) -> str:
    if not parse_moves(text):
        return text
    with unless_a_piece_fails():
        if own_win(level, text, all_coins=all_coins) is not None:
            return text
    goal = "win with every coin" if all_coins else "win"
    raise ValueError(f"Those moves do not {goal}.")


_ON_SAVING = "Saving fills this in, and drops one that no longer wins."
FIELDS = (
    Field("title", "Title", "The level's name."),
    Field("author", "Author", "Who made this level."),
    Field("hint", "Hint", "A nudge toward the trick, shown when the player first asks."),
    Field(
        "pellets",
        "Pellets",
        f"How many pellets the player carries: a count, or {UNLIMITED}.",
        partial(_number, 0, _LARGEST),
        range(_LARGEST),
        UNLIMITED,
    ),
    Field(
        "cooldown",
        "Compactor cooldown",
        f"What a compactor's cooldown becomes when it crushes: 1 to {MAX_COOLDOWN}.",
        partial(_number, 1, MAX_COOLDOWN),
        range(1, MAX_COOLDOWN + 1),
    ),
    Field(
        "start_cooldowns",
        "Starting cooldowns",
        "One number per compactor, in reading order. With none, all start ready.",
        _start_cooldowns,
    ),
    Field(
        "push_limit",
        "Push limit",
        f"The longest row that can be pushed, or {_NONE}. Sokoban has 1.",
        partial(_number, 1, _LARGEST),
        range(1, _LARGEST),
        _NONE,
    ),
    Field(
        "seed",
        "Seed",
        f"A number that fixes the wanderers' moves, or {_FRESH} for new ones each game.",
        partial(_number, -_LARGEST, _LARGEST),
        range(_LARGEST),
        _FRESH,
    ),
    Field("solution", "Solution", f"Moves that win, out of u d l r p w. {_ON_SAVING}", _solution),
    Field(
        "solution_all_coins",
        "With every coin",
        f"Moves that win and take every coin. {_ON_SAVING}",
        partial(_solution, all_coins=True),
    ),
)
PAR = Field(
    "par",
    "Par",
    f"The moves to match while the level has no solution, or {_NONE}. It came with a share code.",
    partial(_number, 1, _LARGEST),
    range(1, _LARGEST),
    _NONE,
)
