"""Back up the player's progress to a file, and restore it from one."""

from __future__ import annotations

import os
from datetime import date
from pathlib import Path

from rodents_tui.formats import FormatError
from rodents_tui.formats.errors import located
from rodents_tui.formats.files import read_bytes, write_atomic
from rodents_tui.formats.losses import overwrite_warning
from rodents_tui.formats.text import clean
from rodents_tui.play.clipboard import path_to_read, path_to_write
from rodents_tui.store.backup import (
    MAX_BACKUP_BYTES,
    Backup,
    make_backup,
    read_backup,
    restore_backup,
)
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.dialogs import PromptScreen, QuestionScreen


class Backups:
    """Asks for a file's path, writes or reads the backup, and says how that went."""

    def __init__(self, screen: BaseScreen[None]) -> None:
        self._screen = screen
        self._app = screen.app

    def ask_to_back_up(self) -> None:
        question = "A path for the backup, or a name for it in the current folder:"
        name = f"rodents-backup-{date.today()}.json"
        self._app.push_screen(PromptScreen("Back up", question, _new_path, name), self._back_up)

    def ask_to_restore(self) -> None:
        question = (
            "The path of a backup. It is merged with your progress here, and nothing is lost:"
        )
        self._app.push_screen(PromptScreen("Restore", question, _backup_at), self.restore)

    def restore(self, backup: Backup | None) -> None:
        if backup is None:
            return
        app = self._app
        try:
            report = restore_backup(backup, app.store, app.settings)
        except FormatError as error:
            app.warn(f"That failed: {error}")
            return
        app.apply_settings()
        app.apply_keys()
        self._screen.reload()
        self._screen.notify(report, timeout=15, markup=False)

    def _back_up(self, path: Path | None) -> None:
        if path is None:
            return
        try:
            content = make_backup(self._app.store, self._app.settings)
        except FormatError as error:
            self._app.warn(f"No backup was written: {error}")
            return

        def answered(overwrite: bool | None) -> None:
            if overwrite:
                self._write(path, content)
            elif overwrite is False:
                self.ask_to_back_up()

        if os.path.lexists(path):
            question = f"There is a file {path} already. {overwrite_warning(path, content)}"
            answers = {"Choose another name": False, "Overwrite it": True}
            self._app.push_screen(QuestionScreen("The file exists", question, answers), answered)
        else:
            self._write(path, content)

    def _write(self, path: Path, content: bytes) -> None:
        try:
            write_atomic(path, content)
        except OSError as error:
            self._app.warn(f"No backup was written: {path}: {error.strerror or error}")
        else:
            self._screen.notify(clean(f"Wrote your progress to {path}"), timeout=15, markup=False)


def _new_path(answer: str) -> Path:
    """Return where a backup would go, or raise `ValueError`."""
    path = path_to_write(answer)
    if os.path.isdir(path):  # noqa: PTH112 - this one never raises
        raise ValueError("That is a folder. Give the name of a file.")
    return path


def _backup_at(answer: str) -> Backup:
    """Return what a backup file holds, or raise `ValueError`."""
    path = path_to_read(answer)
    with located(path.name):
        return read_backup(read_bytes(path, MAX_BACKUP_BYTES))
