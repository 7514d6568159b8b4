"""Thirty seeds of each difficulty: how long they take, and whether each is a sound new puzzle."""

import time
from statistics import median

from rodents_tui.audit.gates import audit
from rodents_tui.generator import generate
from tests.benchmarks.figure import Figure

SEEDS = range(1, 31)
# The least par, the fewest rules needed, and the most seconds for the median puzzle.
PROMISES = {"easy": (10, 1, 1), "normal": (15, 2, 3), "hard": (22, 2, 10)}


def timed(seed, difficulty):
    start = time.process_time()
    level = generate(seed, difficulty)
    return level, time.process_time() - start


def run():
    for name, (par, rules, seconds) in PROMISES.items():
        levels, times = zip(*(timed(seed, name) for seed in SEEDS), strict=True)
        audits = [audit(level) for level in levels]
        pars = [each.par for each in audits]
        pieces = {"".join(sorted("".join(level.rows))).strip(" #.") for level in levels}
        yield Figure(f"{name}: median time", median(times), "s", at_most=seconds)
        yield Figure(f"{name}: longest time", max(times), "s")
        yield Figure(f"{name}: lowest par", min(pars), at_least=par)
        yield Figure(f"{name}: median par", median(pars))
        yield Figure(
            f"{name}: fewest rules needed", min(len(each.about) for each in levels), at_least=rules
        )
        yield Figure(
            f"{name}: pass all five gates", sum(each.passed for each in audits), at_least=len(SEEDS)
        )
        yield Figure(
            f"{name}: different maps", len({level.rows for level in levels}), at_least=len(SEEDS)
        )
        yield Figure(f"{name}: different sets of pieces", len(pieces), at_least=5)
        yield Figure(
            f"{name}: different sizes", len({(e.width, e.height) for e in levels}), at_least=5
        )
