"""Jobs in a browser's Web Worker. The far side is assets/web/job-worker.js."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from rodents_tui.jobs.runner import JobRunner


class WebWorker(Protocol):
    """A worker, as assets/web/job-link.js offers it."""

    def send(self, job: int, request: bytes) -> None: ...
    def cancel(self, job: int) -> None: ...
    def terminate(self) -> None: ...


StartWorker = Callable[[Callable[[int, bytes], None], Callable[[str], None]], WebWorker]
"""Takes what to call with each reply, and what to call with the reason if the worker fails."""


class WebWorkerRunner(JobRunner):
    """A worker with a Python of its own, started on first use, and again if it has failed."""

    def __init__(self, start_worker: StartWorker) -> None:
        super().__init__()
        self._start_worker = start_worker
        self._worker: WebWorker | None = None

    async def aclose(self) -> None:
        self._end("the solver was closed")

    async def _start(self) -> None:
        if not self._worker:
            self._worker = self._start_worker(self._receive, self._end)

    def _send(self, job: int, request: bytes) -> None:
        if self._worker:
            self._worker.send(job, request)

    def _cancel(self, job: int) -> None:
        if self._worker:
            self._worker.cancel(job)

    def _end(self, reason: str) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = None
        self._fail_all(reason)
