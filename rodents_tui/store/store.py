"""Everything that is kept in the SQLite file, in one place."""

from __future__ import annotations

from pathlib import Path

from rodents_tui.store.database import Database, Report
from rodents_tui.store.games import SavedGames
from rodents_tui.store.notes import Notes
from rodents_tui.store.results import Results

FILE_NAME = "progress.sqlite3"


class Store:
    """Opens the store in a folder. It never raises: trouble is told to `report`.

    With `background`, a write may return before it is on the disk.
    """

    def __init__(self, folder: Path, report: Report, *, background: bool = False) -> None:
        self._database = Database(folder / FILE_NAME, report, background=background)
        self.games = SavedGames(self._database)
        self.results = Results(self._database)
        self.met = Notes(self._database, "met")
        """The pieces and chapters that have been introduced."""
        self.recent = Notes(self._database, "recent")
        """The title of each file opened, by its path."""
        self.starts = Notes(self._database, "starts")
        """The `--start` that a lab map was opened with, by its path."""
        self.encodings = Notes(self._database, "encodings")
        """The `--encoding` that a file was opened with, by its path."""
        self.last = Notes(self._database, "last")
        """What was chosen last, and the level that follows the last win."""
        self.drafts = Notes(self._database, "drafts")
        self.daily = Notes(self._database, "daily")
        self.endless = Notes(self._database, "endless")

    def close(self) -> None:
        self._database.close()
