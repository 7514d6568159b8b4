"""Every command that has a key, and the keys in force once the player's settings are applied.

A command's name is what settings.toml calls it, and is also the id of its `Binding`.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from textual.binding import Binding
from textual.events import Key


class Command(NamedTuple):
    """A command's default keys, the main one first, and what the help says of it."""

    keys: tuple[str, ...]
    description: str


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
    "edit": Command(("e",), "edit the level"),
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
    "quit": Command(("q", "ctrl+c"), "save and quit"),
}
# The settings file cannot name these commands.
_OTHER_COMMANDS = {
    "look_up": Command(("shift+up",), ""),
    "look_down": Command(("shift+down",), ""),
    "look_left": Command(("shift+left",), ""),
    "look_right": Command(("shift+right",), ""),
    "suspend": Command(("ctrl+z",), ""),
}
SHARED_COMMANDS = _OTHER_COMMANDS | COMMANDS
# These keys cannot be remapped, so that no settings file can lock the player in.
FIXED_KEYS = {"ctrl+c": "quit", "ctrl+z": "suspend"}
# No menu can be worked without these commands, so each keeps its key until it is given another.
NEEDED_KEYS = {"enter": "confirm", "escape": "back"}
_SHOWN = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "esc",
    "pageup": "pgup",
    "pagedown": "pgdn",
    "delete": "del",
}
_ALIASES = {
    "return": "enter",
    "esc": "escape",
    "del": "delete",
    "ins": "insert",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "page_up": "pageup",
    "page_down": "pagedown",
    " ": "space",
    "control": "ctrl",
}
_MODIFIERS = {"alt", "ctrl", "shift"}
_UNMODIFIED = {"enter", "escape", "tab", "backspace", "space"}
"""Most terminals send these the same whatever is held down."""
_MODIFIABLE = {
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete"),
    *(f"f{number}" for number in range(1, 25)),
}
_SENT_AS = {"ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+m": "enter", "ctrl+[": "escape"}


def bind(command: str, action: str = "", description: str = "") -> Binding:
    """Return the binding of a shared command. Its action has the same name, unless one is given.

    >>> binding = bind("undo")
    >>> binding.key, binding.action, binding.id
    ('u,z', 'undo', 'undo')
    """
    keys, usual_description = SHARED_COMMANDS[command]
    return bind_keys(command, keys, description or usual_description, action)


def bind_keys(command: str, keys: Sequence[str], description: str, action: str = "") -> Binding:
    """Return the binding of a command that only one screen has.

    It has priority, so the app runs its action at once, before it takes the next key.
    """
    return Binding(_key_list(keys), action or command, description, priority=True, id=command)


def default_keys(binding: Binding) -> list[str]:
    return ["," if key == "comma" else key for key in binding.key.split(",")]


