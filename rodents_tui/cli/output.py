"""What a command tells its caller, which may be a script, or may stop reading as `head` does."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import TextIO

from rodents_tui.formats.text import clean

_json_output: ContextVar[TextIO] = ContextVar("json_output")
"""The real standard output, while `json_only` keeps it for the command's own lines."""


class CommandError(Exception):
    """Bad usage or input. Its message goes to standard error, and the exit status is 2."""


def prepare_output() -> None:
    """Make standard output and error able to take any title."""
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        # Windows would write a pipe or a file in its local code page.
        is_redirected = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if is_redirected else None, errors="replace")


def warn(message: object) -> None:
    """Print one line on standard error. A control code in it is spelled out, never sent."""
    shown = (each if clean(each) == each else repr(each)[1:-1] for each in str(message))
    print(f"rodents-tui: {''.join(shown)}", file=sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Has the reader of standard output gone? Windows calls that an invalid argument."""
    is_windows_form = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_form


@contextmanager
def json_only() -> Iterator[None]:
    """Send whatever else is printed, as by a piece from another package, to standard error."""
    token = _json_output.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr if sys.stdout else None):
            yield
    finally:
        _json_output.reset(token)


def _own_output() -> TextIO:
    return _json_output.get(sys.stdout)


def print_json(obj: object) -> None:
    """Print one line of JSON, at once, so that a script can read it while the next is made."""
    print(json.dumps(obj), file=_own_output(), flush=True)


def discard_output() -> None:
    """Send all further output nowhere, including what Python flushes as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), _own_output().fileno())


def try_print(*lines: str) -> bool:
    """Print some lines at once. If the reader has gone, discard all output and return False."""
    try:
        print(*lines, sep="\n", file=_own_output(), flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        discard_output()
        return False
    return True
