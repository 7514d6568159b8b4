"""How the editor's own commands share the keyboard with those of the game."""

from __future__ import annotations

from string import ascii_uppercase
from typing import Any

from rodents_tui.core import Void
from rodents_tui.core.board import OUTSIDE
from rodents_tui.ui.editor.palette import THINGS, label_of, piece_symbols
from rodents_tui.ui.keys import SHARED_COMMANDS, Keymap, default_keys
from rodents_tui.ui.screens.base import BaseScreen

SAVE_KEYS = ("ctrl+s", "f2")
_SPARE_KEYS = ascii_uppercase + "890"


def editor_keymap(screen: BaseScreen[Any]) -> Keymap:
    """Return the keys of one of the editor's screens.

    Commands that the game has too keep their keys as the player has mapped them, unless that
    takes a key from one of the editor's own. One that is left with no key has its defaults back.
    """
    own: dict[str, str] = {}
    defaults: dict[str, str] = {}
    for command, binding in screen.commands.items():
        keys = defaults if command in SHARED_COMMANDS else own
        keys.update(dict.fromkeys(default_keys(binding), command))
    chosen = {
        key: command
        for key, command in screen.app.keymap.commands.items()
        if command in screen.commands and key not in own
    }
    restored = {key: command for key, command in defaults.items() if command not in chosen.values()}
    return screen.app.keymap.with_commands(restored | chosen | own)


def with_piece_keys(keymap: Keymap) -> Keymap:
    """Give each piece a command such as `piece:#`, on keys that are still free.

    A piece's key is its character in a map, so that the palette teaches the file format too. If a
    command has that key, the piece gets a capital from its name: goo is `g` in a map, and `G` here.
    """
    commands = dict(keymap.commands)
    symbols = piece_symbols()
    for symbol in symbols:
        key = OUTSIDE if symbol == Void.symbol else symbol
        commands.setdefault(key, f"piece:{symbol}")
        if key.lower() not in symbols:
            commands.setdefault(key.lower(), f"piece:{symbol}")
    for symbol in (*THINGS, *symbols):
        if f"piece:{symbol}" not in commands.values():
            candidates = symbol + (symbol + label_of(symbol)).upper() + _SPARE_KEYS
            free = [key for key in candidates if key not in commands and key != " "]
            commands.update(dict.fromkeys(free[:1], f"piece:{symbol}"))
    return keymap.with_commands(commands)
