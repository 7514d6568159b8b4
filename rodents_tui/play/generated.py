"""Generated puzzles, for Endless and the daily puzzle: how each is asked for, made and kept."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rodents_tui.core import Level
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.play.stages import Stage
from rodents_tui.store.codec import decode_level, encode_level
from rodents_tui.store.games import Origin
from rodents_tui.store.notes import Notes
from rodents_tui.store.store import Store

if TYPE_CHECKING:  # Start-up does not load the generator.
    from rodents_tui.generator import Headway

FORMAT = 1
"""The version of the notes that hold generated puzzles, Endless runs and daily wins."""


def write_note(notes: Notes, key: str, **values: object) -> None:
    """Store some named values, with the version of their format."""
    notes.put(key, {"format": FORMAT, **values})


def values_of(note: Any, **kinds: type) -> dict[str, Any] | None:
    """Return the named values of a note, or None unless it has each, of the kind given."""
    if not (isinstance(note, dict) and note.get("format") == FORMAT):
        return None
    values = {name: note.get(name) for name in kinds}
    if any(type(values[name]) is not kind for name, kind in kinds.items()):
        return None
    return values


class PuzzleRequest(ABC):
    """One puzzle, which may not have been made yet. Equal requests are for the same puzzle."""

    @property
    @abstractmethod
    def name(self) -> str:
        """What the player knows it as, and its key in `notes`."""

    @property
    @abstractmethod
    def origin(self) -> Origin:
        """What a saved game records, so that Continue can find this puzzle again."""

    @abstractmethod
    def notes(self, store: Store) -> Notes:
        """Return where it is kept once made."""

    @abstractmethod
    def job(self, store: Store) -> Callable[..., Level]:
        """Return a function that makes it. It runs in another process, with `on_progress`."""

    @abstractmethod
    def stage(self, level: Level) -> Stage:
        """Return the stage for the puzzle, once it is made."""

    def made(self, store: Store) -> Level | None:
        """Return the puzzle if it is kept. One that cannot be read is simply made again."""
        values = values_of(self.notes(store).get(self.name), level=str)
        if values is None:
            return None
        try:
            level = decode_level(values["level"])
            return None if level.errors() else level
        except (ValueError, TypeError, AttributeError):
            return None

    def keep(self, store: Store, level: Level) -> None:
        write_note(self.notes(store), self.name, level=encode_level(level))


class GeneratedStage(Stage, ABC):
    """The stage of a puzzle that the generator made."""

    par_name = "par"
    origin: Origin

    @property
    @abstractmethod
    def request(self) -> PuzzleRequest:
        """The request that this puzzle was made for."""

    def next_request(self, store: Store) -> PuzzleRequest | None:
        """Return the puzzle that follows this one, made or not."""
        return None


class BackgroundGenerator:
    """Makes one puzzle at a time. Hints have another process, so they never wait for it."""

    def __init__(self, store: Store, runner: JobRunner) -> None:
        self.process = runner
        self.on_headway: Callable[[Headway], object] | None = None
        self._store = store
        self._request: PuzzleRequest | None = None
        self._task: asyncio.Task[Level | str] | None = None

    def start(self, request: PuzzleRequest) -> asyncio.Task[Level | str]:
        """Start making a puzzle, and stop making any other.

        The result of the task is the puzzle, or a message that says why there is none.
        """
        if request != self._request or not self._task or self._task.done():
            self.cancel()
            self._request, self._task = request, asyncio.create_task(self._make(request))
        return self._task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self.on_headway = None

    async def close(self) -> None:
        self.cancel()
        await self.process.aclose()

    async def _make(self, request: PuzzleRequest) -> Level | str:
        try:
            level = await self.process.call(request.job(self._store), on_progress=self._relay)
        except JobError as error:
            return str(error)
        request.keep(self._store, level)
        return level

    def _relay(self, headway: Headway) -> None:
        if self.on_headway:
            self.on_headway(headway)
