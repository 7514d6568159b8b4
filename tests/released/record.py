"""Write down what this version promises: `python -m tests.released.record FOLDER`."""

import json
import sys
from pathlib import Path

from tests.released.campaign import described_level, released_levels
from tests.released.commands import RUNS, SUBCOMMANDS, flags_of, json_of
from tests.released.environment import SOURCES, described_environment
from tests.released.games import word_digests
from tests.released.surface import surface


def write(path, entries):
    """Write a JSON object with one entry on each line."""
    lines = [f"{json.dumps(str(name))}: {json.dumps(entry)}" for name, entry in entries.items()]
    with path.open("x", encoding="utf-8") as file:
        file.write("{\n" + ",\n".join(lines) + "\n}\n")


def record(folder):
    folder.mkdir(exist_ok=True)
    levels = map(described_level, released_levels())
    write(folder / "surface.json", surface())
    write(folder / "flags.json", {name: flags_of(name) for name in SUBCOMMANDS})
    write(folder / "commands.json", {command: json_of(command) for command in RUNS})
    write(folder / "gym.json", {source: described_environment(source) for source in SOURCES})
    write(folder / "campaign.json", dict(enumerate(levels, start=1)))
    write(folder / "word_games.json", dict(enumerate(word_digests())))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
