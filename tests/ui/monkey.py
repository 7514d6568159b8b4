"""Send seeded random keys, clicks and resizes through the real app.

`python -m tests.ui.monkey 20000` is the long run. It needs a pseudo-terminal.
"""

import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from rodents_tui.store.codec import decode_level
from rodents_tui.store.store import FILE_NAME, Store
from tests.third_party import ROOT
from tests.tools.ptyprobe import PtyProbe, TerminalClosedError

ARROWS = ["up", "down", "left", "right"]
NAMED = ["enter"] * 6 + ["escape"] * 3 + ["space", "tab", "backspace", "delete", "ctrl+s"]
# No key here is Quit's own, and none spells a path out of the scratch folder.
KEYS = ARROWS * 12 + NAMED + ["pageup", "pagedown", "home", "end", *"p.uyrtTm+-vcxe?0129[]#nfgiob"]
SIZES = [(80, 24)] * 6 + [(200, 60), (120, 40), (40, 12), (10, 4), (1, 1), (3, 50), (150, 2)]
STARTS = [
    "",
    "campaign",
    "classic --tick 0.1",
    "edit",
    "daily",
    "replay campaign",
    "play campaign --level 20",
]
EVENTS_A_VISIT = 500
PATIENCE = 120  # seconds


def poke(probe, chance):
    roll = chance.random()
    if roll < 0.01:
        probe.resize(*chance.choice(SIZES))
    elif roll < 0.15:
        columns, rows = probe.size
        probe.click(chance.randrange(columns), chance.randrange(rows))
    else:
        probe.press(key := chance.choice(KEYS))
        if key == "escape":
            probe.sleep(0.12)  # Any sooner, and it would begin an escape sequence.
    probe.sleep(0.01)


def visit(folder, words, chance, events):
    """Start the game, poke it and stop it; return how many pokes it took before it ended."""
    command = [sys.executable, "-m", "rodents_tui", *words.split()]
    env = {"RODENTS_TUI_HOME": str(folder / "home")}
    with PtyProbe(command, env=env, cwd=folder / "levels") as probe:
        probe.wait_until(lambda: probe.text().strip(), PATIENCE)
        done = 0
        # Any key or click may choose Quit. The game then closes the terminal a moment before its
        # process ends, so the terminal, and not the process, says when to stop.
        with suppress(TerminalClosedError):
            while done < events:
                done += 1
                poke(probe, chance)
            probe.process.terminate()
        with suppress(TerminalClosedError):
            probe.press("ctrl+q")  # A ctrl+s that came after the game had left stops all output.
        status = probe.wait_for_exit(PATIENCE)
        log = folder / "home" / "crash.log"
        assert not log.exists(), log.read_text(encoding="utf-8")
        # -15 is our own signal, reaching a game that was quitting already.
        assert status in (0, 143, -15) and not probe.unrestored(), (status, probe.text())
    return done


def check_store(home):
    """Open everything that was saved, and return how many games there were."""
    troubles = []
    store = Store(home, troubles.append)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        levels = [decode_level(text) for (text,) in connection.execute("SELECT level FROM games")]
    assert all(store.games.slot(level).load() for level in levels)
    store.close()
    assert troubles == []
    return len(levels)


def run(folder, events, seed=1, events_a_visit=EVENTS_A_VISIT):
    shutil.copytree(ROOT / "assets" / "levels", folder / "levels")
    chance, visits = random.Random(seed), 0
    while events > 0:
        events -= visit(folder, STARTS[visits % len(STARTS)], chance, min(events, events_a_visit))
        visits += 1
    return check_store(folder / "home")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        games = run(Path(scratch), *map(int, sys.argv[1:]))
    print(f"No crash, and all {games} saved games open.")
