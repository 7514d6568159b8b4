"""The one interface: run an importable function elsewhere, with progress and cancelling."""

from __future__ import annotations

import asyncio
import itertools
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from rodents_tui.jobs.protocol import Reply, encode

Value = TypeVar("Value")


class JobError(Exception):
    """A job raised an exception, or whatever ran it has ended or could not be started."""


class PieceJobError(JobError):
    """A job failed because a piece from another package did. The message names the piece."""


class JobRunner(ABC):
    """Runs jobs in turn, somewhere else. A subclass says where, and carries the messages."""

    def __init__(self) -> None:
        self._numbers = itertools.count()
        self._replies: dict[int, asyncio.Queue[tuple[Reply, Any]]] = {}

    async def call(
        self,
        function: Callable[..., Value],
        *args: object,
        on_progress: Callable[..., object] | None = None,
        **keywords: object,
    ) -> Value:
        """Return the function's result, or raise `JobError`. Cancel the task to stop the job.

        Given `on_progress`, the function gets a keyword of that name which relays to it.
        """
        try:
            request = encode((function, args, keywords, bool(on_progress)))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise JobError(f"the job cannot be sent: {error}") from error
        await self._start()
        job = next(self._numbers)
        replies = self._replies[job] = asyncio.Queue()
        try:
            self._send(job, request)
            kind, value = await replies.get()
            while on_progress and kind is Reply.PROGRESS:
                on_progress(*value)
                kind, value = await replies.get()
        except BaseException:
            self._cancel(job)
            raise
        finally:
            del self._replies[job]
        if kind is Reply.PIECE_FAULT:
            raise PieceJobError(value)
        if kind is Reply.ERROR:
            raise JobError(value)
        result: Value = value
        return result

    @abstractmethod
    async def aclose(self) -> None:
        """End the far side. Jobs that are waiting get a `JobError`."""

    @abstractmethod
    async def _start(self) -> None:
        """Start the far side, unless it is running."""

    @abstractmethod
    def _send(self, job: int, request: bytes) -> None:
        """Have the far side pass a request to `protocol.answer`, after the earlier ones."""

    @abstractmethod
    def _cancel(self, job: int) -> None:
        """Have the far side stop a job, or skip it if it has not begun."""

    def _receive(self, job: int, reply: bytes) -> None:
        """A subclass calls this with each reply."""
        if job in self._replies:
            self._replies[job].put_nowait(pickle.loads(reply))

    def _fail_all(self, reason: str) -> None:
        """A subclass calls this when the far side has ended."""
        for replies in self._replies.values():
            replies.put_nowait((Reply.ERROR, reason))
