"""Corrections to how Textual reads a terminal.

They need its private API, so tests/ui/test_keyboards.py holds each to a pseudo-terminal.
"""

from __future__ import annotations

import codecs
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from types import ModuleType

from textual import _xterm_parser, constants
from textual.events import Key, Paste
from textual.message import Message

_LONGEST_SEQUENCE = 1000  # characters; an input method sends a whole phrase as one
# A key in the kitty protocol: its code, its code if shifted, and its code on a US keyboard.
_KITTY_KEY = re.compile(r"\x1b\[(\d{1,7})(?::\d*(?::(\d{1,7}))?)?((?:;[\d:]*){0,2})u")
_KITTY_REPORT_BASE_KEYS = 0b100
_NOT_LATIN = range(0x370, 0xE000)  # From Greek on. The codes after these name keys, not letters.
# What the Z and S keys type in Russian, Ukrainian, Greek, Hebrew, Arabic, Thai and Korean layouts.
_LATIN = dict.fromkeys("яζזئผㅋ", "z") | dict.fromkeys("ыіσדسหㄴ", "s")
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_PASTE_STALLED_AFTER = 0.25  # seconds
# A control sequence such as a colour, an operating system command such as a link, or a short code.
_ESCAPE_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])")


class InputParser(_xterm_parser.XTermParser):
    """Textual's parser of terminal input, for more keyboards and terminals, and any paste."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._pasted: list[str] | None = None
        """What has come of a paste that has not ended yet."""
        self._last_characters = ""
        self._stalls_at: float | None = None

    def feed(self, data: str) -> Iterator[Message]:
        """Collect pastes here. Textual would give any escape code in one as key presses.

        It still sees the marks at the two ends of a paste, and nothing between them.
        """
        if not data:  # This is the end of the input.
            yield from super().feed(data)
        while data:
            mark = _PASTE_START if self._pasted is None else _PASTE_END
            part, data, has_mark = self._split_after(mark, data)
            if self._pasted is None:
                yield from super().feed(part)
                self._pasted = [] if has_mark else None
            else:
                self._pasted.append(part)
                self._stalls_at = time.monotonic() + _PASTE_STALLED_AFTER
                if has_mark:
                    yield Paste(self._end_paste())

    def tick(self) -> Iterator[Message]:
        """Let ctrl+c out of a paste whose end has not come. No other key can be told from text."""
        yield from super().tick()
        if self._pasted and self._stalls_at and time.monotonic() > self._stalls_at:
            self._stalls_at = None
            if self._has_ctrl_c("".join(self._pasted)):
                self._end_paste()
                yield Key("ctrl+c", None)

    def _split_after(self, mark: str, data: str) -> tuple[str, str, bool]:
        """Return the data up to the end of a mark, the rest, and whether the mark is there.

        The mark may have begun in the data before.
        """
        before = self._last_characters
        start = (before + data).find(mark)
        end = len(data) if start < 0 else start + len(mark) - len(before)
        self._last_characters = (before + data[:end])[1 - len(mark) :]
        return data[:end], data[end:], start >= 0

    def _end_paste(self) -> str:
        text = "".join(self._pasted or ()).removesuffix(_PASTE_END)
        self._pasted = None
        list(super().feed(_PASTE_END))  # This gives an empty paste, which is dropped.
        return text.replace("\0", "")

    def _has_ctrl_c(self, text: str) -> bool:
        sequences = (found[0] for found in _KITTY_KEY.finditer(text))
        keys = (event.key for each in sequences for event in self._sequence_to_key_events(each))
        return "\x03" in text or "ctrl+c" in keys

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


def without_escape_codes(text: str) -> str:
    """Return pasted text without the colours that it had in a terminal.

    >>> without_escape_codes("\\x1b[1;34m#@$.#\\x1b[0m")
    '#@$.#'
    """
    return _ESCAPE_CODE.sub("", text)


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
