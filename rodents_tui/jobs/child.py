"""The far side of a `ProcessRunner`: runs its jobs one at a time, until its parent goes."""

from __future__ import annotations

import _thread
import os
import queue
import signal
import sys
import threading
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from rodents_tui.jobs.protocol import HEADER, answer, frame
from rodents_tui.solver.budget import MAX_MEMORY

_NICENESS = 10


class _Cancelled(BaseException):
    """Not an `Exception`, so that no job can catch it by accident."""


class _Server:
    """Jobs run in the main thread. A second thread reads requests, and interrupts it to cancel."""

    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests = requests
        self._replies = replies
        self._jobs: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        self._cancelled: set[int] = set()
        self._interruptible: int | None = None
        """The job that is running, except while a reply is half written."""

    def serve(self) -> None:
        signal.signal(signal.SIGINT, lambda *_: self._allow_interrupt(self._interruptible))
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            job, request = self._jobs.get()
            with suppress(_Cancelled):
                self._allow_interrupt(job)
                answer(request, partial(self._send, job))
                self._interruptible = None
            self._cancelled.discard(job)

    def _listen(self) -> None:
        """Read requests. The pipe closes however the parent ends, and that ends this process."""
        try:
            while len(header := self._requests.read(HEADER.size)) == HEADER.size:
                job, length = HEADER.unpack(header)
                if length:
                    self._jobs.put((job, self._requests.read(length)))
                else:
                    self._cancelled.add(job)
                    _thread.interrupt_main()
        finally:
            os._exit(0)

    def _send(self, job: int, reply: bytes) -> None:
        self._interruptible = None
        self._replies.write(frame(job, reply))
        self._replies.flush()
        self._allow_interrupt(job)

    def _allow_interrupt(self, job: int | None) -> None:
        """Let a job be stopped from now on, and stop it if it has been cancelled already."""
        self._interruptible = job
        if job in self._cancelled:
            self._interruptible = None
            raise _Cancelled


def main() -> None:
    """Serve requests from standard input. What a job prints goes to standard error."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if sys.platform != "win32":
        import resource

        with suppress(OSError):
            os.nice(_NICENESS)
        # A search stops itself at MAX_MEMORY. This is for a job that keeps no budget.
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (2 * MAX_MEMORY, 2 * MAX_MEMORY))
    _Server(sys.stdin.buffer, replies).serve()
