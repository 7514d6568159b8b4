"""Choose what to open: a file, a collection in a zip, a share code or a pasted board."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from rodents_tui.core import Pack
from rodents_tui.formats.text import clean
from rodents_tui.play.clipboard import pack_in, path_in
from rodents_tui.play.stages import PASTED
from rodents_tui.play.text.spans import KeyHint, Span, TextStyle
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.screens.opening import is_opening, open_file
from rodents_tui.ui.widgets.choices import Row

_LEVEL_ENDINGS = (".toml", ".xsb", ".sok", ".slc", ".txt", ".csv", ".json", ".zip", ".gz")
_RECENT_SHOWN = 8


class OpenPrompt(PromptScreen[Path | Pack]):
    """Asks for a share code, a board or a path. One that is pasted opens at once, as on a menu."""

    def __init__(self, folder: Path) -> None:
        question = "Paste or type a share code, a Sokoban board, or a path:"
        super().__init__("Open", question, partial(_path_or_levels, folder))

    def take_paste(self, text: str) -> None:
        is_one_line = len(text.strip().splitlines()) <= 1
        ends_what_was_typed = is_one_line and self.field.value
        if is_one_line:
            super().take_paste(text)  # If it does not open, it can be corrected.
        if not ends_what_was_typed:
            self.accept(text)


class FilesScreen(ListScreen[None]):
    """A file browser. Above the folder are a row for codes and boards, and the recent files."""

    BINDINGS = [bind("left", "up_a_folder")]

    key_hints: Sequence[KeyHint] = (
        ("confirm", "open"),
        ("left", "up a folder"),
        ("back", "back"),
        ("quit", "quit"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._folder = _first_folder()
        self._has_moved = False

    def rows(self) -> list[Row]:
        self.heading.show(
            [
                Span(" Open  ", TextStyle.HEADING),
                Span(str(self._folder), TextStyle.DIM),
            ]
        )
        up = [Row("../", self.action_up_a_folder)] if self._folder.parent != self._folder else []
        return [
            Row("Paste or type a code, a board or a path…", self._ask),
            *self._recent(),
            *up,
            *self._entries(),
        ]

    def take_paste(self, text: str) -> None:
        if path := path_in(text, Path()):
            self._open(path)
        else:
            super().take_paste(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An enter that follows a pasted path was meant for the prompt, which has closed."""
        return action != "confirm" or not is_opening(self)

    def action_up_a_folder(self) -> None:
        self._enter(self._folder.parent)

    def _recent(self) -> list[Row]:
        recent = {} if self._has_moved else self.app.store.recent.all()
        rows = [
            Row(path, partial(open_file, self, path), [Span(f"{title}"[:30], TextStyle.DIM)])
            for path, title in islice(recent.items(), _RECENT_SHOWN)
        ]
        return [Row(""), Row("Opened before"), *rows, Row(""), Row("This folder")] if rows else []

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

    def _open(self, chosen: Path | Pack | None) -> None:
        if isinstance(chosen, Pack):
            self.app.navigator.open_pack(chosen, PASTED)
        elif chosen and chosen.is_dir():
            self._enter(chosen)
        elif chosen:
            open_file(self, str(chosen))

    def _enter(self, folder: Path) -> None:
        self._folder, self._has_moved = folder, True
        self.message.say("")
        self.choices.cursor = 1
        self.app.double_clicks.note_change()  # Something else is now under the mouse.
        self.reload()

    def _ask(self) -> None:
        self.app.push_screen(OpenPrompt(self._folder), self._open)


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


def _path_or_levels(folder: Path, text: str) -> Path | Pack:
    """Return the path that some text names, or else the levels in it, or raise `FormatError`."""
    return path_in(text or ".", folder) or pack_in(text)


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
