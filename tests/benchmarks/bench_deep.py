"""The solver, the audit and the hints on word levels that are won in several stages."""

import time

from rodents_tui.audit.gates import audit
from rodents_tui.core import Game
from rodents_tui.hints import advice as hints
from rodents_tui.solver import solve
from tests.benchmarks.figure import Figure
from tests.solver.rooms import deep_level

TITLES = "Temp Agency", "Tasting Menu", "Life Cycle", "Banquet"


def timed(work, *arguments, **options):
    start = time.process_time()
    result = work(*arguments, **options)
    return result, time.process_time() - start


def hint_seconds(level):
    """Return the time for a first hint, halfway along the stored win, in a freshly seeded game."""
    game = Game(level, seed=7)
    game.play_all(level.solution[: len(level.solution) // 2])
    hints.forget()
    advice, seconds = timed(hints.advise, game, [], level.solution)
    assert advice.moves
    return seconds


def run():
    answer, seconds = timed(solve, deep_level("Banquet"), max_states=5_000_000)
    yield Figure("Banquet: moves in the win found", len(answer.moves or ""), at_least=1)
    yield Figure("Banquet: time to find it", seconds, "s", at_most=60)
    report, seconds = timed(audit, deep_level("Tasting Menu"))
    settled = sum(gate.verdict != "unknown" for gate in report.gates)
    yield Figure("Tasting Menu: gates settled", settled, at_least=5)
    yield Figure("Tasting Menu: time to audit", seconds, "s", at_most=20)
    slowest = max(hint_seconds(deep_level(title)) for title in TITLES)
    yield Figure("the slowest hint on a stored win", slowest, "s", at_most=1)
