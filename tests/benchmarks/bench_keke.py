"""The solver on levels made by players of Baba is Y'all, for the Keke AI competition."""

from rodents_tui.formats import load
from rodents_tui.formats.checking import winning_moves
from rodents_tui.solver import solve
from tests.benchmarks.figure import Figure
from tests.third_party import ABSENT, LEVELS


def run():
    path = LEVELS / "keke_search.json"
    if not path.exists():
        yield f"skipped: {ABSENT}"
        return
    levels = load(path).levels
    answers = [(level, solve(level, timeout=1).moves) for level in levels]
    won = sum(bool(moves and winning_moves(level, moves)) for level, moves in answers)
    yield Figure(f"won, of {len(levels)}, at 1 s each", won, at_least=52)
