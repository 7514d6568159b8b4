"""The far side of a `SolverProcess`: runs its jobs one at a time, until its parent goes."""

from __future__ import annotations

import _thread
import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import BinaryIO

from rodents_tui.core import Action, GameState, Level
from rodents_tui.hints import advice as hints
from rodents_tui.hints import risk
from rodents_tui.jobs.protocol import HEADER, Kind, encode
from rodents_tui.solver.budget import MAX_MEMORY, Progress
from rodents_tui.solver.plain import resume

_NICENESS = 10


class _Cancelled(BaseException):
    """Not an `Exception`, so that no job can catch it by accident."""


def advise(
    level: Level,
    state: GameState,
    past: Sequence[GameState],
    known: str,
    on_progress: Progress | None = None,
) -> hints.Advice:
    """`hints.advise`, for a game that arrives as plain values."""
    return hints.advise(resume(level, state), past, known, on_progress)


def safest(level: Level, state: GameState) -> tuple[Action, Fraction]:
    """`risk.safest`, likewise."""
    return risk.safest(resume(level, state))


class _Server:
    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests = requests
        self._replies = replies
        self._jobs: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        self._cancelled: set[int] = set()
        self._interruptible: int | None = None
        """The job that is running, except while a reply is half written."""

    def serve(self) -> None:
        signal.signal(signal.SIGINT, lambda *_: self._stop_if_cancelled())
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            job, request = self._jobs.get()
            with suppress(_Cancelled):
                self._send(self._run(job, request))
            self._cancelled.discard(job)

    def _listen(self) -> None:
        """Read requests. The pipe closes however the parent ends, and that ends this process."""
        try:
            while len(header := self._requests.read(HEADER.size)) == HEADER.size:
                kind, job, length = HEADER.unpack(header)
                body = self._requests.read(length)
                if kind == Kind.CALL:
                    self._jobs.put((job, body))
                else:
                    self._cancelled.add(job)
                    _thread.interrupt_main()
        finally:
            os._exit(0)

    def _run(self, job: int, request: bytes) -> bytes:
        def report(*progress: object) -> None:
            self._interruptible = None
            self._send(encode(Kind.PROGRESS, job, progress))
            self._interruptible = job
            self._stop_if_cancelled()

        try:
            function, args, keywords, wants_progress = pickle.loads(request)
            if wants_progress:
                keywords["on_progress"] = report
            try:
                self._interruptible = job
                self._stop_if_cancelled()
                result = function(*args, **keywords)
            finally:
                self._interruptible = None
            return encode(Kind.RESULT, job, result)
        except Exception as error:
            return encode(Kind.ERROR, job, f"{type(error).__name__}: {error}".removesuffix(": "))

    def _stop_if_cancelled(self) -> None:
        if self._interruptible in self._cancelled:
            self._interruptible = None
            raise _Cancelled

    def _send(self, message: bytes) -> None:
        self._replies.write(message)
        self._replies.flush()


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
