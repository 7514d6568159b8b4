"""A file browser, with the files opened before at its top."""

from __future__ import annotations

import os
from functools import partial
from itertools import islice
from pathlib import Path

from rodents_tui.play.clipboard import path_in
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.bases.menu_page import MenuPage
from rodents_tui.ui.destinations import ToPrompt
from rodents_tui.ui.widgets.choices import Row

_LEVEL_ENDINGS = (".toml", ".xsb", ".sok", ".slc", ".txt", ".csv", ".json", ".zip", ".gz")
_RECENT_SHOWN = 8


class FilesPage(MenuPage, ListPage):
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
        up = [Row("../", self.do_left)] if self._folder.parent != self._folder else []
        return [*self._recent(), Row("Type a path…", self._ask_for_path), *up, *self._entries()]

    def open_file(self, path: str, encoding: str | None = None) -> None:
        self._enter(Path(path)) if Path(path).is_dir() else super().open_file(path, encoding)

    def do_left(self) -> None:
        self._enter(self._folder.parent)

    def _recent(self) -> list[Row]:
        recent = {} if self._has_moved else self.rodents.store.recent.all()
        rows = [
            Row(path, partial(self.open_file, path), [Span(f"{title}"[:30], TextStyle.DIM)])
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
            else Row(name, partial(self._open, name), dim=kind == "other")
            for kind, name in entries
        ]

    def _open(self, name: str) -> None:
        self.open_file(str(self._folder / name))

    def _enter(self, folder: Path) -> None:
        self._folder, self._has_moved = folder, True
        self.message.say("")
        self.choices.cursor = 1
        self.reload()

    def _ask_for_path(self) -> None:

        def go(answer: str) -> None:
            if not (path := path_in(answer or ".", self._folder)):
                raise ValueError(f"There is no file or folder {self._folder / answer}")
            self.rodents.back()
            self.open_file(str(path))

        self.rodents.open(ToPrompt("Open a level file", "The path of a file or a folder:", go))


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
