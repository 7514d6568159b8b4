"""How many levels of well-known Sokoban collections are solved, and how fast, on one core.

All the rows take about a quarter of an hour. To run some of them, or on some of the levels:

    python -m tests.benchmarks.bench_sokoban xsokoban improve --every 5
"""

import argparse
import subprocess
import sys
import time
from dataclasses import replace
from functools import cache, partial

from rodents_tui.formats import load
from rodents_tui.formats.moves import to_lurd
from rodents_tui.solver import solve
from rodents_tui.solver.improvement import improve
from tests.benchmarks.figure import Figure
from tests.third_party import ABSENT, LEVELS

XSOKOBAN = "xsokoban90.txt"

PEAK_MEMORY = """
import resource, sys
from rodents_tui.cli import main
main(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (2**20 if sys.platform == "darwin" else 2**10))
"""


@cache
def answers(file, timeout, every):
    """Return each level with its win, or None. `solve` replays each win on the core."""
    levels = load(LEVELS / file).levels[::every]
    return [(level, solve(level, timeout=timeout).moves) for level in levels]


def solved(title, file, timeout, at_least, every):
    results = answers(file, timeout, every)
    count = sum(moves is not None for _, moves in results)
    yield Figure(f"{title}, of {len(results)}, {timeout} s each", count, at_least=at_least)


def boxoban(every):
    levels = load(LEVELS / "boxoban_hard_000.txt").levels[::every]
    start = time.process_time()
    count = sum(solve(level, timeout=10).result == "solved" for level in levels)
    seconds = time.process_time() - start
    yield Figure("Boxoban hard, solved", count, at_least=len(levels))
    yield Figure("Boxoban hard, all together", seconds, "s", at_most=10)


def improvement(every):
    """What two more seconds a level take off the solver's own wins."""
    wins = [(level, moves) for level, moves in answers(XSOKOBAN, 2, every) if moves]
    before = "".join(to_lurd(level, moves) for level, moves in wins)
    after = "".join(
        to_lurd(level, improve(replace(level, solution=moves), timeout=2).moves)
        for level, moves in wins
    )
    name = f"--improve on {len(wins)} XSokoban wins, 2 s each"
    yield Figure(f"{name}, moves saved", 100 * (1 - len(after) / len(before)), "%", at_least=5)
    pushes_before, pushes_after = (sum(map(str.isupper, moves)) for moves in (before, after))
    yield Figure(f"{name}, pushes saved", 100 * (1 - pushes_after / pushes_before), "%")


def memory(every):
    """The peak of a whole `solve` command, on a level that it does not win in its default time."""
    if sys.platform == "win32":
        yield "peak memory skipped: it is not measured on Windows"
        return
    timeout = 60 / every
    arguments = ["solve", str(LEVELS / XSOKOBAN), "--level=29", f"--timeout={timeout}"]
    command = [sys.executable, "-c", PEAK_MEMORY, *arguments]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    name = f"peak memory, XSokoban 29 for up to {timeout:g} s"
    yield Figure(name, float(output.split()[-1]), "MB", at_most=500)


ROWS = {
    "microban": partial(solved, "Microban", "microban1.xsb", 1, 153),
    "sasquatch": partial(solved, "Sasquatch", "sasquatch1.xsb", 1, 20),
    "boxoban": boxoban,
    "xsokoban": partial(solved, "XSokoban", XSOKOBAN, 2, 55),
    "xsokoban-long": partial(solved, "XSokoban", XSOKOBAN, 10, 68),
    "drfogh": partial(solved, "DrFogh's Original 1", "drfogh_original1.txt", 2, None),
    # The search is not tuned on these, so they show how it does on levels new to it.
    "loma": partial(solved, "LOMA", "loma.slc", 1, None),
    "sokevo": partial(solved, "SokEvo", "sokevo.sok", 1, None),
    "yasgen": partial(solved, "YASGen", "yasgen.sok", 1, None),
    "kokoban": partial(solved, "Kokoban", "kokoban_latin1.slc", 2, None),
    "improve": improvement,
    "memory": memory,
}


def run(rows=ROWS, every=1):
    if not LEVELS.is_dir():
        yield f"skipped: {ABSENT}"
        return
    for row in rows:
        yield from ROWS[row](every)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="+", choices=ROWS, metavar="ROW", help=", ".join(ROWS))
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="take every Nth level, with no bounds"
    )
    args = parser.parse_args()
    missed = False
    for result in run(args.rows, args.every):
        if isinstance(result, Figure) and args.every > 1:
            result = replace(result, at_least=None, at_most=None)
        missed |= isinstance(result, Figure) and not result.holds
        print(result, flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
