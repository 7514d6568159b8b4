"""What the player can do with a turn."""

from __future__ import annotations

from enum import StrEnum

from rodents_tui.core.geometry import Direction


class Action(StrEnum):
    """An action, whose value is its letter in a move string."""

    UP = "u"
    DOWN = "d"
    LEFT = "l"
    RIGHT = "r"
    DROP = "p"
    WAIT = "w"

    @property
    def direction(self) -> Direction | None:
        """The way this action steps, or None if the player stays."""
        return _STEPS.get(self)


_STEPS = {"u": Direction.UP, "d": Direction.DOWN, "l": Direction.LEFT, "r": Direction.RIGHT}
