"""Choose a file to open: from a folder, from those opened before, or from a zip."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from rodents_tui.formats.text import clean
from rodents_tui.play.clipboard import path_in
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.screens.opening import open_file
from rodents_tui.ui.widgets.choices import Row

_LEVEL_ENDINGS = (".toml", ".xsb", ".sok", ".slc", ".txt", ".csv", ".json", ".zip", ".gz")
_RECENT_SHOWN = 8


class FilesScreen(ListScreen[None]):
    """A file browser, with the files opened before at its top."""

    BINDINGS = [bind("left", "up_a_folder")]

    key_hints = (("confirm", "open"), ("left", "up a folder"), ("back", "back"), ("quit", "quit"))

    def __init__(self) -> None:
        super().__init__()
        self._folder = _first_folder()
        self._has_moved = False

    def rows(self) -> list[Row]:
        self.heading.show(
            [
                Span(" Open a level file  ", TextStyle.HEADING),
                Span(str(self._folder), TextStyle.DIM),
            ]
        )
        up = [Row("../", self.action_up_a_folder)] if self._folder.parent != self._folder else []
        return [*self._recent(), Row("Type a path…", self._ask_for_path), *up, *self._entries()]

    def take_paste(self, text: str) -> None:
        if path := path_in(text, Path()):
            self._open(path)
        else:
            super().take_paste(text)

    def action_up_a_folder(self) -> None:
        self._enter(self._folder.parent)

    def _recent(self) -> list[Row]:
        recent = {} if self._has_moved else self.app.store.recent.all()
        rows = [
            Row(path, partial(open_file, self, path), [Span(f"{title}"[:30], TextStyle.DIM)])
            for path, title in islice(recent.items(), _RECENT_SHOWN)
        ]
        return [Row("Opened before"), *rows, Row(""), Row("This folder")] if rows else []

    def _entries(self) -> list[Row]:
        try:
            with os.scandir(self._folder) as found:
                entries = [(_kind(each), each.name) for each in found if each.name[0] != "."]
        except OSError as error:
            self.message.say(f"This folder cannot be read: {error.strerror}.", TextStyle.WARNING)
            return []
        entries.sort(key=lambda entry: (entry[0], entry[1].casefold()))
        return [
            Row(f"{name}/", partial(self._enter, self._folder / name))
            if kind == "folder"
            else Row(name, partial(self._open, self._folder / name), dim=kind == "other")
            for kind, name in entries
        ]

    def _open(self, path: Path | None) -> None:
        if path and path.is_dir():
            self._enter(path)
        elif path:
            open_file(self, str(path))

    def _enter(self, folder: Path) -> None:
        self._folder, self._has_moved = folder, True
        self.message.say("")
        self.choices.cursor = 1
        self.reload()

    def _ask_for_path(self) -> None:
        question = "The path of a file or a folder:"
        self.app.push_screen(PromptScreen("Open a level file", question, self._path_in), self._open)

    def _path_in(self, answer: str) -> Path:
        path = path_in(answer or ".", self._folder)
        if path is None:
            raise ValueError(f"There is no file or folder {self._folder / answer}")
        return path


class ArchiveScreen(ListScreen[None]):
    """The collections in a zip, and the encoding to read them in if that is known."""

    def __init__(self, path: Path, members: Sequence[str], encoding: str | None) -> None:
        super().__init__()
        self._path, self._members, self._encoding = path, members, encoding
        title = Span(" Choose a collection  ", TextStyle.HEADING)
        self.heading.show([title, Span(clean(path.name), TextStyle.DIM)])

    def rows(self) -> list[Row]:
        return [
            Row(name, partial(open_file, self, str(self._path / name), self._encoding))
            for name in self._members
        ]


def _first_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # It has been deleted.
        return Path.home()


def _kind(entry: os.DirEntry[str]) -> str:
    """Return "folder", "level" or "other", which is also the order they are listed in."""
    try:
        if entry.is_dir():
            return "folder"
    except OSError:
        return "other"
    return "level" if entry.name.lower().endswith(_LEVEL_ENDINGS) else "other"
