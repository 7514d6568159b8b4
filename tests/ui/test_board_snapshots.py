"""Each scenery and each mark, on a screen that holds only the board."""

import pytest
from textual.app import App

from rodents_tui.art.sheets import sceneries
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.ui.themes import make_theme
from rodents_tui.ui.widgets.board import BoardView
from tests.art.looking import scene_of

MARKED = {
    "push-and-path": ("HB....*", "P#T#.#H"),
    "danger": ("..H.#H", "PH..#."),
    "vole-and-hole": ("P#....", "#.V...", "R....."),
    "words": ("BOX IS YOU WALL", "B+u # DOOR P"),
}


class BoardOnly(App):
    def __init__(self, scene, tiles):
        super().__init__()
        self.board = BoardView(tiles)
        self.board.show(scene)
        self.register_theme(make_theme("dark"))
        self.theme = "dark"

    def compose(self):
        yield self.board


@pytest.fixture
def looks_the_same(snap_compare):
    def compare(scene, tiles="6x6"):
        tile = TILE_SETS[tiles]
        size = scene.level.width * tile.width, scene.level.height * tile.height
        return snap_compare(BoardOnly(scene, tiles), terminal_size=size)

    return compare


@pytest.mark.parametrize("name", sorted(sceneries()))
def test_scenery(looks_the_same, name):
    assert looks_the_same(scene_of("###", "#P.", scenery=name))


@pytest.mark.parametrize("name", MARKED)
def test_marks(looks_the_same, name):
    assert looks_the_same(scene_of(*MARKED[name]))


@pytest.mark.parametrize("tiles", ["16x16", "12x12"])
def test_large_tiles(looks_the_same, tiles):
    assert looks_the_same(scene_of("H.P"), tiles)
