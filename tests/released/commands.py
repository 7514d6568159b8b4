"""Each command's flags, and the JSON that it prints for the levels of levels.toml."""

import io
import json
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

from rodents_tui.cli import main

LEVELS = str(Path(__file__).with_name("levels.toml"))
SUBCOMMANDS = [
    "play",
    "classic",
    "daily",
    "edit",
    "replay",
    "check",
    "solve",
    "solutions import",
    "solutions export",
    "convert",
    "generate",
]
# A command line, and what is typed into it.
RUNS = {
    "replay FILE --json": "",
    "replay FILE --level 5 --moves rrpd --json": "",
    "check FILE --json": "",
    "check FILE --level 2 --audit --json": "",
    "check FILE --level 3 --audit --json": "",
    "solve FILE --level 1 --shortest --json": "",
    "solve FILE --level 2 --pushes --json": "",
    "solve FILE --level 3 --shortest --json": "",
    "solve FILE --level 4 --json": "",
    "play FILE --level 1 --json": "u\nl\np\np\n3r\nundo\nnonsense\nrestart\n9r\n",
    "play FILE --level 5 --json": "r\nw\nw\n",
    "play FILE --level 6 --json": "r\nu\nd\nd\n",
}
# These are measurements, paths or prose. A program can rely only on their type.
FREE_FIELDS = {"seconds", "states", "file", "reason", "detail", "error", "problems"}


def printed_by(words, typed=""):
    """Return a command's exit status and its output."""
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8")
    status = 0
    with patch("sys.stdin", stdin), redirect_stdout(io.StringIO()) as out, suppress(SystemExit):
        status = main(words)
    return status, out.getvalue()


def flags_of(subcommand):
    _, text = printed_by([*subcommand.split(), "--help"])
    return sorted(set(re.findall(r"--[a-z][a-z-]+", text)))


def json_of(command):
    words = [LEVELS if word == "FILE" else word for word in command.split()]
    status, text = printed_by(words, RUNS[command])
    objects = [json.loads(line, object_hook=_without_free_values) for line in text.splitlines()]
    return {"status": status, "objects": objects}


def _without_free_values(fields):
    return {
        name: type(value).__name__ if name in FREE_FIELDS else value
        for name, value in fields.items()
    }
