"""Standard output whose reader may stop early, as `head` does."""

import os
import sys


def discard_output() -> None:
    """Send all further output nowhere, including what Python flushes as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def try_print(*lines: str) -> bool:
    """Print some lines at once. If the reader has gone, discard all output and return False."""
    try:
        print(*lines, sep="\n", flush=True)
    except BrokenPipeError:
        discard_output()
        return False
    return True
