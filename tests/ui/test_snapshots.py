"""Every screen, tile size and theme, reached by pressing real keys."""

from functools import partial
from pathlib import Path

import pytest

from rodents_tui.core import PRESETS, Level, Pack, Room
from rodents_tui.formats import load
from rodents_tui.formats.campaign import chapters
from rodents_tui.play.playback import Replay
from rodents_tui.play.stages import ClassicStage
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.classic import ClassicScreen
from rodents_tui.ui.screens.ending import EndingScreen
from rodents_tui.ui.screens.files import FilesScreen
from rodents_tui.ui.screens.settings import SettingsScreen
from tests.ui.driving import (
    app_at,
    app_on,
    app_picking,
    app_playing,
    having_cleared,
    level,
    press,
    see,
)

EVERY_PIECE = level(
    "#########",
    "#PB.rbKD#",
    "#c*.oOSF#",
    "#TT#H#R.#",
    title="Stock room",
    pellets=1,
    start_cooldowns=(0, 7),
    seed=1,
)
CHASE = level("#######", "#P..HF#", "#######", title="Chase", pellets=1)
DOOR = level("######", "#PKDF#", "######", title="Door", solution="rrr")
OVERRULED = Level.from_grid("P . B . F\nBOX IS BOX\nBOX IS COIN", title="Overruled")


@pytest.fixture
def settings(home, monkeypatch):
    """Write the settings file. Effects are off, and its path is the same on every machine."""
    home.mkdir()
    monkeypatch.chdir(home)
    monkeypatch.setenv("RODENTS_TUI_HOME", ".")

    def write(text=""):
        Path("settings.toml").write_text(f"effects = false\n{text}", encoding="utf-8")

    write()
    return write


@pytest.fixture
def looks_the_same(snap_compare, settings):
    def compare(app, *keys, size=(80, 24)):
        async def drive(pilot):
            await press(pilot, *keys)

        return snap_compare(app, terminal_size=size, run_before=drive)

    return compare


@pytest.mark.parametrize("tiles", ["8x8", "6x6", "4x4", "text", "ascii"])
def test_tiles(looks_the_same, settings, tiles):
    settings(f'tiles = "{tiles}"')
    assert looks_the_same(app_playing(EVERY_PIECE), "p")


@pytest.mark.parametrize("theme", ["light", "high-contrast"])
def test_theme(looks_the_same, settings, theme):
    settings(f'theme = "{theme}"\ntiles = "4x4"')
    assert looks_the_same(app_playing(EVERY_PIECE), "p")


SCREENS = {
    "title": (RodentsApp, []),
    "campaign": (lambda: app_picking(load("campaign"), "campaign"), []),
    "picker": (
        lambda: app_picking(Pack((DOOR, CHASE, level("PP")), "Small rooms")),
        ["enter", "right", "right", "right", "escape"],
    ),
    "classic-menu": (lambda: app_on(ClassicScreen), []),
    "prompt": (lambda: app_on(ClassicScreen), ["up", "up", "enter", "9", "enter"]),
    "classic": (lambda: app_at(ClassicStage.of(PRESETS["hard"], seed=1)), ["p", "left"]),
    "classic-loss": (lambda: app_at(ClassicStage.of(Room(2, 2, 3), seed=1)), ["."] * 20),
    "toast": (lambda: app_playing(level("P.TF", start_cooldowns=(-3,))), ["right"]),
    "win": (lambda: app_playing(DOOR, CHASE), ["right"] * 3),
    "loss": (lambda: app_playing(CHASE), ["right"] * 2),
    "help": (lambda: app_playing(CHASE), ["?"]),
    "help-more": (lambda: app_playing(CHASE), ["?", "?"]),
    "bump": (lambda: app_playing(level("#P....HF")), ["left"]),
    "overruled": (lambda: app_playing(OVERRULED), []),
    "no-you": (
        lambda: app_playing(load("campaign").levels[96]),
        ["right", "up", "up", "right", "right"],
    ),
    "copied": (lambda: app_playing(DOOR), ["right"] * 3 + ["c"]),
    "viewer": (
        lambda: RodentsApp(lambda navigator: navigator.open_viewer([Replay(DOOR, "rrr")])),
        ["r", "right"],
    ),
    "lab": (RodentsApp, ["down"] * 3 + ["enter"]),
    "open": (lambda: app_on(FilesScreen), ["enter"]),
    "zoomed": (lambda: app_playing(CHASE), ["-", "right"]),
    "settings": (lambda: app_on(SettingsScreen), ["down"]),
    "ending": (lambda: app_on(EndingScreen), []),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(looks_the_same, name):
    make_app, keys = SCREENS[name]
    assert looks_the_same(make_app(), *keys)


@pytest.mark.parametrize("size", [(55, 48), (40, 24)], ids=["phone", "least"])
@pytest.mark.parametrize("name", ["title", "picker", "classic", "win", "help"])
def test_narrow_screen(looks_the_same, name, size):
    make_app, keys = SCREENS[name]
    assert looks_the_same(make_app(), *keys, size=size)


@pytest.mark.parametrize("name", ["title", "lab", "settings", "help", "help-more", "no-you"])
def test_large_screen(looks_the_same, name):
    make_app, keys = SCREENS[name]
    assert looks_the_same(make_app(), *keys, size=(120, 35))


@pytest.mark.parametrize("size", [(80, 24), (120, 35)], ids=["small", "large"])
def test_a_hint_marks_a_box_and_its_pad(snap_compare, settings, size):
    async def drive(pilot):
        await press(pilot, "t")
        await see(pilot, "(t says more)")

    app = app_playing(level("o.BPB.o", push_limit=1, solution="rrllll"))
    assert snap_compare(app, terminal_size=size, run_before=drive)


@pytest.mark.parametrize("size", [(80, 24), (120, 35)], ids=["usual", "large"])
def test_the_building_with_the_rules_loose(looks_the_same, size):
    app = app_picking(load("campaign"), "campaign")
    assert looks_the_same(having_cleared(app, range(1, chapters()[-1].numbers[1])), size=size)


@pytest.mark.parametrize("size", [(80, 24), (120, 35)], ids=["usual", "large"])
def test_the_ending_of_the_finale(looks_the_same, size):
    app = app_on(partial(EndingScreen, is_finale=True))
    assert looks_the_same(having_cleared(app, chapters()[-1].numbers), size=size)


def test_files(looks_the_same, monkeypatch):
    Path("levels/more").mkdir(parents=True)
    for name in "hall.xsb", "photo.png":
        Path("levels", name).touch()
    monkeypatch.setattr("rodents_tui.ui.screens.files._first_folder", lambda: Path("levels"))
    assert looks_the_same(app_on(FilesScreen))
