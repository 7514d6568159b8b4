"""The folder that stands in for the player's disk: what is uploaded, and what the game writes."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from rodents_tui.formats.text import clean

OWN_FOLDER = ".game"
"""Where in the folder the game keeps its progress and settings."""


def names_in(folder: Path) -> list[str]:
    """Return the files that can be downloaded, the newest first, without the game's own."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    files.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    names = [path.relative_to(folder).as_posix() for path in files]
    return [name for name in names if not name.startswith(f"{OWN_FOLDER}/")]


def place_for(folder: Path, name: str, content: bytes) -> Path:
    """Return where an upload goes: under its own name, unless another file has that."""
    wanted = path = folder / (clean(name).replace("/", "-").lstrip(". ") or "upload")
    numbers = count(2)
    while path.exists() and not (path.is_file() and path.read_bytes() == content):
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    return path
