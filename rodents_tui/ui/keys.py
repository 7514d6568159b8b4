"""Every command that has a key, and the keys in force once the player's settings are applied."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from textual.events import Key
from textual.keys import Keys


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
    "confirm": Command(("enter",), "choose, or go on"),
    "help": Command(("?",), "help"),
    "back": Command(("escape",), "back"),
    "quit": Command(("q",), "save and quit"),
}
# These cannot be remapped, so that no settings file can lock the player in.
_FIXED = {"ctrl+c": "quit", "ctrl+z": "suspend"}
_PAGING = {"pageup": "page_up", "pagedown": "page_down", "home": "first", "end": "last"}
_SHOWN = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "esc",
    "pageup": "pgup",
    "pagedown": "pgdn",
}
_NAMES = {key.value for key in Keys} | {"space"}


class Keymap:
    """Which key does what. A key that the player names is taken from whatever had it."""

    def __init__(
        self,
        remapped: Mapping[str, tuple[str, ...]] | None = None,
        report: Callable[[str], None] = print,
    ) -> None:
        chosen = {}
        for command, keys in (remapped or {}).items():
            if problem := _problem(command, keys):
                report(f"In the settings file's [keys], {problem}.")
            else:
                chosen[command] = keys
        self.commands = dict(_PAGING)
        for name, default in COMMANDS.items():
            self.commands |= dict.fromkeys(() if name in chosen else default.keys, name)
        for name, keys in chosen.items():
            self.commands |= dict.fromkeys(map(_plain, keys), name)
        self.commands |= _FIXED

    def command(self, event: Key) -> str | None:
        """Return what a key does. A letter with no use of its own ignores caps lock."""
        is_typed = event.is_printable and not event.key.startswith(("alt+", "ctrl+"))
        key = _plain(event.character or "") if is_typed else event.key
        return self.commands.get(key) or self.commands.get(key.lower())

    def labels(self, command: str) -> list[str]:
        """Return a command's keys as they are shown, the main one first."""
        return [_SHOWN.get(key, key) for key, name in self.commands.items() if name == command]

    def label(self, command: str) -> str:
        return next(iter(self.labels(command)), "")


def _plain(key: str) -> str:
    """Return a key as it is known here: by its character, or by name if that cannot be seen."""
    return "space" if key == " " else key


def _problem(command: str, keys: tuple[str, ...]) -> str:
    if command not in COMMANDS:
        nearest = get_close_matches(command, COMMANDS, n=1, cutoff=0)[0]
        return f"{command!r} is no command; the nearest is {nearest!r}"
    for key in keys:
        last = _plain(key).rpartition("+")[2] or "+"
        if not key.isprintable() or not (len(last) == 1 or last in _NAMES):
            return f"{key!r} is not the name of a key"
    return ""
