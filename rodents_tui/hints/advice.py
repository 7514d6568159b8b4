"""Help for a stuck player: the next thing to do, or how far back the game could still be won.

>>> advise(Game(Level.from_map("P.KDF")), past=[]).nudge.text
'Push the marked key right, into the door.'
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rodents_tui.core import Game, GameState, Level
from rodents_tui.hints.hint_cache import CHEAP, HintCache
from rodents_tui.hints.milestone import Milestone, first_milestone
from rodents_tui.hints.nudge import Nudge, first_nudge
from rodents_tui.solver.budget import Budget, GaveUp, Progress
from rodents_tui.solver.solution import Result

__all__ = ["Advice", "Nudge", "advise", "forget", "verdict"]

TIMEOUT = 60.0
QUICK_STATES = 100_000


@dataclass(frozen=True)
class Advice:
    """Whether a position can be won, and what to do about it."""

    verdict: Result
    moves: str = ""
    """A win from here."""
    nudge: Nudge | None = None
    go_back: int | None = None
    """From a lost position: how many steps to undo to reach the last that can be won."""
    reason: str = ""
    """Why there are no moves, and whether `go_back` may be further than need be."""
    milestone: Milestone | None = None


def advise(
    game: Game,
    past: Sequence[GameState],
    known: str = "",
    on_progress: Progress | None = None,
    *,
    max_states: int | None = None,
    timeout: float | None = TIMEOUT,
) -> Advice:
    """Advise on a game, which is left as it is.

    `past` holds the states from the level's start up to the one before now, one for each undo
    step. `known` is a move string that wins from the start; if it does not, it is ignored.
    """
    level, state = game.level, game.capture()
    budget = Budget(max_states, timeout, on_progress=on_progress)
    try:
        moves = _win_from(level, state, known, budget, CHEAP)
    except GaveUp as stop:
        return Advice(Result.GAVE_UP, reason=stop.reason)
    if moves is not None:
        nudge, milestone = first_nudge(game.copy(), moves), first_milestone(game.copy(), moves)
        return Advice(Result.SOLVED, moves, nudge, milestone=milestone)
    go_back, reason = _last_winnable(level, past, known, budget)
    return Advice(Result.UNSOLVABLE, go_back=go_back, reason=reason)


def verdict(level: Level, state: GameState, max_states: int = QUICK_STATES) -> Result:
    """Say whether a position can be won, if a short search can tell."""
    try:
        moves = _win_from(level, state, level.solution, Budget(max_states, TIMEOUT), CHEAP)
    except GaveUp:
        return Result.GAVE_UP
    return Result.UNSOLVABLE if moves is None else Result.SOLVED


def forget() -> None:
    """Let go of what earlier hints found out. Only the latest level's is ever kept."""
    _cache.cache_clear()


def _last_winnable(
    level: Level, past: Sequence[GameState], known: str, budget: Budget
) -> tuple[int | None, str]:
    """Double the steps back until a position can be won, then halve the gap.

    That is sound because whatever follows a lost position is lost.
    """
    lost, winnable, doubt = 0, len(past) + 1, ""
    while winnable - lost > 1:
        steps = min(2 * lost or 1, len(past)) if winnable > len(past) else (lost + winnable) // 2
        try:
            moves = _win_from(level, past[-steps], known, budget, cheap=0)
        except GaveUp as stop:
            moves, doubt = None, stop.reason
        if moves is None:
            lost = steps
        else:
            winnable = steps
    reason = "no sequence of moves wins from here"
    if doubt:
        reason += f"; the search of some earlier positions gave up: {doubt}"
    elif winnable > len(past) > 0:
        reason += ", or from any earlier position"
    return winnable if winnable <= len(past) else None, reason


def _win_from(level: Level, state: GameState, known: str, budget: Budget, cheap: int) -> str | None:
    cache = _cache(level, frozenset(level.legend.items()))
    cache.teach(known)
    return cache.win_from(state, budget, cheap)


@lru_cache(maxsize=1)
def _cache(level: Level, legend: object) -> HintCache:
    """The legend is part of the key because levels are compared without it."""
    return HintCache(level)
