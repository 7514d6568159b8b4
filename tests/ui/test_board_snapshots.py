"""Each scenery and each mark, on a screen that holds only the board."""

import pytest
from textual.app import App

from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import sceneries
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import PRESETS, Game
from rodents_tui.formats import load
from rodents_tui.play.stages import ClassicStage
from rodents_tui.ui.themes import make_theme
from rodents_tui.ui.widgets.board import BoardView
from tests.art.looking import scene_of

MARKED = {
    "push-and-path": ("HB....*", "P#T#.#H"),
    "danger": ("..H.#H", "PH..#."),
    "vole-and-hole": ("P#....", "#.V...", "R....."),
    "words": ("BOX IS YOU WALL", "B+u # DOOR P"),
    "love-and-fear": ("RAT LOVES BOX FEARS FERN", "H . . . B", "VOLE FEARS FERN . .", "v . V . P"),
    "wanderers": ("R...", "RP.."),
}


class BoardOnly(App):
    def __init__(self, scene, tiles, theme="dark", with_legend=False):
        super().__init__()
        self.board = BoardView(tiles, with_legend=with_legend)
        self.board.show(scene)
        self.register_theme(make_theme(theme))
        self.theme = theme

    def compose(self):
        yield self.board


@pytest.fixture
def looks_the_same(snap_compare):
    def compare(scene, tiles="6x6"):
        size = TILE_SETS[tiles].size_of((scene.level.width, scene.level.height))
        return snap_compare(BoardOnly(scene, tiles), terminal_size=size)

    return compare


@pytest.mark.parametrize("name", sorted(sceneries()))
def test_scenery(looks_the_same, name):
    assert looks_the_same(scene_of("###", "#P.", scenery=name))


@pytest.mark.parametrize("name", MARKED)
def test_marks(looks_the_same, name):
    assert looks_the_same(scene_of(*MARKED[name]))


@pytest.mark.parametrize("tiles", ["5x4", "4x4", "4x3"])
def test_every_piece_in_small_tiles(looks_the_same, tiles):
    rows = (
        "P B r b K D c F",
        "S T o o B+o * R #",
        "f g t v u V . H",
        "RAT LOVES KEY FLEE HUNT . # #",
    )
    assert looks_the_same(scene_of(*rows), tiles)


@pytest.mark.parametrize("tiles", ["16x16", "12x12"])
def test_large_tiles(looks_the_same, tiles):
    assert looks_the_same(scene_of("H.P"), tiles)


COURSE_GAMES = {
    "lab": lambda: load("lab").levels[2],
    "classroom": lambda: ClassicStage.of(PRESETS["easy"], seed=1).level,
}
# What terminals of 80x24 and 120x35 leave for the board.
STANDARD, LARGE = (80, 21), (120, 32)


@pytest.mark.parametrize(
    ("size", "theme"),
    [(STANDARD, "dark"), (STANDARD, "light"), (STANDARD, "high-contrast"), (LARGE, "dark")],
    ids=["dark", "light", "high-contrast", "large"],
)
@pytest.mark.parametrize("name", COURSE_GAMES)
def test_course_game(snap_compare, name, size, theme):
    scene = Scene.of_game(Game(COURSE_GAMES[name]()), marks=True)
    assert snap_compare(BoardOnly(scene, "auto", theme, with_legend=True), terminal_size=size)
