"""Makes the puzzles for Endless and the daily puzzle, in a process of its own."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from rodents_tui.core import Level
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.play.orders import Order
from rodents_tui.store.store import Store

if TYPE_CHECKING:  # Start-up does not load the generator.
    from rodents_tui.generator import Headway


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
