"""Search on the core against the packed rules, one position at a time, on the same levels."""

import time

from rodents_tui.formats import load
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.general.space import CoreSpace
from rodents_tui.solver.packed.space import PackedSpace
from tests.benchmarks.figure import Figure

FIRST_CAMPAIGN = 48
POSITIONS = 1_000


@collector_paused()
def search(space):
    """Return how many positions a breadth-first search expands, and the time that takes."""
    start, budget, began = space.start(), Budget(POSITIONS), time.process_time()
    try:
        for _ in space.breadth_first(start, budget):
            pass
    except GaveUp:
        pass
    return budget.states, time.process_time() - began


def run():
    levels = load("campaign").levels[:FIRST_CAMPAIGN]
    runs = [[search(kind(level)) for kind in (CoreSpace, PackedSpace)] for level in levels]
    core, packed = (
        sum(states for states, _ in each) / sum(seconds for _, seconds in each)
        for each in zip(*runs, strict=True)
    )
    yield Figure("positions a second on the core", core)
    yield Figure("on the packed rules", packed)
    yield Figure("the packed rules against the core", packed / core, "times", at_most=20)
