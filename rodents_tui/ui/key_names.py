"""Read the name of a key as a player writes it in the settings."""

from __future__ import annotations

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