class Keymap:
    """Which key gives which command. A key is a character, or a name such as "ctrl+r"."""

    def __init__(self, commands: Mapping[str, str]) -> None:
        self.commands = commands

    @classmethod
    def from_settings(
        cls, remapped: Mapping[str, tuple[str, ...]], report: Callable[[str], None] = print
    ) -> Keymap:
        """Apply the player's [keys]. A key that is named there is taken from whatever had it."""
        chosen = {}
        for command, keys in remapped.items():
            try:
                chosen[command] = _keys_for(command, keys, remapped)
            except ValueError as error:
                report(f"In the settings file's [keys], {error}. That entry is ignored.")
        commands: dict[str, str] = {}
        for command, default in SHARED_COMMANDS.items():
            if command not in chosen:
                commands |= dict.fromkeys(default.keys, command)
        for command, keys in chosen.items():
            commands |= dict.fromkeys(keys, command)
        return cls(commands | FIXED_KEYS)

    def with_commands(self, commands: Mapping[str, str]) -> Keymap:
        """Return a keymap of other keys, which names them in the same way as this one."""
        return type(self)(commands)

    def command(self, event: Key) -> str | None:
        return self.commands.get(self._key_of(event))

    def normalised(self, event: Key) -> Key:
        """Return a key press under the name by which its binding, if it has one, knows it."""
        key = self._key_of(event)
        return Key(_textual_name(key), event.character) if key in self.commands else event

    def overrides(self, bindings: Mapping[str, Binding]) -> dict[str, str]:
        """Return what `App.set_keymap` needs, to give some commands' bindings these keys."""
        overrides = {}
        for command, binding in bindings.items():
            keys = self.keys(command)
            if keys != default_keys(binding):
                # Textual would take an empty list to mean the default keys.
                overrides[command] = _key_list(keys) or f"no_key_for_{command}"
        return overrides

    def keys(self, command: str) -> list[str]:
        """Return a command's keys, the main one first."""
        return [key for key, name in self.commands.items() if name == command]

    def labels(self, command: str) -> list[str]:
        """Return a command's keys as they are shown."""
        return [_SHOWN.get(key, key) for key in self.keys(command)]

    def label(self, command: str) -> str:
        return next(iter(self.labels(command)), "")

    def _key_of(self, event: Key) -> str:
        """Return the key that was pressed. A letter with no use of its own ignores caps lock."""
        key = event.key
        if event.character and event.is_printable and not key.startswith(("alt+", "ctrl+")):
            key = "space" if event.character == " " else event.character
        return key if key in self.commands else key.lower()


def _keys_for(command: str, names: tuple[str, ...], remapped: Container[str]) -> tuple[str, ...]:
    """Return the keys that a setting gives a command, or raise `ValueError`."""
    if command not in COMMANDS:
        nearest = get_close_matches(command, COMMANDS, n=1, cutoff=0)[0]
        raise ValueError(f"{command!r} is no command; the nearest is {nearest!r}")
    keys = tuple(map(key_named, names))
    for key in keys:
        if FIXED_KEYS.get(key, command) != command:
            raise ValueError(f"{key!r} always means {FIXED_KEYS[key]}")
        if key in NEEDED_KEYS and NEEDED_KEYS[key] not in remapped:
            raise ValueError(f"{key!r} is the only key of {NEEDED_KEYS[key]}: give that another")
    return keys


def key_named(text: str) -> str:
    """Return a key as a press of it is known, or raise `ValueError` if none would ever match.

    >>> key_named("Ctrl+R"), key_named("shift+u"), key_named("Return"), key_named("+")
    ('ctrl+r', 'U', 'enter', '+')
    """
    if len(text) == 1 and text.isprintable():
        return _ALIASES.get(text, text)
    *held, key = (_ALIASES.get(part, part) for part in text.lower().split("+"))
    modifiers = sorted(set(held))
    name = "+".join([*modifiers, key])
    is_named = key in _UNMODIFIED | _MODIFIABLE
    if not (set(modifiers) <= _MODIFIERS and (is_named or (len(key) == 1 and key.isprintable()))):
        raise ValueError(f"{text!r} is not the name of a key")
    if name in _SENT_AS:
        raise ValueError(f"terminals send {text!r} as {_SENT_AS[name]!r}")
    if not modifiers or key in _MODIFIABLE or name == "shift+tab":
        return name
    if modifiers == ["shift"] and key.isalpha() and not is_named:
        return key.upper()
    if len(modifiers) == 1 and key.isascii() and key.isalpha() and not is_named:
        return name
    raise ValueError(f"not every terminal can send {text!r}")


def _key_list(keys: Sequence[str]) -> str:
    """Return keys as Textual lists them, with commas between."""
    return ",".join("comma" if key == "," else key for key in keys)


@cache
def _textual_name(key: str) -> str:
    """Return Textual's name for a key, such as "question_mark" for "?"."""
    (binding,) = Binding.make_bindings([Binding(_key_list([key]), "")])
    return binding.key
