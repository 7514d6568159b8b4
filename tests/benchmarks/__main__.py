"""Run benchmarks: `python -m tests.benchmarks [NAME...]`. Fails if a figure misses its bound.

A benchmark is a module `bench_NAME.py` whose `run()` yields figures, or a line of text that
says why some were skipped.
"""

import sys
from importlib import import_module
from pathlib import Path

from tests.benchmarks.figure import Figure


def main(names):
    known = sorted(p.stem.removeprefix("bench_") for p in Path(__file__).parent.glob("bench_*.py"))
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"No benchmark {unknown[0]!r}. There are: {', '.join(known)}")
    missed = 0
    for name in names or known:
        print(name, flush=True)
        for result in import_module(f"tests.benchmarks.bench_{name}").run():
            print(f"  {result}", flush=True)
            missed += isinstance(result, Figure) and not result.holds
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
