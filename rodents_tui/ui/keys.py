"""Every command that has a key, and the keys in force once the player's settings are applied."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from textual.events import Key

from rodents_tui.ui.key_names import key_named


class Command(NamedTuple):
    keys: tuple[str, ...]
    does: str


COMMANDS = {
    "up": Command(("up", "w", "k"), "step up"),
    "down": Command(("down", "s", "j"), "step down"),
    "left": Command(("left", "a", "h"), "step left"),
    "right": Command(("right", "d", "l"), "step right"),
    "drop": Command(("p", "space"), "drop a pellet"),
    "wait": Command((".",), "wait a turn"),
    "rest": Command((",",), "rest till a rodent is near"),
    "undo": Command(("u", "z"), "undo"),
    "redo": Command(("y",), "redo"),
    "restart": Command(("r",), "restart"),
    "hint": Command(("t",), "hint; again for more"),
    "solve": Command(("T",), "play the solution"),
    "marks": Command(("m",), "marks on or off"),
    "larger": Command(("+", "="), "larger tiles"),
    "smaller": Command(("-",), "smaller tiles"),
    "watch": Command(("v",), "watch your best"),
    "copy": Command(("c",), "copy your best"),
    "share": Command(("x",), "copy a share code"),
    "edit": Command(("e",), "edit a copy"),
    "position": Command(("b",), "copy the board"),
    "moves": Command(("g",), "copy your moves"),
    "page_up": Command(("pageup",), "back a push"),
    "page_down": Command(("pagedown",), "on a push"),
    "first": Command(("home",), "to the start"),
    "last": Command(("end",), "to the last move"),
    "look": Command(("o",), "look around"),
    "previous": Command(("[",), "previous level"),
    "next": Command(("]",), "next level"),
    "unsolved": Command(("n",), "next unsolved level"),
    "import": Command(("i",), "import solutions"),
    "export": Command(("f",), "export solutions"),
    "confirm": Command(("enter",), "choose, or go on"),
    "help": Command(("?",), "help"),
    "back": Command(("escape",), "back"),
    "quit": Command(("q",), "save and quit"),
}
# These cannot be remapped, so that no settings file can lock the player in.
_FIXED = {"ctrl+c": "quit", "ctrl+z": "suspend"}
_NEEDED = {"enter": "confirm", "escape": "back"}
"""No menu can be worked without these, so each keeps its key until it is given another."""
_LOOKING = {f"shift+{way}": f"look_{way}" for way in ("up", "down", "left", "right")}
_SHOWN = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "esc",
    "pageup": "pgup",
    "pagedown": "pgdn",
}


class Keymap:
    """Which key does what. A key that the player names is taken from whatever had it."""

    def __init__(
        self,
        remapped: Mapping[str, tuple[str, ...]] | None = None,
        report: Callable[[str], None] = print,
    ) -> None:
        chosen = {}
        for command, keys in (remapped or {}).items():
            try:
                chosen[command] = _keys_for(command, keys, remapped or {})
            except ValueError as error:
                report(f"In the settings file's [keys], {error}. That entry is ignored.")
        self.commands = dict(_LOOKING)
        for name, default in COMMANDS.items():
            self.commands |= dict.fromkeys(() if name in chosen else default.keys, name)
        for name, keys in chosen.items():
            self.commands |= dict.fromkeys(keys, name)
        self.commands |= _FIXED

    def command(self, event: Key) -> str | None:
        """Return what a key does. A letter with no use of its own ignores caps lock."""
        is_typed = event.is_printable and not event.key.startswith(("alt+", "ctrl+"))
        key = (event.character or "").replace(" ", "space") if is_typed else event.key
        return self.commands.get(key) or self.commands.get(key.lower())

    def labels(self, command: str) -> list[str]:
        """Return a command's keys as they are shown, the main one first."""
        return [_SHOWN.get(key, key) for key, name in self.commands.items() if name == command]

    def label(self, command: str) -> str:
        return next(iter(self.labels(command)), "")


def _keys_for(command: str, names: tuple[str, ...], remapped: Container[str]) -> tuple[str, ...]:
    """Return the keys that a setting gives a command, or raise `ValueError`."""
    if command not in COMMANDS:
        nearest = get_close_matches(command, COMMANDS, n=1, cutoff=0)[0]
        raise ValueError(f"{command!r} is no command; the nearest is {nearest!r}")
    keys = tuple(map(key_named, names))
    for key in keys:
        if _FIXED.get(key, command) != command:
            raise ValueError(f"{key!r} always means {_FIXED[key]}")
        if key in _NEEDED and _NEEDED[key] not in remapped:
            raise ValueError(f"{key!r} is the only key of {_NEEDED[key]}: give that another")
    return keys
