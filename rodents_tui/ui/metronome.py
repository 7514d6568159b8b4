"""A beat that can be started and stopped: for live games, replays and played solutions."""

from __future__ import annotations

from collections.abc import Callable

from textual.message_pump import MessagePump
from textual.timer import Timer


class Metronome:
    """Calls `beat` at an interval, for as long as its owner is on screen."""

    def __init__(self, owner: MessagePump, seconds: float, beat: Callable[[], object]) -> None:
        self.seconds = seconds
        self._owner = owner
        self._beat = beat
        self._timer: Timer | None = None

    @property
    def is_running(self) -> bool:
        return self._timer is not None

    def start(self) -> None:
        """Start, or start the present interval again."""
        self.stop()
        self._timer = self._owner.set_interval(self.seconds, self._beat)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def set_running(self, is_running: bool) -> None:
        if is_running:
            self.start()
        else:
            self.stop()
