"""Everything that is kept in the SQLite file, in one place."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rodents_tui.formats.errors import FormatError
from rodents_tui.store.database import Database, Report
from rodents_tui.store.games import SavedGames
from rodents_tui.store.notes import Notes
from rodents_tui.store.paths import data_folder
from rodents_tui.store.results import Results

FILE_NAME = "progress.sqlite3"


class Store:
    """Opens the store in a folder. It never raises: trouble is told to `report`.

    With `background`, a write may return before it is on the disk.
    """

    def __init__(self, folder: Path, report: Report, *, background: bool = False) -> None:
        self.database = Database(folder / FILE_NAME, report, background=background)
        self.games = SavedGames(self.database)
        self.results = Results(self.database)
        self.met = Notes(self.database, "met")
        """The pieces and chapters that have been introduced."""
        self.recent = Notes(self.database, "recent")
        """The title of each file opened, by its path."""
        self.starts = Notes(self.database, "starts")
        """The `--start` that a lab map was opened with, by its path."""
        self.encodings = Notes(self.database, "encodings")
        """The `--encoding` that a file was opened with, by its path."""
        self.last = Notes(self.database, "last")
        """What was chosen last, and the level that follows the last win."""
        self.drafts = Notes(self.database, "drafts")
        """The editor's unsaved work."""
        self.daily = Notes(self.database, "daily")
        """The days won, and the daily puzzles that have been made."""
        self.endless = Notes(self.database, "endless")
        """The run at each difficulty, and its puzzles that have been made."""

    def flush(self) -> bool:
        """Wait for every write, and return whether all is on the disk.

        Ask this before telling the player that something is kept.
        """
        return self.database.flush()

    def close(self) -> None:
        self.database.close()


@contextmanager
def sound_store(report: Report) -> Iterator[Store]:
    """Open the player's store for a command, and raise `FormatError` if its file cannot be used.

    A game plays on in memory then, but a command that did so would report work that is not done.
    Lesser trouble, such as a damaged win that is set aside, goes to `report`.
    """
    troubles: list[str] = []
    with closing(Store(data_folder(), troubles.append)) as store:
        if not store.database.trouble:
            yield store
    if store.database.trouble:
        raise FormatError(store.database.trouble)
    for trouble in troubles:
        report(trouble)
