"""How many levels of well-known Sokoban collections are solved, and how fast, on one core."""

import time

from rodents_tui.formats import load
from rodents_tui.solver import solve
from tests.benchmarks.figure import Figure
from tests.third_party import ABSENT, LEVELS

COLLECTIONS = [
    ("Microban", "microban1.xsb", 153),
    ("Sasquatch", "sasquatch1.xsb", 20),
    # The search is not tuned on these, so they show how it does on levels new to it.
    ("LOMA", "loma.slc", None),
    ("SokEvo", "sokevo.sok", None),
    ("YASGen", "yasgen.sok", None),
]


def solved(levels, timeout):
    """Count the levels won. `solve` builds each game and replays each answer on the core."""
    return sum(solve(level, timeout=timeout).result == "solved" for level in levels)


def run():
    if not LEVELS.is_dir():
        yield f"skipped: {ABSENT}"
        return
    for title, name, must in COLLECTIONS:
        levels = load(LEVELS / name).levels
        yield Figure(f"{title}, of {len(levels)}, 1 s each", solved(levels, 1), at_least=must)

    levels = load(LEVELS / "boxoban_hard_000.txt").levels
    start = time.process_time()
    count = solved(levels, 10)
    seconds = time.process_time() - start
    yield Figure("Boxoban hard, solved", count, at_least=len(levels))
    yield Figure("Boxoban hard, all together", seconds, "s", at_most=10)
