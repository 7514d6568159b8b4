"""Pieces and walls stand out from every scenery's floor, in every theme and terminal."""

import pytest

from rodents_tui.art.sheets import drawing, palette, sceneries, sheet
from tests.art.looking import PIXEL_TILE_SETS
from tests.art.terminals import TERMINALS, THEMES, as_shown, contrast

GRAPHICS = 3
"""The ratio that WCAG asks of a picture that carries meaning."""
NAMES = list(sheet("8x8"))
PIECES = NAMES[: NAMES.index("wall:open")]


def is_grey(colour):
    return len(set(bytes.fromhex(colour[1:]))) == 1


def colours_shown(theme, system, scenery):
    return {letter: as_shown(rgb, system) for letter, rgb in palette(theme, scenery).items()}


@pytest.mark.parametrize(("theme", "system"), TERMINALS)
def test_a_fifth_of_every_piece_stands_out_from_every_floor(theme, system):
    faint = set()
    for scenery in sceneries():
        shown = colours_shown(theme, system, scenery)
        for floor in "fg":
            clear = {ink for ink in shown if contrast(shown[ink], shown[floor]) >= GRAPHICS}
            for name in PIECES:
                for tiles in PIXEL_TILE_SETS:
                    rows = drawing(name, tiles.width, height=round(2 * tiles.pitch))
                    pixels = "".join(rows).replace(".", "")
                    if sum(letter in clear for letter in pixels) < len(pixels) / 5:
                        faint.add((name, tiles.name))
    assert faint == set()


@pytest.mark.parametrize(("theme", "system"), TERMINALS)
def test_walls_differ_from_the_floor_more_than_floor_tiles_do_from_each_other(theme, system):
    for scenery in sceneries():
        shown = colours_shown(theme, system, scenery)
        apart = min(contrast(shown["m"], shown[floor]) for floor in "fg")
        assert apart > max(contrast(shown["f"], shown["g"]), 1.5), scenery
        assert min(contrast(shown["n"], shown[floor]) for floor in "fg") > 1.3, scenery


@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme.endswith("-256")])
def test_a_terminal_of_256_colours_changes_no_hue_of_its_palette(theme):
    for scenery in sceneries():
        for chosen in palette(theme, scenery).values():
            shown = as_shown(chosen, "256")
            # Rich sends a pale grey one step off.
            assert shown == chosen or (is_grey(chosen) and contrast(shown, chosen) < 1.2)


def test_no_two_sceneries_share_their_walls():
    walls = {palette("dark", name)["m"] for name in sceneries()}
    assert len(walls) == len(sceneries())


@pytest.mark.parametrize("name", ["", "ballroom", "../colours"])
def test_an_unknown_scenery_is_the_plain_one(name):
    assert palette("dark", name) == palette("dark", "plain")
    assert drawing("wall:face", 8, name) == drawing("wall:face", 8, "plain")
