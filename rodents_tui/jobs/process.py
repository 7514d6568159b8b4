"""Searches in a process of their own, so that they never hold up a key."""

from __future__ import annotations

import asyncio
import itertools
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

import rodents_tui
from rodents_tui.audit.findings import Audit
from rodents_tui.audit.gates import MAX_STATES, audit
from rodents_tui.core import Action, GameState, Level
from rodents_tui.hints import advice as hints
from rodents_tui.hints.advice import Advice
from rodents_tui.jobs import child
from rodents_tui.jobs.protocol import HEADER, Kind, encode
from rodents_tui.solver.budget import Progress
from rodents_tui.solver.solution import Result, Solution, solve

Value = TypeVar("Value")

# The child takes this very copy of the package, but nothing else that lies beside it.
_BOOTSTRAP = (
    "import sys; sys.path.insert(0, sys.argv[1]); import rodents_tui; del sys.path[0]; "
    "from rodents_tui.jobs.child import main; main()"
)


class WorkerError(Exception):
    """A job raised an exception, or its process ended or could not be started."""


class SolverProcess:
    """A child process at low priority, started on first use, that runs jobs in turn.

    Cancel the task that awaits a job to stop it. If the child dies, the next job starts another.
    The child ends when its standard input closes, so it cannot outlive this process.
    """

    def __init__(self) -> None:
        self._link: _Link | None = None
        self._starting = asyncio.Lock()

    @property
    def pid(self) -> int | None:
        """The child's process id, if one is running."""
        return self._link.pid if self._link and self._link.is_open else None

    async def advise(
        self,
        level: Level,
        state: GameState,
        past: Sequence[GameState],
        known: str = "",
        on_progress: Progress | None = None,
    ) -> Advice:
        try:
            job = child.advise, level, state, list(past), known
            return await self.call(*job, on_progress=on_progress)
        except WorkerError as error:
            return Advice(Result.GAVE_UP, reason=str(error))

    async def verdict(self, level: Level, state: GameState) -> Result:
        """Say whether a position can be won, if a short search can tell."""
        try:
            return await self.call(hints.verdict, level, state)
        except WorkerError:
            return Result.GAVE_UP

    async def safest(self, level: Level, state: GameState) -> tuple[Action, Fraction]:
        """Return the least risky action and its chance of death. Raises `WorkerError`."""
        return await self.call(child.safest, level, state)

    async def solve(
        self,
        level: Level,
        *,
        shortest: bool = False,
        all_coins: bool = False,
        timeout: float | None = None,
        max_states: int | None = None,
        on_progress: Progress | None = None,
    ) -> Solution:
        try:
            return await self.call(
                solve,
                level,
                shortest=shortest,
                all_coins=all_coins,
                timeout=timeout,
                max_states=max_states,
                on_progress=on_progress,
            )
        except WorkerError as error:
            return Solution(Result.GAVE_UP, reason=str(error))

    async def audit(self, level: Level, max_states: int = MAX_STATES) -> Audit:
        """Raises `WorkerError`."""
        return await self.call(audit, level, max_states)

    async def call(
        self,
        function: Callable[..., Value],
        *args: object,
        on_progress: Callable[..., None] | None = None,
        **keywords: object,
    ) -> Value:
        """Run an importable function in the child. Raises `WorkerError`.

        Given `on_progress`, the function gets a keyword of that name which relays to it.
        """
        async with self._starting:
            if not (self._link and self._link.is_open):
                self._link = await _start()
            link = self._link
        result: Value = await link.run((function, args, keywords, bool(on_progress)), on_progress)
        return result

    def close(self) -> None:
        """End the child at once. Jobs that are waiting get a `WorkerError`."""
        if self._link:
            self._link.close("the solver was closed")

    async def aclose(self) -> None:
        """End the child, and wait until it has gone."""
        self.close()
        if self._link:
            await self._link.gone.wait()


class _Link(asyncio.SubprocessProtocol):
    """One child: sends it jobs, and hands each reply to whoever still waits for it."""

    def __init__(self) -> None:
        self.is_open = True
        self.gone = asyncio.Event()
        self._numbers = itertools.count()
        self._waiting: dict[int, tuple[asyncio.Future[Any], Callable[..., None] | None]] = {}
        self._received = bytearray()

    def connection_made(self, transport: Any) -> None:
        self._process: asyncio.SubprocessTransport = transport
        self._requests: asyncio.WriteTransport = transport.get_pipe_transport(0)
        self.pid = self._process.get_pid()

    async def run(self, request: object, on_progress: Callable[..., None] | None) -> Any:
        job, reply = next(self._numbers), asyncio.get_running_loop().create_future()
        if not self.is_open:
            raise WorkerError("the solver's process ended unexpectedly")
        try:
            self._requests.write(encode(Kind.CALL, job, request))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise WorkerError(f"the job cannot be sent to another process: {error}") from error
        self._waiting[job] = reply, on_progress
        try:
            return await reply
        finally:
            del self._waiting[job]
            if reply.cancelled() and self.is_open:
                self._requests.write(encode(Kind.CANCEL, job))

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._received += data
        while len(self._received) >= HEADER.size:
            kind, job, length = HEADER.unpack_from(self._received)
            end = HEADER.size + length
            if len(self._received) < end:
                return
            body = self._received[HEADER.size : end]
            del self._received[:end]
            if job in self._waiting and not self._waiting[job][0].done():
                self._deliver(kind, job, pickle.loads(body))

    def _deliver(self, kind: int, job: int, value: Any) -> None:
        reply, on_progress = self._waiting[job]
        if kind == Kind.RESULT:
            reply.set_result(value)
        elif kind == Kind.ERROR:
            reply.set_exception(WorkerError(value))
        elif on_progress:
            reply.get_loop().call_soon(lambda: reply.done() or on_progress(*value))

    def connection_lost(self, error: Exception | None) -> None:
        self.close("the solver's process ended unexpectedly")
        self.gone.set()

    def close(self, reason: str) -> None:
        if not self.is_open:
            return
        self.is_open = False
        # If the event loop has closed already, the child ends with this process.
        with suppress(RuntimeError):
            self._process.close()
            for reply, _ in self._waiting.values():
                if not reply.done():
                    reply.set_exception(WorkerError(reason))


async def _start() -> _Link:
    # Out of the terminal's process group, the child hears neither ctrl+c nor ctrl+z.
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        apart = {"creationflags": flags}
    home = str(Path(rodents_tui.__file__).parent.parent)
    command = sys.executable, "-P", "-c", _BOOTSTRAP, home  # -P: not the current directory.
    try:
        _, link = await asyncio.get_running_loop().subprocess_exec(
            _Link, *command, stderr=subprocess.DEVNULL, **apart
        )
    except (OSError, NotImplementedError) as error:
        raise WorkerError(f"the solver's process could not be started: {error}") from error
    return link
