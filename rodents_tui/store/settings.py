"""The settings file: TOML that the player may edit, and that the game edits with care."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from rodents_tui.formats.files import plain_lines, write_atomic
from rodents_tui.store.database import Report
from rodents_tui.store.paths import set_aside

FORMAT = 1
CHOICES: Mapping[str, tuple[str | bool, ...]] = {
    "theme": ("dark", "light", "high-contrast"),
    "tiles": ("auto", "16x16", "12x12", "8x8", "6x6", "5x4", "4x4", "4x3", "text", "ascii"),
    "effects": (True, False),
    "marks": (True, False),
    "dead_warning": (False, True),
}
_MAX_BYTES = 100_000
_NEW_FILE = f"""\
format = {FORMAT}

# To remap a command, give it one key or a list. docs/playing.md names the commands.
[keys]
# undo = ["u", "backspace"]
"""


@dataclass(frozen=True)
class Settings:
    """The player's preferences, each with its default."""

    theme: str = "dark"
    tiles: str = "auto"
    effects: bool = True
    marks: bool = True
    dead_warning: bool = False
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The keys of each command that the player has remapped."""


class SettingsFile:
    """Holds the settings in force. A bad entry is reported, and leaves the others standing."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self._report = report
        self._has_complained = False
        self.current = Settings()
        self._load()

    def text(self) -> str | None:
        """Return the file as it is written, or None if there is none that can be read."""
        try:
            return plain_lines(self._read()) if self.path.is_file() else None
        except (OSError, ValueError):
            return None

    def adopt(self, text: str) -> bool:
        """Make some text the settings file, and put it in force. Return whether it was written."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomic(self.path, text)
        except OSError:
            return False
        self._load()
        return True

    def change(self, name: str, value: str | bool) -> None:
        """Change one setting, keeping the rest of the file as it was written."""
        import tomlkit

        self._set(name, value)
        try:
            try:
                document = tomlkit.parse(self._read())
            except (ValueError, RecursionError, tomlkit.exceptions.TOMLKitError):
                self._report(f"The unreadable settings file is now {set_aside(self.path)}")
                document = tomlkit.parse(_NEW_FILE)
            if document.setdefault("format", FORMAT) != FORMAT:
                raise OSError("it is from another version of the game")
            document[name] = value
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomic(self.path, tomlkit.dumps(document))
        except (OSError, ValueError) as error:
            if not self._has_complained:
                self._has_complained = True
                self._report(f"Can't save {self.path}: {_cause(error)}.")

    def _load(self) -> None:
        try:
            self._apply(tomllib.loads(self._read()))
        except (OSError, ValueError, RecursionError) as error:
            self._report(f"{self.path}: {_cause(error)}. The default settings are in use.")

    def _read(self) -> str:
        if not self.path.is_file():
            return _NEW_FILE
        if self.path.stat().st_size > _MAX_BYTES:
            raise ValueError(f"it is over {_MAX_BYTES:,} bytes")
        data = self.path.read_bytes()
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")

    def _set(self, name: str, value: Any) -> None:
        self.current = replace(self.current, **{name: value})

    def _apply(self, table: dict[str, Any]) -> None:
        if (version := table.pop("format", FORMAT)) != FORMAT:
            raise ValueError(f"it has format {version!r}, and this version reads format {FORMAT}")
        for name, value in table.items():
            try:
                self._set(name, _keys(value) if name == "keys" else _choice(name, value))
            except ValueError as error:
                self._report(f"{self.path}: {error}.")


def _choice(name: str, value: object) -> object:
    if name not in CHOICES:
        nearest = get_close_matches(name, [*CHOICES, "keys"], n=1, cutoff=0)[0]
        raise ValueError(f"unknown setting {name!r}; the nearest is {nearest!r}")
    if not isinstance(value, str | bool) or value not in CHOICES[name]:
        allowed = ", ".join(str(choice).lower() for choice in CHOICES[name])
        raise ValueError(f"{name} must be one of {allowed}, not {value!r}")
    return value


def _keys(table: object) -> dict[str, tuple[str, ...]]:
    if not isinstance(table, dict):
        raise ValueError("keys must be a table, written as [keys]")
    remapped = {}
    for command, keys in table.items():
        keys = [keys] if isinstance(keys, str) else keys
        if not (isinstance(keys, list) and keys and all(isinstance(k, str) and k for k in keys)):
            raise ValueError(f"the keys of {command!r} must be a key's name or a list of them")
        remapped[command] = tuple(keys)
    return remapped


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
