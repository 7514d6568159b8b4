"""Corrections to how Textual reads a terminal.

They need its private API, so tests/ui/test_keyboards.py holds each to a pseudo-terminal.
"""

from __future__ import annotations

import codecs
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from types import ModuleType

from textual import _xterm_parser, constants
from textual.events import Key
from textual.message import Message

_LONGEST_SEQUENCE = 1000  # characters; an input method sends a whole phrase as one
# A key in the kitty protocol: its code, its code if shifted, and its code on a US keyboard.
_KITTY_KEY = re.compile(r"\x1b\[(\d{1,7})(?::\d*(?::(\d{1,7}))?)?((?:;[\d:]*){0,2})u")
_KITTY_REPORT_BASE_KEYS = 0b100
_NOT_LATIN = range(0x370, 0xE000)  # From Greek on. The codes after these name keys, not letters.
# What the Z and S keys type in Russian, Ukrainian, Greek, Hebrew, Arabic, Thai and Korean layouts.
_LATIN = dict.fromkeys("яζזئผㅋ", "z") | dict.fromkeys("ыіσדسหㄴ", "s")


class InputParser(_xterm_parser.XTermParser):
    """Textual's parser of terminal input, for more keyboards and terminals."""

    def parse_mouse_code(self, code: str) -> Message | None:
        # Textual takes any report of the terminal's size to mean that the mouse counts in pixels.
        self.mouse_pixels = False
        return super().parse_mouse_code(code)

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
        if len(sequence) > 1 and sequence[-1] in "0123456789:;":
            return ()  # It is unfinished, and Textual's pattern takes cubic time to see that.
        if found := _KITTY_KEY.fullmatch(sequence):
            code, base, rest = int(found[1]), found[2], found[3]
            if code in _NOT_LATIN and _is_ctrl_held(rest):
                # With no word of which key this is, take it for C: ctrl+c must always quit.
                code = int(base or ord(_LATIN.get(chr(code), "c")))
            sequence = f"\x1b[{code}{rest}u"
        return super()._sequence_to_key_events(sequence, alt)


def correct_input() -> None:
    """Put the corrections in place. Call it before the app runs."""
    for module, name, value in patches():
        if not hasattr(module, name):
            raise AttributeError(f"this version of Textual has no {module.__name__}.{name}")
        setattr(module, name, value)


def patches() -> Iterator[tuple[ModuleType, str, object]]:
    """Yield each name of Textual's that is replaced, after its module and before its new value."""
    yield constants, "SMOOTH_SCROLL", False  # It would ask for the mouse in pixels.
    yield _xterm_parser, "_MAX_SEQUENCE_SEARCH_THRESHOLD", _LONGEST_SEQUENCE
    if sys.platform == "win32":
        from textual.drivers import win32

        yield win32, "XTermParser", InputParser
    else:
        from textual.drivers import linux_driver

        yield linux_driver, "XTermParser", InputParser
        yield linux_driver, "getincrementaldecoder", _lenient_decoder
        # The driver asks for these two. In their place: text as text, and each key's US name.
        yield linux_driver, "KITTY_REPORT_ALL_KEYS", 0
        yield linux_driver, "KITTY_REPORT_ASSOCIATED_TEXT", _KITTY_REPORT_BASE_KEYS


def _is_ctrl_held(parameters: str) -> bool:
    """The first parameter is one more than the modifiers' bits, in which ctrl is 4."""
    modifiers = re.match(r";(\d+)", parameters)
    return bool(modifiers and (int(modifiers[1]) - 1) & 4)


def _lenient_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
    """A byte that is not UTF-8, as may come after a tmux reattach, is no reason to stop."""
    return partial(codecs.getincrementaldecoder(encoding), errors="replace")
