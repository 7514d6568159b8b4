"""What a long game on a map of 3,000 coins costs: on disk, in memory, and when a hint is asked."""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from rodents_tui.core import Game, History
from rodents_tui.formats import load
from rodents_tui.store.games import Origin
from rodents_tui.store.store import FILE_NAME, Store
from tests.benchmarks.figure import Figure
from tests.benchmarks.measuring import peak_mb
from tests.tools.ptyprobe import PtyProbe

COINS = Path(__file__).parent / "coins60.toml"
STEPS = 500


def play_and_save(home, level):
    """Save after each of many steps to and fro; return how long each save held up play."""
    history, waits = History(Game(level)), []
    with closing(Store(home, print, background=True)) as store:
        slot = store.games.slot(level)
        for action in (("r" * 50 + "l" * 50) * STEPS)[:STEPS]:
            history.play(action)
            store.games.ids()  # The last save has finished, as it has in play.
            start = time.perf_counter()
            slot.save(history, Origin("file", str(COINS), 1))
            waits.append(time.perf_counter() - start)
    return waits


def children(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for task in tasks for child in task.read_text(encoding="utf-8").split()]


def run():
    with tempfile.TemporaryDirectory() as folder:
        waits = play_and_save(Path(folder), load(COINS).levels[0])
        size = Path(folder, FILE_NAME).stat().st_size
        yield Figure(f"the store after {STEPS} steps among coins", size / 1e6, "MB", at_most=1)
        yield Figure("a save holds up play for, median", median(waits) * 1000, "ms")
        if sys.platform != "linux":
            yield "memory is measured only on Linux"
            return
        command = [sys.executable, "-m", "rodents_tui", str(COINS)]
        with PtyProbe(command, env={"RODENTS_TUI_HOME": folder}) as probe:
            probe.wait_for_text(f"Moves {STEPS}", timeout=60)
            probe.press("t")
            probe.wait_for_text("Searching", timeout=60)
            probe.wait_until(lambda: "Searching" not in probe.text(), timeout=120)
            solver = max(map(peak_mb, children(probe.process.pid)))
            app = peak_mb(probe.process.pid)
            yield Figure("that game reopened, after a hint", app, "MB", at_most=100)
            yield Figure("the solver's process, for that hint", solver, "MB", at_most=100)
