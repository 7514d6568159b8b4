"""How opening a collection grows with its size, and what it costs to refuse a bomb."""

import gzip
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from rodents_tui.core import Level, Pack
from rodents_tui.formats import load, write_pack
from rodents_tui.formats.sokoban.slc import write_slc
from rodents_tui.formats.sokoban.xsb import write_xsb
from tests.benchmarks.figure import Figure

ROOM = ("  ########", "###P...B.#", "#..##.##.#", *("#.B..o.O.#",) * 6, "##########")
# A wrong solution and then a right one, each of 300 moves and wrapped.
SOLVED = (
    "; {}\n\n  ########\n###@ $  .#\n" + "#  *     #\n" * 7 + "##########\n\n"
    "Solution\n{walk}d\n\nSolution\n{walk}r3R\n\n"
)
WALK = ("d2r2lu" * 10 + "\n") * 5
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
GIGABYTE = [bytes(2**20)] * 1024


def gzip_bomb(path):
    with gzip.open(path, "wb", 1) as file:
        file.writelines(GIGABYTE)


def zip_bomb(path):
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as zipped, zipped.open("a", "w") as file:
        file.writelines(GIGABYTE)


def crowded_zip(path):
    with ZipFile(path, "w") as zipped:
        for number in range(100_000):
            zipped.writestr(f"{number}.xsb", "")


def sparse_file(path):
    path.write_bytes(b"")
    os.truncate(path, 2**30)


# Each is a text, or what writes the file.
BOMBS = {
    "a run-length bomb": "999(999(999#))",
    "20,000 medium ones": "#@$.#|199(200#|)\n\n" * 20_000,
    "an entity bomb": f'<!DOCTYPE a [<!ENTITY e0 "#">{ENTITIES}]><a>&e9;</a>',
    "a 1 GB file": sparse_file,
    "a gzip bomb": gzip_bomb,
    "a zip bomb": zip_bomb,
    "a zip of 100,000 files": crowded_zip,
}
# A child's own peak: the figure that the system gives a parent includes the parent's memory.
CHECK = """
import pathlib, sys
from rodents_tui.cli import main
status = main(["check", sys.argv[1]])
report = pathlib.Path("/proc/self/status")
print(report.read_text().split("VmHWM:")[1].split()[0] if report.exists() else "")
sys.exit(status)
"""


def plain(write):
    def text(count):
        return write(Pack(tuple(Level(ROOM, f"Room {n}", push_limit=1) for n in range(count))))

    return text


def with_solutions(count):
    return "".join(SOLVED.format(number, walk=WALK) for number in range(count))


def seconds(path, count):
    start = time.process_time()
    pack = load(path)
    spent = time.process_time() - start
    assert len(pack.levels) == count
    assert not pack.levels[-1].errors()
    return spent


def opening(folder, name, text):
    paths = {count: folder / str(count) for count in (1_000, 10_000)}
    for count, path in paths.items():
        path.write_text(text(count), encoding="utf-8")
    # Ten small ones are timed against one large, so that both meet the same noise.
    rounds = [
        (sum(seconds(paths[1_000], 1_000) for _ in range(10)) / 10, seconds(paths[10_000], 10_000))
        for _ in range(3)
    ]
    yield Figure(f"opening 1,000 levels, {name}", median(r[0] for r in rounds), "s", at_most=0.5)
    ratio = median(many / few for few, many in rounds)
    yield Figure("opening 10,000, against that", ratio, "times", at_most=12)


def refusal(path, name, bomb):
    if callable(bomb):
        bomb(path)
    else:
        path.write_text(bomb, encoding="utf-8")
    start = time.perf_counter()
    ran = subprocess.run([sys.executable, "-c", CHECK, path], capture_output=True, text=True)
    spent = time.perf_counter() - start
    assert ran.returncode == 2, ran.stderr
    yield Figure(f"refusing {name}, with start-up", spent, "s", at_most=1)
    if peak := ran.stdout.strip():
        yield Figure("its peak memory", int(peak) / 1024, "MB", at_most=200)
    else:
        yield "its peak memory: skipped, since it is read from /proc"


def run():
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        yield from opening(folder, "XSB", plain(write_xsb))
        yield from opening(folder, "XSB with 600 moves of solutions each", with_solutions)
        assert load(folder / "1000").levels[-1].solution.endswith("r3R")
        yield from opening(folder, "SLC", plain(write_slc))
        yield from opening(folder, "pack", plain(write_pack))
        for name, bomb in BOMBS.items():
            yield from refusal(folder / "bomb", name, bomb)
