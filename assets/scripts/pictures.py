"""Remake the pictures of the README and the docs by playing the real game in a pseudo-terminal."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from assets.scripts.screenshot import image_of
from rodents_tui.core import Game, Pack, SentenceMade
from rodents_tui.formats import load, parse_moves, write_pack
from tests.tools.ptyprobe import PtyProbe

ROOT = Path(__file__).resolve().parents[2]
KEYS = {"u": "up", "d": "down", "l": "left", "r": "right", "p": "p", "w": "."}
GAME = [sys.executable, "-m", "rodents_tui"]
LEVELS = load("campaign").levels
STEP, PAUSE = 350, 2200  # milliseconds


class Picture(NamedTuple):
    """How to reach a screen of the game."""

    words: str
    """The arguments of the command."""
    ready: str
    """Text that shows that the first screen is drawn."""
    keys: tuple[str, ...] = ()
    done: str = ""
    """Text that shows that the keys have had their effect."""
    size: tuple[int, int] = (80, 24)
    """The terminal's columns and rows."""


def into_level(pack: str, number: int, moves: int, *keys: str, done: str = "") -> Picture:
    """Return a picture of a level after some moves of its solution, and then some keys."""
    solution = load(pack).levels[number - 1].solution
    steps = [KEYS[move] for move in parse_moves(solution)[:moves]]
    return Picture(f"play {pack} --level {number}", "Moves", (*steps, *keys), done)


PICTURES = {
    "building": Picture("play campaign", "Lobby", size=(120, 36)),
    "campaign": into_level("campaign", 48, 5, "t", "t", done="Stage"),
    "classic": Picture(
        "classic --rows 5 --columns 9 --rodents 9 --seed 3", "Moves", ("p", "left", "p", "left")
    ),
    "lab": into_level("lab", 3, 5)._replace(size=(103, 31)),
    "editor": Picture("edit campaign --level 34", "passes the audit"),
}


@contextmanager
def playing(picture: Picture) -> Iterator[PtyProbe]:
    """Yield the game at a picture's screen, for a player who is some way into the campaign."""
    with tempfile.TemporaryDirectory() as home:
        env, won = {"RODENTS_TUI_HOME": home}, Path(home, "won.toml")
        won.write_text(write_pack(Pack((*LEVELS[:21], *LEVELS[48:56], *LEVELS[63:75]))), "utf-8")
        subprocess.run([*GAME, "solutions", "import", won], env=env, cwd=ROOT, check=True)
        command = [*GAME, *picture.words.split()]
        cols, rows = picture.size
        with PtyProbe(command, env=env, cwd=home, cols=cols, rows=rows) as probe:
            probe.wait_for_text(picture.ready, 60)
            probe.press(*picture.keys)
            probe.wait_for_text(picture.done, 60)
            probe.wait_for_quiet(0.6)
            yield probe


def animate(number: int, path: Path) -> None:
    """Record a level's solution, with a pause wherever a sentence is made."""
    game = Game(LEVELS[number - 1])
    with playing(into_level("campaign", number, 0)._replace(size=(100, 31))) as probe:
        frames, times = [image_of(probe)], [PAUSE]
        for move in parse_moves(game.level.solution):
            is_news = any(isinstance(event, SentenceMade) for event in game.play(move))
            probe.press(KEYS[move])
            probe.wait_for_quiet(0.6)
            frames.append(image_of(probe))
            times.append(PAUSE if is_news or game.outcome else STEP)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=times, loop=0)


if __name__ == "__main__":
    animate(91, ROOT / "assets" / "rewriting.gif")
    for name, picture in PICTURES.items():
        with playing(picture) as probe:
            image_of(probe).save(ROOT / "assets" / f"{name}.png")
