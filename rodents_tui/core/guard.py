"""The one place that calls the hooks of pieces from other packages, which may raise anything.

If a piece's own act fails, that act is undone and the turn goes on. If a hook that answers a mover
fails, `Game.play` takes the whole turn back and lets the error through, and `fault_of` says which
piece and hook it came from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from rodents_tui.core.entity import Entity
from rodents_tui.core.events import HookFailed
from rodents_tui.core.geometry import Position
from rodents_tui.core.rule import Rule
from rodents_tui.core.turn import Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game
    from rodents_tui.core.move import Move

OWN_ACTS = "move", "update", "value_correction"
_ANSWERS = "on_bump", "make_room", "on_arrival", "accepts", "consume"
_FAULT = "_piece_fault"
"""The attribute in which an error carries its `Fault`. The error keeps its own type."""


class Fault(NamedTuple):
    """Which piece an error came from, and from which of its hooks."""

    kind: type[Entity]
    hook: str
    cause: str

    def __str__(self) -> str:
        return f"The piece '{self.kind.name}' failed in {self.hook}: {self.cause}"


def fault_of(error: BaseException) -> Fault | None:
    """Return the piece and hook that an error came from, or None if it came from no piece."""
    return getattr(error, _FAULT, None)


@contextmanager
def blaming(piece: Entity | type[Entity], hook: str) -> Iterator[None]:
    """Put down any error raised here to a piece's hook, unless an inner hook has the blame."""
    try:
        yield
    except Exception as error:
        _blame(error, piece, hook)
        raise


def _blame(error: Exception, piece: Entity | type[Entity], hook: str) -> Fault:
    fault = fault_of(error)
    if fault is None:
        kind = piece if isinstance(piece, type) else type(piece)
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        fault = vars(error)[_FAULT] = Fault(kind, hook, cause)
    return fault


def as_event(error: Exception, cell: Position) -> HookFailed:
    """Return the event that tells of a turn taken back. An error of no piece is raised again."""
    fault = fault_of(error)
    if fault is None:
        raise error
    return HookFailed(cell, f"{fault}. The turn was taken back.", fault.kind, fault.hook, error)


def sprite_rows(piece: Entity) -> tuple[str, ...]:
    """Return the rows of a piece's own sprite. If that fails, it is drawn as one that has none."""
    try:
        sprite: str | tuple[str, ...] = piece.sprite
        return tuple(sprite.split() if isinstance(sprite, str) else sprite or ())
    except Exception:
        return ()


def act_or_undo(piece: Entity, turn: Turn, hook: str, act: Callable[[Entity, Turn], None]) -> None:
    """Run a piece's own act. If it raises, undo that act alone, and report it as an event."""
    checkpoint = turn.checkpoint()
    try:
        act(piece, turn)
    except Exception as error:
        fault = _blame(error, piece, hook)
        if fault.hook not in OWN_ACTS:
            raise
        turn.roll_back(checkpoint)
        turn.events.append(HookFailed(piece.position, str(fault), type(piece), fault.hook, error))


class Guarded:
    """The rule of a piece from another package: the piece's own, with every error blamed on it."""

    def __init__(self, piece: Entity) -> None:
        self.piece = piece

    def __getattr__(self, name: str) -> Any:
        if name not in _ANSWERS:
            return getattr(self.piece, name)
        getattr(self.piece, name)  # Only a `Consumable` has them all.
        return lambda move: self.call(name, move)

    def call(self, hook: str, *arguments: object) -> Any:
        """Call one of the piece's hooks."""
        try:
            return getattr(self.piece, hook)(*arguments)
        except Exception as error:
            _blame(error, self.piece, hook)
            raise

    def refusal(self, move: Move) -> str:
        reason = self.call("refusal", move)
        if reason and not isinstance(reason, str):
            return f"A {self.piece.name} is in the way."
        return reason or ""

    def pose(self, game: Game) -> str:
        """Return the piece's pose. If that fails, the piece is drawn in its usual one."""
        try:
            return str(self.piece.pose(game) or "")
        except Exception:
            return Rule.pose(self.piece, game)
