import subprocess
import sys

import pytest

from rodents_tui.art.painting import pixels_of
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import SIDES, drawing, palette
from rodents_tui.core import Level


def picture(*rows, side=16, zoom=1, **settings):
    return pixels_of(Scene.of_level(Level(rows, **settings)), side, zoom)


@pytest.mark.parametrize("side", SIDES)
def test_each_pixel_of_a_sprite_is_where_it_belongs(side):
    width, height, rgb = picture("P..", "..B", side=side, zoom=2)
    assert (width, height, len(rgb)) == (6 * side, 4 * side, 3 * width * height)
    for y, row in enumerate(drawing("box", side), side):
        for x, letter in enumerate(row, 2 * side):
            start = 3 * (2 * y * width + 2 * x)
            assert "#" + rgb[start : start + 3].hex() == palette("dark")[letter]


def test_every_number_on_a_badge_looks_different():
    assert len({picture("PT", start_cooldowns=(n,)) for n in range(20)}) == 20


def test_pictures_need_no_terminal_library():
    code = "import sys, rodents_tui.art.painting; sys.exit('rich' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
