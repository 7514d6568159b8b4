"""What a command tells its caller, which may be a script, or may stop reading as `head` does."""

import json
import os
import sys


class CommandError(Exception):
    """Bad usage or input. Its message goes to standard error, and the exit status is 2."""


def print_json(obj: object) -> None:
    """Print one line of JSON, at once, so that a script can read it while the next is made."""
    print(json.dumps(obj), flush=True)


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
