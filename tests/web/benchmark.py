"""The site in Chromium against the game in a pseudo-terminal: `python -m tests.web.benchmark`."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from assets.scripts.build_site import MOST_GZIPPED, gzipped_size
from rodents_tui.formats import encode_share
from tests.benchmarks.bench_ui import PACING, ROOM, Bench
from tests.benchmarks.figure import Figure
from tests.benchmarks.measuring import measure_keys
from tests.web.hosting import SITE, serving
from tests.web.visiting import DESKTOP, Visit, chromium

ROUNDS = 5
KEYS = 60
PAUSE = 0.3  # seconds between keys, so that each one's animation is counted whole
AT_REST = 0.002  # seconds of CPU in a second


def worker_seconds(browser):
    """Return the CPU time of the Web Workers, where Python runs. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    threads = [thread for pid in renderers for thread in Path(f"/proc/{pid}/task").glob("*")]
    return sum(
        int((thread / "schedstat").read_bytes().split()[0]) / 1e9
        for thread in threads
        if (thread / "comm").read_bytes().startswith(b"DedicatedWorker")
    )


def first_board(browser, link):
    """Return a first visit, and the seconds until it showed a board."""
    profile = browser.new_context(**DESKTOP)
    started = time.monotonic()
    tab = Visit(profile, link).playing()
    tab.see("Moves 0")
    return tab, time.monotonic() - started


def key_cost(browser, tab):
    """Return the CPU milliseconds for a key, once the solver's worker has finished starting."""
    before, now = -1, worker_seconds(browser)
    while now - before > AT_REST:
        time.sleep(1)
        before, now = now, worker_seconds(browser)
    for count in range(1, KEYS + 1):
        tab.press("ArrowLeft" if count % 2 else "ArrowRight")
        tab.hear(f"Moves {count}")
        time.sleep(PAUSE)
    return (worker_seconds(browser) - now) * 1000 / KEYS


def native_key_cost(columns, rows):
    with (
        tempfile.TemporaryDirectory() as folder,
        Bench(folder).start(ROOM, cols=columns, rows=rows) as probe,
    ):
        probe.wait_for_text("Moves")
        probe.wait_for_quiet(1)
        return measure_keys(probe, PACING, KEYS, quiet=PAUSE).cpu_ms_per_key


def run():
    yield Figure("download, gzipped", gzipped_size(SITE) / 1e6, "MB", at_most=MOST_GZIPPED / 1e6)
    with serving(SITE) as address, chromium() as browser:
        link, starts = f"{address}#{encode_share(ROOM)}", []
        for _ in range(ROUNDS):
            for profile in browser.contexts:
                profile.close()
            tab, seconds = first_board(browser, link)
            starts.append(seconds)
        yield Figure("first visit to first board, on loopback (aim 4)", median(starts), "s")
        cost, (columns, rows) = key_cost(browser, tab), tab.size()
    native = native_key_cost(columns, rows)
    yield Figure(f"Python's CPU for a key at {columns}×{rows}", cost, "ms")
    yield Figure("that, against a terminal", cost / native, "times", at_most=4)


if __name__ == "__main__":
    figures = list(run())
    print(*figures, sep="\n")
    sys.exit(not all(figure.holds for figure in figures))
