"""The app in a pseudo-terminal, against the least that a Textual game can do."""

import compileall
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import rodents_tui
from rodents_tui.core import Game, History, Level, Pack
from rodents_tui.formats import write_pack
from rodents_tui.store.games import Origin
from rodents_tui.store.store import Store
from tests.benchmarks.figure import Figure
from tests.benchmarks.measuring import hold, measure_idle, measure_keys, peak_mb
from tests.tools import baseline
from tests.tools.ptyprobe import PtyProbe

STARTS, ROUNDS = 21, 11
HELD = 120  # keys
PACING = ["left", "right"]
# A caged hunter keeps the marks at work, and the level from ending.
ROOM = Level(
    (
        "#############",
        "#.B.r.b..####",
        "#.K.......#H#",
        "#...P....####",
        "#.c.*.T.S..F#",
        "#.o......D..#",
        "#############",
    ),
    pellets=1,
)
HALL = Level(
    tuple("".join("#" if x % 7 == y % 5 == 0 else "." for x in range(200)) for y in range(200))
)
HALL = Level((*HALL.rows[:101], "." * 5 + "P" + "." * 193 + "F", *HALL.rows[102:]))
CROWD = Level(("R...." * 10,) * 20 + ("#" * 50,) * 2 + ("." * 24 + "P" + "." * 25,), seed=1)

# Each key pushes nothing, but a caged rat and the rules keep the marks and the panel at work.
WORDS = Level(
    (),
    grid=(
        "ME IS YOU . WALL IS STOP . RAT IS HUNT . GOO IS SINK . FLAG IS WIN .",
        *["# . B . g . v . . . . . . . u . BOX . PUSH #"] * 8,
        "# . . . . . . . . . P . . . . . . . . #",
        *["# . B . g . v . . . . . . . u . BOX . PUSH #"] * 7,
        "# # # . . . . . . . . . . . . . . . F #",
        "# H # . . . . . . . . . . . . . . . . #",
        "# " * 20,
    ),
)


class Bench:
    def __init__(self, folder):
        self.folder, self.count = Path(folder), 0

    def start(self, level=None, words=(), prepare=None, **size):
        """Return the game on a level, with a store of its own; or with no level, the baseline."""
        if level is None and not words:
            return PtyProbe([sys.executable, baseline.__file__], **size)
        self.count += 1
        home = self.folder / str(self.count)
        store = Store(home, print)
        if prepare:
            prepare(store)
        store.close()
        if level:
            (home / "level.toml").write_text(write_pack(Pack((level,))), encoding="utf-8")
            words = [str(home / "level.toml")]
        command = [sys.executable, "-m", "rodents_tui", *words]
        return PtyProbe(command, env={"RODENTS_TUI_HOME": str(home)}, **size)

    def start_up(self, **what):
        with self.start(**what) as probe:
            return probe.wait_for_text("Moves 0")

    def keys(self, level, keys=PACING, lead=(), **options):
        with self.start(level, **options) as probe:
            probe.wait_for_text("Moves")
            probe.press(*lead)
            probe.wait_for_quiet(0.5)
            return measure_keys(probe, keys, 60, quiet=0.03)


def with_10_000_moves(store):
    history = History(Game(ROOM))
    for action in "lr" * 5000:
        history.play(action)
    store.games.slot(ROOM).save(history, Origin("file"))


def key_costs(bench):
    """Give keys to four programs turn about, so that all meet the same noise."""
    setups = {}, {"level": ROOM}, {"level": WORDS}, {"level": ROOM, "prepare": with_10_000_moves}
    with ExitStack() as stack:
        probes = [stack.enter_context(bench.start(**setup)) for setup in setups]
        for probe in probes:
            probe.wait_for_text("Moves")
            probe.wait_for_quiet(0.5)
        rounds = [[measure_keys(p, PACING, 20, quiet=0.03) for p in probes] for _ in range(ROUNDS)]
    least, ours, words, _ = (median(r.p50_ms for r in each) for each in zip(*rounds, strict=True))
    yield Figure("a key at 80×24 to its first frame, saving included, median", ours, "ms")
    yield Figure("that, against the baseline", ours / least, "times", at_most=2)
    yield Figure("in a 20×20 word level, against the baseline", words / least, "times", at_most=2)
    cost = median(late.cpu_ms_per_key / early.cpu_ms_per_key for _, early, _, late in rounds)
    yield Figure("CPU for move 10,000 against move 10", cost, "times", at_most=1.3)


def run():
    # An installed package has its bytecode, as Textual does here. A checkout may not.
    compileall.compile_dir(Path(rodents_tui.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        first = ["play", "campaign", "--level", "1"]
        starts = [(bench.start_up(), bench.start_up(words=first)) for _ in range(STARTS)]
        least, ours = map(median, zip(*starts, strict=True))
        yield Figure("start to first board", ours * 1000, "ms")
        yield Figure("that, against the baseline", ours / least, "times", at_most=1.5)

        yield from key_costs(bench)

        large = {"cols": 200, "rows": 60}
        drawn = bench.keys(ROOM, **large)
        yield Figure("200×60 in large sprites, first frame, p95 (aim 33)", drawn.p95_ms, "ms")
        crowd = bench.keys(CROWD, **large)
        yield Figure("200×60 with 200 rodents, p95 (aim 33)", crowd.p95_ms, "ms")
        scroll = bench.keys(HALL, ["right"], lead=["right"] * 62, **large)
        yield Figure("200×60 while scrolling, p95 (aim 33)", scroll.p95_ms, "ms")

        with bench.start(HALL) as probe:
            probe.wait_for_text("Moves 0")
            hold(probe, "right", HELD, hz=60)
            moves = int(probe.text().split()[1])
            yield Figure(f"keys lost of {HELD} held at 60 Hz", HELD - moves, at_most=0)

        with bench.start(words=first) as probe:
            probe.wait_for_text("Moves 0")
            probe.press(*PACING)
            probe.sleep(1)
            yield Figure("idle CPU", measure_idle(probe, 5), "%", at_most=1)
            yield Figure("peak memory", peak_mb(probe.process.pid), "MB", at_most=60)
