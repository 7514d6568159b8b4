"""Shape, not only colour, must tell pieces and states apart."""

from itertools import combinations

import pytest
from textual.color import Color

from rodents_tui.art import marks
from rodents_tui.art.effects import effects_of
from rodents_tui.art.look import Look, Sprite
from rodents_tui.art.pieces import Situation, look_of
from rodents_tui.art.sheets import palette, sheet
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Direction,
    Door,
    Flag,
    Hunter,
    Key,
    Pad,
    Pellet,
    Player,
    Position,
    RedBox,
    Switch,
    TrashCompactor,
    Wanderer,
)
from tests.core.rooms import game_of

ON, SHUT = Situation(switch_on=True), Situation(flag_open=False)
PLAIN = [Player, Hunter, Wanderer, Pellet, Box, RedBox, BlueBox, Key, Door, Coin, Flag, Pad]
LOOKS = [
    *(look_of([kind()], Situation()) for kind in [*PLAIN, Switch, TrashCompactor]),
    *(look_of([kind()], ON) for kind in (RedBox, BlueBox)),
    *(look_of([top(), under()], ON) for top in (Box, Player) for under in (Pad, Pellet)),
    look_of([Flag()], SHUT),
    look_of([Switch(on=True)], ON),
    look_of([TrashCompactor(cooldown=3)], ON),
    look_of([Wanderer(), Wanderer()], ON),
    look_of([Player(alive=False), Hunter()], ON),
]


def shape(look, tiles, colours):
    """Return a tile with its hues gone: only text, and which pixels are lighter than which."""

    def light(letter):
        return Color.parse(palette(colours)[letter]).brightness

    chars = [c for row in tiles.chars(Look((Sprite("floor"),)).under(look)) for c in row]
    if tiles.height == 1:
        return [text for text, _, _ in chars]
    pixels = [light(letter) for _, *letters in chars for letter in letters]
    middle = (min(pixels) + max(pixels)) / 2
    return [text for text, _, _ in chars], [pixel > middle for pixel in pixels]


@pytest.mark.parametrize("colours", ["dark", "light", "high-contrast", "basic"])
@pytest.mark.parametrize("tiles", TILE_SETS)
def test_no_two_looks_have_one_shape(tiles, colours):
    for one, other in combinations(LOOKS, 2):
        assert shape(one, TILE_SETS[tiles], colours) != shape(other, TILE_SETS[tiles], colours), (
            one,
            other,
        )


@pytest.mark.parametrize("side", [8, 6, 4])
def test_every_size_has_every_sprite(side):
    sprites = sheet(f"{side}x{side}")
    assert set(sprites) == set(sheet("glyphs")["name"])
    for rows in sprites.values():
        assert [len(row) for row in rows] == [side] * side
        assert set("".join(rows)) <= {*palette("dark"), ".", "x"}


def test_the_smallest_tiles_are_pure_ascii():
    assert all(TILE_SETS["ascii"].chars(look)[0][0][0].isascii() for look in LOOKS)


def test_a_hunter_s_target_and_the_fatal_steps_are_marked():
    assert dict(marks.hunt_marks(game_of(".P.H"))) == {
        Position(1, 0): marks.TARGET,
        Position(2, 0): marks.FATAL_STEP,
        Position(3, 0): marks.heading(Direction.LEFT),
    }


@pytest.mark.parametrize(
    ("row", "move"), [("PF*H", "w"), ("PKDF", "r"), ("PBTF", "r"), ("PH", "w"), ("PF", "r")]
)
def test_an_eviction_a_door_a_crush_a_death_and_a_win_have_effects(row, move):
    game = game_of(row)
    assert list(effects_of(game.play(move), game))


def test_an_ordinary_step_has_none():
    game = game_of("PB.F")
    assert list(effects_of(game.play("r"), game)) == []
