"""The original lab map: 16 × 14 cells and every push-puzzle piece, far beyond blind search."""

import math
import time

from rodents_tui.formats import load
from rodents_tui.solver import solve
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.space import find_any
from tests.benchmarks.figure import Figure
from tests.third_party import ABSENT, LEVELS


def run():
    if not LEVELS.is_dir():
        yield f"skipped: {ABSENT}"
        return
    (level,) = load(LEVELS / "lab-sample.csv").levels

    start = time.process_time()
    rules = Rules(level)
    moves = find_any(rules, rules.start(), Budget(timeout=60))
    yield Figure("a first win", time.process_time() - start if moves else math.inf, "s", at_most=10)

    start = time.process_time()
    moves = solve(level, shortest=True, timeout=60).moves
    yield Figure("the shortest win, proven", time.process_time() - start, "s", at_most=10)
    yield Figure("its length", len(moves or ""), "moves", at_most=87, at_least=87)
