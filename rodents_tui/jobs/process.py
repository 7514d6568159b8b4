"""Jobs in a child process, over its standard input and output."""

from __future__ import annotations

import asyncio
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import rodents_tui
from rodents_tui.jobs.protocol import HEADER, frame
from rodents_tui.jobs.runner import JobError, JobRunner

# The child takes this very copy of the package, but nothing else that lies beside it.
_BOOTSTRAP = (
    "import sys; sys.path.insert(0, sys.argv[1]); import rodents_tui; del sys.path[0]; "
    "from rodents_tui.jobs.child import main; main()"
)


class ProcessRunner(JobRunner):
    """A child process at low priority, started on first use, and again if it has died.

    The child ends when its standard input closes, so it cannot outlive this process.
    """

    def __init__(self) -> None:
        super().__init__()
        self._child: asyncio.subprocess.Process | None = None
        self._listening: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()

    @property
    def pid(self) -> int | None:
        """The child's process id, if one is running."""
        return self._child.pid if self._child else None

    async def aclose(self) -> None:
        if self._child and self._listening:
            with suppress(ProcessLookupError):
                self._child.kill()
            await self._listening

    async def _start(self) -> None:
        async with self._starting:
            if not self._child:
                self._child = await _spawn()
                self._listening = asyncio.create_task(self._listen(self._child))

    def _send(self, job: int, request: bytes) -> None:
        if self._child and self._child.stdin:
            self._child.stdin.write(frame(job, request))

    def _cancel(self, job: int) -> None:
        self._send(job, b"")

    async def _listen(self, child: asyncio.subprocess.Process) -> None:
        assert child.stdin and child.stdout
        try:
            with suppress(asyncio.IncompleteReadError):
                while True:
                    job, length = HEADER.unpack(await child.stdout.readexactly(HEADER.size))
                    self._receive(job, await child.stdout.readexactly(length))
        finally:
            self._child = None
            self._fail_all("the solver's process ended unexpectedly")
            child.stdin.close()
            await child.communicate()


async def _spawn() -> asyncio.subprocess.Process:
    # Out of the terminal's process group, the child hears neither ctrl+c nor ctrl+z.
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        apart = {"creationflags": flags}
    home = str(Path(rodents_tui.__file__).parent.parent)
    command = sys.executable, "-P", "-c", _BOOTSTRAP, home  # -P: not the current directory.
    try:
        return await asyncio.create_subprocess_exec(
            *command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **apart,
        )
    except (OSError, NotImplementedError) as error:
        raise JobError(f"the solver's process could not be started: {error}") from error
