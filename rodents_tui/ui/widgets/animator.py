"""Show a run of frames by the clock. Between runs there is no timer, so idling costs nothing."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

from textual.message_pump import MessagePump
from textual.timer import Timer

from rodents_tui.art.motion import Frame
from rodents_tui.art.scene import Scene


class Animator:
    """Shows frames one after another, each for its own length of time."""

    def __init__(self, owner: MessagePump, show: Callable[[Scene | None], None]) -> None:
        """`show` is given each frame's scene in turn, and None when a run is over."""
        self._owner = owner
        self._show = show
        self._frames: Iterator[Frame] = iter(())
        self._timer: Timer | None = None
        self._due = 0.0
        """When the frame on show ends."""

    @property
    def is_running(self) -> bool:
        return self._timer is not None

    def play(self, frames: Iterator[Frame]) -> None:
        """Show the first of some frames now, in place of any run that is under way."""
        if first := next(frames, None):
            self._frames, self._due = frames, time.monotonic() + first.seconds
            self._show(first.scene)
            self._wait(first.seconds)
        else:
            self.stop()

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer, self._frames = None, iter(())
            self._show(None)

    def _wait(self, seconds: float) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._owner.set_timer(seconds, self._advance)

    def _advance(self) -> None:
        """Show the frame that is due. A slow terminal gets fewer frames, not a longer run."""
        now = time.monotonic()
        for frame in self._frames:
            self._due += frame.seconds
            if self._due > now:
                self._show(frame.scene)
                self._wait(self._due - now)
                return
        self.stop()
