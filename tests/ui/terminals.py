"""Run the game in a pseudo-terminal."""

import sys

from tests.tools.ptyprobe import PtyProbe

PATIENCE = 60  # seconds
GAME = [sys.executable, "-m", "rodents_tui"]


def started(command, marker="Moves 0", **options):
    probe = PtyProbe(command, **options)
    probe.wait_for_text(marker, PATIENCE)
    return probe


def step_to(probe, moves):
    probe.press("right")
    probe.wait_for_text(f"Moves {moves}", PATIENCE)


def quits_cleanly(probe, key="q"):
    probe.press(key)
    return (probe.wait_for_exit(PATIENCE), probe.unrestored()) == (0, [])
