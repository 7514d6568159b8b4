"""What a stroke costs in the editor, and how that grows with the map and with the pack."""

import sys
import tempfile
from pathlib import Path

from rodents_tui.core import Level, Pack
from rodents_tui.formats import write_pack
from tests.benchmarks.figure import Figure
from tests.benchmarks.measuring import cpu_seconds

ROOM = Level(("#########", "#...B..F#", "#P......#", "#########"))
CROWDED = Level(("P" + "." * 199, *[("#.Bco" * 40)] * 199))
KEYS = 40


def stroke_ms(*levels):
    """Return the editor's own CPU time for a key that paints or undoes, drafts included."""
    from tests.tools.ptyprobe import PtyProbe

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack.toml")
        path.write_text(write_pack(Pack(levels)), encoding="utf-8")
        command = [sys.executable, "-m", "rodents_tui", "edit", str(path)]
        with PtyProbe(command, env={"RODENTS_TUI_HOME": folder}) as probe:
            probe.wait_for_text("paint", 60)
            probe.sleep(2)
            before = cpu_seconds(probe)
            for key in ["space", "u"] * (KEYS // 2):
                probe.press(key)
                probe.sleep(0.1)
            return 1000 * (cpu_seconds(probe) - before) / KEYS


def run():
    if sys.platform == "win32":
        yield "skipped: it needs a pseudo-terminal"
        return
    small = stroke_ms(ROOM)
    yield Figure("a stroke in a small room", small, "ms")
    yield Figure("on a crowded 200 × 200 map, against that", stroke_ms(CROWDED) / small, "times", 4)
    many = stroke_ms(*[ROOM] * 20_000)
    yield Figure("in a pack of 20,000 levels, against that", many / small, "times", 4)
