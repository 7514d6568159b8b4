"""Run a command in this process, and see what it said."""

import json
from dataclasses import dataclass

from rodents_tui.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusal(self):
        """The one message of a command that could not go on."""
        assert (self.status, self.err.count("\n")) == (2, 1)
        return self.err


def run(capsys, *words):
    status = main([str(word) for word in words])
    return Ran(status, *capsys.readouterr())


def pack_file(folder, *tables, name="pack.toml"):
    """Write a pack with these level tables, and return its path."""
    lines = []
    for table in tables:
        lines += ["[[level]]", *(f"{key} = {json.dumps(value)}" for key, value in table.items())]
    path = folder / name
    path.write_text("\n".join(lines), encoding="utf-8")
    return path
