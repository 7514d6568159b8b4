"""What a search may spend before it gives up: states, time and memory."""

from __future__ import annotations

import gc
import math
import mmap
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

MAX_MEMORY = 1024 * 2**20
_REPORT_EVERY = 0.1  # seconds
_TYPICAL_BLOCK = 100  # bytes in one of a search's objects, with its share of the tables

Progress = Callable[[int], None]


class GaveUp(Exception):  # noqa: N818 - not an error: it is one of a search's three answers
    """A search stopped without an answer. This says nothing about whether there is one."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Budget:
    """Counts the states a search visits, and stops it at the first limit it passes.

    `timeout` is in seconds from now, and `max_memory` in bytes on top of what the process
    holds already. None is no limit. `on_progress` is told the count about ten times a second.
    """

    def __init__(
        self,
        max_states: int | None = None,
        timeout: float | None = None,
        max_memory: int | None = MAX_MEMORY,
        on_progress: Progress | None = None,
    ) -> None:
        self.states = 0
        self._max_states = math.inf if max_states is None else max_states
        self._timeout = math.inf if timeout is None else timeout
        self._max_memory = max_memory
        self._on_progress = on_progress
        self._whole: Budget | None = None
        self._started = time.monotonic()
        self._next_check = self._started + min(self._timeout, _REPORT_EVERY)
        self._memory_before = 0 if max_memory is None else _memory_in_use()

    @property
    def seconds(self) -> float:
        """How long ago this budget was opened."""
        return time.monotonic() - self._started

    def portion(self, max_states: int | None, max_memory: int | None = None) -> Budget:
        """Return a budget with caps of its own, whose spending also counts here."""
        part = Budget(max_states, max_memory=max_memory)
        part._whole = self
        return part

    def spend(self, n: int = 1) -> None:
        """Count `n` more states. Raises `GaveUp` once any limit is passed."""
        self.states += n
        if self._whole:
            self._whole.spend(n)
        if time.monotonic() >= self._next_check:
            self._check_time_and_memory()
        if self.states > self._max_states:
            raise GaveUp(f"reached the limit of {self._max_states:,} states")

    def check(self) -> None:
        """Raise `GaveUp` if a limit has passed. Long work between two states calls this."""
        self.spend(0)

    def _check_time_and_memory(self) -> None:
        if self.seconds >= self._timeout:
            raise GaveUp(f"reached the time limit of {self._timeout:g} s")
        limit = self._max_memory
        if limit is not None and _memory_in_use() - self._memory_before > limit:
            raise GaveUp(f"reached the memory limit of {limit / 2**20:.0f} MB")
        if self._on_progress:
            self._on_progress(self.states)
        self._next_check = min(time.monotonic() + _REPORT_EVERY, self._started + self._timeout)


def _memory_in_use() -> int:
    """Return this process's memory in bytes: exact on Linux, an estimate elsewhere."""
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    except OSError:
        return sys.getallocatedblocks() * _TYPICAL_BLOCK


@contextmanager
def collector_paused() -> Iterator[None]:
    """A search keeps all that it makes, so looking through it for garbage only costs time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
