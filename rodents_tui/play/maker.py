"""Puzzles made to order for Endless and the daily puzzle, in a process of their own."""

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

if TYPE_CHECKING:
    from rodents_tui.generator import Headway
    from rodents_tui.ui.app import RodentsApp
    from rodents_tui.ui.screens.page import Page

FORMAT = 1


def write_note(notes: Notes, key: str, **values: object) -> None:
    notes.put(key, {"format": FORMAT, **values})


def values_of(note: Any, **kinds: type) -> dict[str, Any] | None:
    """Return the named values of a note, or None unless it has each, of the kind given."""
    if not (isinstance(note, dict) and note.get("format") == FORMAT):
        return None
    values = {name: note.get(name) for name in kinds}
    return values if all(type(values[name]) is kind for name, kind in kinds.items()) else None


class Order(ABC):
    """One puzzle, which may not have been made yet. Equal orders are for the same puzzle."""

    @property
    @abstractmethod
    def name(self) -> str:
        """What the player knows it as, and its key in `shelf`."""

    @abstractmethod
    def shelf(self, store: Store) -> Notes:
        """Return where it is kept once made."""

    @abstractmethod
    def job(self, store: Store) -> Callable[..., Level]:
        """Return what makes it. That is sent to another process, and given `on_progress`."""

    @abstractmethod
    def stage(self, level: Level) -> Stage: ...

    @abstractmethod
    def menu(self) -> Page:
        """Return the screen that it is chosen from."""

    def made(self, store: Store) -> Level | None:
        """Return the puzzle if it is kept. One that cannot be read is simply made again."""
        if values := values_of(self.shelf(store).get(self.name), level=str):
            try:
                level = decode_level(values["level"])
                return None if level.errors() else level
            except (ValueError, TypeError, AttributeError):
                return None
        return None

    def keep(self, store: Store, level: Level) -> None:
        write_note(self.shelf(store), self.name, level=encode_level(level))


class MadeStage(Stage, ABC):
    """The stage of a puzzle that was made to order."""

    par_name = "par"
    origin: Origin

    @property
    @abstractmethod
    def order(self) -> Order: ...

    def begin(self, app: RodentsApp) -> None:
        """Do whatever goes with opening the puzzle."""

    @abstractmethod
    def go_on(self, app: RodentsApp) -> None:
        """Leave the puzzle, which has been won."""


class Maker:
    """Makes one puzzle at a time. Hints have another process, so they never wait for it."""

    def __init__(self, store: Store, runner: JobRunner) -> None:
        self.process = runner
        self.on_headway: Callable[[Headway], object] | None = None
        self._store = store
        self._order: Order | None = None
        self._task: asyncio.Task[Level | str] | None = None

    def start(self, order: Order) -> asyncio.Task[Level | str]:
        """Make and keep a puzzle, in place of any other. The task gives it, or what went wrong."""
        if order != self._order or not self._task or self._task.done():
            self.cancel()
            self._order, self._task = order, asyncio.create_task(self._make(order))
        return self._task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self.on_headway = None

    async def close(self) -> None:
        self.cancel()
        await self.process.aclose()

    async def _make(self, order: Order) -> Level | str:
        try:
            level = await self.process.call(order.job(self._store), on_progress=self._relay)
        except JobError as error:
            return str(error)
        order.keep(self._store, level)
        return level

    def _relay(self, headway: Headway) -> None:
        if self.on_headway:
            self.on_headway(headway)
