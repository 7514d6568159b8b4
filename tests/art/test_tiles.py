"""Shape, not only colour, must tell pieces and states apart."""

from itertools import combinations

import pytest
from textual.color import Color

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.samples import posed, stacked, stuck, under_rule, word
from rodents_tui.art.sheets import drawing, palette, sceneries, sheet
from rodents_tui.art.tiles import SHORT_TILE_SETS, TILE_SETS, largest_fit
from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Door,
    Flag,
    Hunter,
    Key,
    Pad,
    Pellet,
    Player,
    RedBox,
    Switch,
    TrashCompactor,
    Vole,
    Wanderer,
)
from rodents_tui.core.words import WORDS, Fern, Fire, Goo, Rug, Trap
from tests.art.looking import PIXEL_TILE_SETS
from tests.art.terminals import THEMES

SIZES = [
    (tiles.width, round(2 * tiles.pitch)) for tiles in (*PIXEL_TILE_SETS, *SHORT_TILE_SETS.values())
]
FLOOR = Look((Sprite("floor", Depth.GROUND),))
PLAIN = [Player, Hunter, Vole, Wanderer, Pellet, Box, RedBox, BlueBox, Key, Door, Coin, Flag, Pad]
POSES = {RedBox: "locked", BlueBox: "locked", Flag: "shut", Switch: "on", Player: "dead"}
LOOKS = [
    *map(posed, [*PLAIN, Switch, TrashCompactor, Fire, Goo, Trap, Fern, Rug]),
    *(posed(kind, pose) for kind, pose in POSES.items()),
    *(stacked(top(), under()) for top in (Box, Player) for under in (Pad, Pellet)),
    stacked(TrashCompactor(cooldown=3)),
    stacked(Wanderer(), Wanderer()),
    stuck(Hunter),
    under_rule("#", "WALL"),
    *map(word, sorted(WORDS)),
]


def shape(look, tiles, theme):
    """Return a tile with its hues gone: only text, and which pixels are lighter than which."""
    chars = [c for row in tiles.chars(FLOOR.under(look), theme) for c in row]
    if tiles.height == 1:
        return [text for text, _, _ in chars]
    pixels = [Color.parse(colour).brightness for _, *colours in chars for colour in colours]
    middle = (min(pixels) + max(pixels)) / 2
    return [text for text, _, _ in chars], [pixel > middle for pixel in pixels]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("tiles", TILE_SETS)
def test_no_two_looks_have_one_shape(tiles, theme):
    shapes = {look: shape(look, TILE_SETS[tiles], theme) for look in LOOKS}
    for one, other in combinations(LOOKS, 2):
        assert shapes[one] != shapes[other], (one, other)


@pytest.mark.parametrize("scenery", sorted(sceneries()))
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_size_has_every_sprite(width, height, scenery):
    for name in {*sheet("glyphs")["name"], *sheet("8x8"), "wall:face:1"}:
        rows = drawing(name, width, scenery, height)
        assert [len(row) for row in rows] == [width] * height, name
        assert set("".join(rows)) <= {*palette("dark"), *".x*"}, name


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_pads_side_by_side_never_touch(width, height):
    rows = drawing("pad", width, height=height)
    assert set(rows[-1]) == {"."}
    assert {row[-1] for row in rows} == {"."}


def test_two_cells_of_three_pixels_share_a_row_and_each_keeps_its_text():
    band = TILE_SETS["4x3"].band([word("DOOR"), word("STOP")], "dark")
    assert ["".join(char[0] for char in row) for row in band][::2] == ["Door", "Stop"]
    colours = palette("dark")
    assert band[1][1] == ("▄", colours["O"], colours["K"])


def test_the_smallest_tiles_are_pure_ascii():
    assert all(glyph.isascii() for glyph in sheet("glyphs")["ascii"])
    assert all(TILE_SETS["ascii"].chars(look, "dark")[0][0][0].isascii() for look in LOOKS)


@pytest.mark.parametrize(
    ("room", "tiles"),
    [((80, 21), "6x6"), ((120, 37), "8x8"), ((160, 45), "12x12"), ((200, 57), "16x16")],
)
def test_a_level_of_the_campaign_s_size_fills_the_window(room, tiles):
    assert largest_fit((11, 7), room).name == tiles


@pytest.mark.parametrize(
    ("cells", "tiles"),
    [
        ((15, 9), "5x4"),
        ((20, 10), "4x4"),
        ((20, 14), "4x3"),
        ((21, 14), "text"),
        ((20, 15), "text"),
    ],
)
def test_a_board_of_up_to_20_by_14_is_in_pictures_in_a_standard_terminal(cells, tiles):
    assert largest_fit(cells, (80, 21)).name == tiles
