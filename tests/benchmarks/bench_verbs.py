"""The solver against plain breadth-first search, on 2,000 random small levels with verbs."""

from tests.benchmarks.figure import Figure
from tests.solver.word_rooms import comparisons

LEVELS = 2_000
MOST_STATES = 300


def run():
    results = list(comparisons(LEVELS, MOST_STATES))
    agreed = sum(is_agreed for _, _, is_agreed in results)
    pars = [par for _, par, _ in results if par]
    yield Figure("levels on which they agree", agreed, at_least=LEVELS)
    yield Figure("of which can be won", len(pars))
    yield Figure("longest par", max(pars))
