"""Files in a page: they come in by upload and go out by download, so no path is asked for."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from rodents_tui.core import Pack
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.errors import ChoiceError, located
from rodents_tui.formats.limits import MAX_BYTES
from rodents_tui.formats.loading import is_backup
from rodents_tui.play.solution_exchange import plan_export
from rodents_tui.play.text.spans import KeyHint, Span, TextStyle
from rodents_tui.store.backup import MAX_BACKUP_BYTES, make_backup, read_backup
from rodents_tui.ui.browser.folder import names_in, place_for
from rodents_tui.ui.browser.page import Page
from rodents_tui.ui.screens.backups import Backups
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.dialogs import QuestionScreen
from rodents_tui.ui.screens.files import FilesScreen
from rodents_tui.ui.screens.solution_files import SolutionFiles
from rodents_tui.ui.widgets.choices import Row

_START_OF_A_FILE = 1000  # bytes; enough to tell a backup by


def most_to_upload(name: str) -> int:
    """Return how many bytes of a file to take. One over its limit is enough to refuse it."""
    return (MAX_BACKUP_BYTES if name.lower().endswith(".json") else MAX_BYTES) + 1


def take_upload(screen: BaseScreen[Any], name: str, content: bytes) -> None:
    """Restore a backup, or keep a file of levels and open it. Any other file is not kept."""
    try:
        if is_backup(content[:_START_OF_A_FILE].decode("utf-8-sig", "ignore")):
            with located(name):
                Backups(screen).restore(read_backup(content))
        else:
            _keep_and_open(screen, place_for(Path.cwd(), name, content), content)
    except (FormatError, OSError) as error:
        screen.app.warn(str(error))


def _keep_and_open(screen: BaseScreen[Any], path: Path, content: bytes) -> None:
    navigator, is_new = screen.app.navigator, not path.exists()
    try:
        path.write_bytes(content)
        navigator.open_pack(load(path), str(path))
    except ChoiceError as choice:
        navigator.open_archive(path, choice.members)
    except (FormatError, OSError):
        if is_new:
            with suppress(OSError):
                path.unlink()
        raise


def delete_file(screen: BaseScreen[Any], name: str) -> None:
    """Delete one of the player's files, and take it off the list of recent ones."""
    path, recent = Path.cwd() / name, screen.app.store.recent
    path.unlink(missing_ok=True)
    for opened in recent.all():
        if Path(opened).is_relative_to(path):  # It may be a collection inside a zip.
            recent.remove(opened)
    screen.reload()


class PageFilesScreen(FilesScreen):
    """The player's files, which are all in one folder, under a row that uploads more."""

    key_hints: Sequence[KeyHint] = (("confirm", "open"), ("back", "back"), ("quit", "quit"))

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def rows(self) -> list[Row]:
        self.heading.show([Span(" Open", TextStyle.HEADING)])
        names = names_in(Path.cwd())
        rows = [
            Row("Upload a level file…", lambda: self._page.post("files", names)),
            Row("Paste a share code or a board…", self._ask),
        ]
        if names:
            rows.append(Row("Your files"))
        return rows + [Row(name, partial(self._open, Path.cwd() / name)) for name in names]

    def action_up_a_folder(self) -> None:
        """Stay here: the other folders are Python's own."""

    def _enter(self, folder: Path) -> None:
        """Stay here, whatever path was typed."""


class PageBackups(Backups):
    """A backup is downloaded, and is restored by uploading it."""

    def __init__(self, screen: BaseScreen[None], page: Page) -> None:
        super().__init__(screen)
        self._page = page

    def ask_to_back_up(self) -> None:
        name = f"rodents-backup-{date.today()}.json"
        try:
            self._page.post("download", name, make_backup(self._app.store, self._app.settings))
        except FormatError as error:
            self._app.warn(f"No backup was made: {error}")
        else:
            self._screen.message.say(f"Downloading {name}.", TextStyle.GOOD)

    def ask_to_restore(self) -> None:
        self._page.post("ask_for_backup")


class PageSolutionFiles(SolutionFiles):
    """An import is chosen from the player's files, and an export is downloaded at once."""

    def __init__(self, screen: BaseScreen[None], pack: Pack, source: str, page: Page) -> None:
        super().__init__(screen, pack, source)
        self._page = page

    def ask_to_import(self) -> None:
        answers = {name: Path.cwd() / name for name in names_in(Path.cwd())}
        if answers:
            question = "Which of your files? Each win in it becomes yours, if it is better."
            choice = QuestionScreen("Import solutions", question, answers)
            self._app.push_screen(choice, self._start_import)
        else:
            self._app.warn("First upload the file that has the solutions: choose Open on the menu.")

    def ask_to_export(self) -> None:
        self._start_export(Path(self.export_name))

    async def _export(self, path: Path) -> str:
        export = plan_export(self._contents(), self._app.store.results.all_records(), path)
        self._page.post("download", path.name, export.text.encode())
        return export.report
