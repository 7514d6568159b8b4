"""Remake the README's pictures by playing the real game in a pseudo-terminal."""

import sys
import tempfile
from typing import NamedTuple

from rodents_tui.formats import load, parse_moves
from tests.third_party import ROOT
from tests.tools.ptyprobe import PtyProbe
from tests.tools.screenshot import save_png
from tests.ui.driving import KEYS


class Picture(NamedTuple):
    words: str
    ready: str
    """Text that shows that the first screen is drawn."""
    keys: tuple[str, ...] = ()
    done: str = ""


def into_campaign(number, moves, *keys, done=""):
    solution = parse_moves(load("campaign").levels[number - 1].solution)
    steps = [KEYS[move] for move in solution[:moves]]
    return Picture(f"play campaign --level {number}", "Moves", (*steps, *keys), done)


PICTURES = {
    "title": Picture("", "Campaign"),
    "campaign": into_campaign(48, 5, "t", "t", done="plays a step"),
    "classic": Picture(
        "classic --rows 5 --columns 9 --rodents 9 --seed 3", "Moves", ("p", "left", "p", "left")
    ),
    "editor": Picture("edit campaign --level 34", "passes the audit"),
}


def take(name, picture):
    command = [sys.executable, "-m", "rodents_tui", *picture.words.split()]
    with (
        tempfile.TemporaryDirectory() as home,
        PtyProbe(command, env={"RODENTS_TUI_HOME": home}, cwd=home) as probe,
    ):
        probe.wait_for_text(picture.ready, 60)
        probe.press(*picture.keys)
        probe.wait_for_text(picture.done, 60)
        probe.wait_for_quiet(0.6)
        save_png(probe, str(ROOT / "assets" / f"{name}.png"))


if __name__ == "__main__":
    for name, picture in PICTURES.items():
        take(name, picture)
