"""Drive any terminal program from the outside.

The program runs in a real pseudo-terminal and its output is replayed into a
``pyte`` screen::

    with PtyProbe(["my-game"], cols=80, rows=24) as probe:
        startup_s = probe.wait_for_text("Level 1")
        probe.press("right", "enter")
        probe.wait_for_quiet()
        print(probe.text(), probe.cell(0, 0).bg)

Output is timestamped when read and parsed only when the screen is asked for,
so pyte's speed stays out of the timings. They end at the pty: a real
terminal's drawing time comes on top. Terminal queries are not answered, and
the alternate screen is tracked as a mode but shares one buffer with the main
screen. Needs POSIX.
"""

from __future__ import annotations

import codecs
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pyte
from pyte.screens import Char, Margins

_CURSOR_KEYS = {"up": "A", "down": "B", "right": "C", "left": "D", "home": "H", "end": "F"}
_NAMED_KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "space": " ",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f1": "\x1bOP",
}
_MOUSE_BUTTONS = {"left": 0, "middle": 1, "right": 2}
_APPLICATION_CURSOR_MODE = 1
_MODES_TO_RESTORE = {
    1000: "mouse clicks",
    1002: "mouse drags",
    1003: "mouse motion",
    1004: "focus reports",
    1049: "alternate screen",
    2004: "bracketed paste",
}
# None removes a variable, so the caller's own terminal does not leak in.
_DEFAULT_ENV: dict[str, str | None] = {
    "TERM": "xterm-256color",
    "COLORTERM": "truecolor",
    **dict.fromkeys(["COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "TERM_PROGRAM", "TMUX"]),
}
_PRIVATE_MODE = re.compile(r"\x1b\[\?([\d;]+)([hl])")
# Keyboard-protocol switches and mode queries, which pyte would print or misread.
_UNSUPPORTED = re.compile(r"\x1b\[(?:[<=>][\d;]*[a-zA-Z]|\?u|\??[\d;]*\$p)")
_BETWEEN_FRAMES = 0.008  # seconds of silence; an animation's frames are twice as far apart
_UNFINISHED = re.compile(r"\x1b(?:\[[0-?]*[ -/]*)?\Z")


class ProbeError(RuntimeError):
    """The program did not do what was waited for."""


class TerminalClosedError(ProbeError):
    """The program has let go of the terminal, though it may not have exited yet."""


class _Screen(pyte.Screen):
    """Adds the xterm sequences that ncurses uses and pyte lacks."""

    _last_character = " "

    def draw(self, data: str) -> None:
        self._last_character = data[-1:]
        super().draw(data)

    def repeat_character(self, count: int = 1, **_: object) -> None:
        self.draw(self._last_character * max(count, 1))

    def scroll_up(self, count: int = 1, **_: object) -> None:
        self._scroll(count, up=True)

    def scroll_down(self, count: int = 1, **_: object) -> None:
        self._scroll(count, up=False)

    def _scroll(self, count: int, *, up: bool) -> None:
        top, bottom = self.margins or Margins(0, self.lines - 1)
        saved, self.cursor.y = self.cursor.y, bottom if up else top
        for _ in range(max(count, 1)):
            (self.index if up else self.reverse_index)()
        self.cursor.y = saved


class _Stream(pyte.Stream):
    csi = pyte.Stream.csi | {"b": "repeat_character", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.Stream.events | frozenset(csi.values())


class PtyProbe:
    """One child process in a pty. Coordinates are zero-based; times are in seconds.

    ``env`` is laid over the current environment; a value of None unsets a name.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        cols: int = 80,
        rows: int = 24,
        env: Mapping[str, str | None] | None = None,
        cwd: str | Path | None = None,
    ) -> None:
        self.bytes_read = 0
        self._screen = _Screen(cols, rows)
        self._stream = _Stream(self._screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._unparsed: deque[tuple[float, str]] = deque()
        self._unfinished = ""
        self._modes: dict[int, bool] = {}
        self._eof = self._closed = False
        merged = {**os.environ, **_DEFAULT_ENV, **(env or {})}
        self._master, slave = os.openpty()
        try:
            self._set_size(cols, rows)
            self._started = self._last_byte_at = self._parsed_at = time.perf_counter()
            self.process = subprocess.Popen(
                command,
                stdin=slave,
                stdout=slave,
                stderr=slave,
                cwd=cwd,
                env={name: value for name, value in merged.items() if value is not None},
                start_new_session=True,
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )
        except BaseException:
            os.close(self._master)
            raise
        finally:
            os.close(slave)
        os.set_blocking(self._master, False)

    def __enter__(self) -> PtyProbe:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the child, and signal no other process. Safe to call twice."""
        self.process.terminate()  # Does nothing once the child has been reaped.
        try:
            self.wait_for_exit(timeout=1)
        except ProbeError:
            self.process.kill()
            self.process.wait()
        finally:
            self.hang_up()

    # Input

    def send(self, data: str | bytes, timeout: float = 10) -> None:
        """Write raw input, reading meanwhile so that neither side can block."""
        pending = data.encode() if isinstance(data, str) else data
        deadline = time.perf_counter() + timeout
        while pending:
            if self._eof:
                raise TerminalClosedError(self.text())
            if time.perf_counter() > deadline:
                raise self._error("the program is not reading its input")
            try:
                pending = pending[os.write(self._master, pending) :]
            except BlockingIOError:
                self._read(0.01)
            except OSError:  # The other end has closed.
                self._eof = True

    def press(self, *keys: str) -> None:
        """Send keys: a character, ``up``, ``enter``, ``escape``, ``ctrl+q``, ...

        As on a real terminal, a key straight after ``escape`` reads as Alt+key.
        """
        for key in keys:
            self.send(self._encode(key))

    def click(self, x: int, y: int, button: str = "left") -> None:
        """Press and release a mouse button on a cell (SGR encoding)."""
        report = f"\x1b[<{_MOUSE_BUTTONS[button]};{x + 1};{y + 1}"
        self.send(f"{report}M{report}m")

    def resize(self, cols: int, rows: int) -> None:
        """Resize the terminal; the kernel sends the program SIGWINCH."""
        self._parse()
        self._screen.resize(rows, cols)
        self._set_size(cols, rows)

    def send_signal(self, number: signal.Signals) -> None:
        """Signal the child."""
        self.process.send_signal(number)

    def hang_up(self) -> None:
        """Close the terminal under the program, as closing its window does."""
        if not self._closed:
            self._eof = self._closed = True
            os.close(self._master)

    # Waiting

    def sleep(self, seconds: float) -> None:
        """Let time pass while reading output."""
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            self._read(left)

    def wait_for_text(self, marker: str, timeout: float = 10) -> float:
        """Wait for ``marker`` on screen; return the time from launch to its arrival.

        The time is exact only if the screen was not read since the marker came.
        """
        deadline = time.perf_counter() + timeout
        while marker not in self._parsed_text():
            if self._unparsed:
                self._parse(limit=1)
            elif self._eof or time.perf_counter() > deadline:
                raise self._error(f"{marker!r} did not appear")
            else:
                # Take a whole burst before parsing it: a full pty would stall the program.
                burst_end = min(deadline, time.perf_counter() + 1)
                while self._read(0.05) and time.perf_counter() < burst_end:
                    pass
        return self._parsed_at - self._started

    def wait_until(self, condition: Callable[[], object], timeout: float = 10) -> None:
        """Read output until ``condition`` returns something true."""
        deadline = time.perf_counter() + timeout
        while not condition():
            if time.perf_counter() > deadline:
                raise self._error("what was waited for did not happen")
            self._read(0.02)

    def wait_for_frame(self, timeout: float) -> float | None:
        """Read the next burst of output; return when it ended, or None if none came."""
        if not self._read(timeout):
            return None
        while self._read(_BETWEEN_FRAMES):
            pass
        return self._last_byte_at

    def wait_for_quiet(self, quiet: float = 0.1, timeout: float = 10) -> None:
        """Wait until nothing has been written for ``quiet`` seconds."""
        deadline = time.perf_counter() + timeout
        while self._read(quiet):
            if time.perf_counter() > deadline:
                raise self._error("the output never paused")

    def wait_for_exit(self, timeout: float = 10) -> int:
        """Return the exit status, negative if a signal ended the child."""
        deadline = time.perf_counter() + timeout
        while (status := self.process.poll()) is None:
            if time.perf_counter() > deadline:
                raise self._error("the program did not exit")
            self._read(0.01)
        while self._read(1):  # Its last output may still be on the way.
            pass
        return status

    # Looking

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        return self._screen.columns, self._screen.lines

    def text(self) -> str:
        """Return the screen as read so far, without trailing spaces."""
        self._parse()
        return "\n".join(line.rstrip() for line in self._parsed_text().split("\n"))

    def cell(self, x: int, y: int) -> Char:
        """Return a cell: ``data``, ``fg``, ``bg`` (hex, ANSI name or "default"), ..."""
        self._parse()
        cell = self._screen.buffer[y][x]
        return cell._replace(bg=cell.bg.replace("bfight", "bright"))  # A typo in pyte 0.8.2.

    @property
    def cursor(self) -> tuple[int, int] | None:
        """Where the cursor is, or None if it is hidden."""
        self._parse()
        return (self._screen.cursor.x, self._screen.cursor.y) if self._modes.get(25, True) else None

    def unrestored(self) -> list[str]:
        """Name the terminal settings that would trouble a shell; ask after exit."""
        left = [name for mode, name in _MODES_TO_RESTORE.items() if self._modes.get(mode)]
        if not self._modes.get(25, True):
            left.append("hidden cursor")
        if not self._modes.get(7, True):
            left.append("no line wrap")
        cooked = termios.ECHO | termios.ICANON
        if not self._closed and termios.tcgetattr(self._master)[3] & cooked != cooked:
            left.append("raw mode")
        return left

    # Internals

    def _set_size(self, cols: int, rows: int) -> None:
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, cols, 0, 0))

    def _encode(self, key: str) -> str:
        if key in _CURSOR_KEYS:
            prefix = "\x1bO" if self._modes.get(_APPLICATION_CURSOR_MODE) else "\x1b["
            return prefix + _CURSOR_KEYS[key]
        if key in _NAMED_KEYS:
            return _NAMED_KEYS[key]
        if re.fullmatch(r"ctrl\+[a-z]", key):
            return chr(ord(key[-1]) & 0x1F)
        if len(key) == 1:
            return key
        raise ValueError(f"unknown key: {key!r}")

    def _read(self, timeout: float) -> bool:
        """Queue one chunk of output; return False if none came in time."""
        if self._eof:
            time.sleep(min(timeout, 0.01))
            return False
        if not select.select([self._master], [], [], timeout)[0]:
            return False
        try:
            data = os.read(self._master, 65536)
        except BlockingIOError:
            return False
        except OSError:  # Linux reports the other end closing as EIO.
            data = b""
        if not data:
            self._eof = True
            return False
        self._last_byte_at = time.perf_counter()
        self.bytes_read += len(data)
        text = self._unfinished + self._decoder.decode(data)
        tail = _UNFINISHED.search(text, max(0, len(text) - 64))
        cut = tail.start() if tail else len(text)
        text, self._unfinished = text[:cut], text[cut:]
        for numbers, switch in _PRIVATE_MODE.findall(text):
            self._modes.update({int(n): switch == "h" for n in numbers.split(";") if n})
        self._unparsed.append((self._last_byte_at, text))
        return True

    def _parse(self, limit: int | None = None) -> None:
        for _ in range(limit or len(self._unparsed)):
            self._parsed_at, text = self._unparsed.popleft()
            self._stream.feed(_UNSUPPORTED.sub("", text))

    def _parsed_text(self) -> str:
        # Not Screen.display, which raises on a half-overwritten wide character.
        cols, rows = self.size
        buffer = self._screen.buffer
        return "\n".join("".join(buffer[y][x].data for x in range(cols)) for y in range(rows))

    def _error(self, problem: str) -> ProbeError:
        return ProbeError(f"{problem} (exit status {self.process.poll()}); screen:\n{self.text()}")
