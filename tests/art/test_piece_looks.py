import pytest

from rodents_tui.art.motion import frames_of
from rodents_tui.art.painting import paint
from rodents_tui.art.piece_looks import plain_sprite, word_sprite
from rodents_tui.art.samples import stacked, word
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import SIDES, drawing, glyph, palette, sheet
from rodents_tui.core import LEGEND, Box, Direction, Entity, Game, Level, Player, Wanderer
from rodents_tui.core.words import NOUNS, WORDS
from rodents_tui.formats import load
from tests.art.looking import PIXEL_TILE_SETS, cells_with, chars, letters, lines, scene_of
from tests.art.terminals import TERMINALS, as_shown, contrast

WORD_ROOM = "ME IS YOU . DOOR", "P WALL IS STOP .", "# D K+u B+o F"


@pytest.mark.parametrize("text", sorted(WORDS))
def test_every_word_has_every_part_of_its_look(text):
    sprite = word_sprite(text)
    assert sprite.name in sheet("glyphs")["name"], "it needs a row in glyphs.txt"
    assert sprite.icon in sheet("icons") or drawing(sprite.icon, 6), "it needs one in icons.txt"
    assert set(text) <= set(sheet("font"))
    scene = scene_of(f"{text} P")
    for tiles in PIXEL_TILE_SETS:
        assert letters(scene, 0, 0, tiles.name).upper() == text[: tiles.width]


@pytest.mark.parametrize("noun", NOUNS)
def test_every_noun_s_piece_is_drawn_and_named_at_every_size(noun):
    sprite = plain_sprite(NOUNS[noun]())
    assert glyph(sprite.name).legend != "-", "it needs a row in glyphs.txt"
    for tiles in PIXEL_TILE_SETS:
        assert drawing(sprite.name, tiles.width, height=round(2 * tiles.pitch)), tiles.name


@pytest.mark.parametrize(
    ("tiles", "line"),
    [("6x6", "FLEE HUNT RUG"), ("5x4", "FLEE HUNT RUG"), ("4x4", "FleeHuntRug")],
)
def test_neighbouring_words_can_be_told_apart(tiles, line):
    scene = scene_of("FLEE HUNT RUG P")
    rows = zip(*(chars(scene, x, 0, tiles) for x in range(3)), strict=True)
    texts = ["".join(char[0] for tile in row for char in tile) for row in rows]
    assert line in [" ".join(text.replace("▄", " ").split()) for text in texts]


def test_text_tiles_have_short_forms():
    assert lines(scene_of(*WORD_ROOM), "text")[0] == "MeisYO· Do"
    assert lines(scene_of(*WORD_ROOM))[0] == "m=Y.d"


@pytest.mark.parametrize(("theme", "system"), TERMINALS)
@pytest.mark.parametrize("text", ["DOOR", "IS", "STOP"])
def test_an_unlit_word_is_as_legible_as_a_lit_one_but_on_a_dark_tile(text, theme, system):
    (lit,) = paint(word(text), 6, theme).labels
    (unlit,) = paint(word(text, is_lit=False), 6, theme).labels
    assert (unlit.ink, unlit.paper) == (lit.paper, lit.ink)
    assert contrast(as_shown(unlit.ink, system), as_shown(unlit.paper, system)) > 6


def test_rodents_that_share_a_cell_are_drawn_as_one_with_their_number():
    left, right = Wanderer(), Wanderer()
    left.facing = Direction.LEFT
    pair, one = (paint(stacked(*each), 8, "dark") for each in ([right, left], [right]))
    assert pair.pixels == one.pixels
    assert [label.text for label in pair.labels] == ["×2"]


def test_a_rodent_under_you_shows():
    assert [label.text for label in paint(stacked(Player(), Wanderer()), 8, "dark").labels] == ["R"]


def test_only_the_words_of_a_sentence_are_lit():
    scene = scene_of(*WORD_ROOM)
    assert scene.cells[0, 0] == word("ME")
    assert scene.cells[4, 0] == word("DOOR", is_lit=False)


def test_what_no_longer_blocks_looks_it():
    assert cells_with(scene_of(*WORD_ROOM), "door:open") == {(1, 2)}
    rows = "P . . #", "WALL IS STOP .", ". . . ."
    assert not cells_with(scene_of(*rows), "wall:open")
    assert cells_with(scene_of(*rows, moves="d"), "wall:open") == {(3, 0)}


def test_whatever_is_you_is_marked_and_a_player_who_is_not_is_idle():
    scene = scene_of("BOX IS YOU ME", "B . P K")
    assert lines(scene, "text")[1] == "[@· & o¬"
    assert chars(scene, 0, 1) != chars(scene_of("BOX IS PUSH ME", "B . P K"), 0, 1)


def test_walls_that_move_slide_and_leave_floor():
    game = Game(Level.from_grid("WALL IS YOU\n# . ."))
    before = Scene.of_game(game)
    events = game.play("r")
    after = Scene.of_game(game)
    assert lines(after)[1] == ".P."
    assert cells_with(next(frames_of(before, after, events)).scene, "wall:face") == {(0, 1), (1, 1)}


def test_what_is_stacked_can_be_seen():
    scene = scene_of("P B+f IS+WIN BOX+o")
    assert [letters(scene, 1, 0, tiles) for tiles in ("6x6", "4x4", "4x3")] == ["fire", "fire", "^"]
    assert all(text in letters(scene, 2, 0) for text in ("IS", "WIN"))
    assert cells_with(scene, "pad") == {(3, 0)}


@pytest.mark.parametrize(
    "level",
    [
        *load("campaign").levels[::8],
        Level((), grid=WORD_ROOM),
        Level(("PTO.F",), start_cooldowns=(4,)),
    ],
)
def test_a_level_looks_as_its_game_starts(level):
    assert lines(Scene.of_level(level), "text") == lines(Scene.of_game(Game(level)), "text")


def test_a_broken_level_can_still_be_drawn():
    assert lines(Scene.of_level(Level(("PP_+§", "oF")))) == ["PP???", "of   "]
    assert lines(Scene.of_level(Level.from_grid("NOPE IS _ +"))) == ["?= ?"]


class Gate(Entity):
    symbol = "G"
    name = "gate"
    fixed = True
    sprite = ("ye", "r.")


class Barrel(Box):
    symbol = "Q"


class HeavyBox(Box):
    name = "heavy box"


OUTSIDERS = {**LEGEND, "G": (Gate,), "Q": (Barrel,), "B": (HeavyBox,)}


@pytest.mark.parametrize("side", SIDES)
def test_a_piece_from_another_package_is_drawn_by_its_own_sprite(side):
    pixels = paint(scene_of("PG", legend=OUTSIDERS).look_at(1, 0), side, "dark").pixels
    assert [pixels[0][0], pixels[0][-1], pixels[-1][0]] == [palette("dark")[c] for c in "yer"]


def test_or_else_by_its_letter_unless_it_stands_in_for_its_parent():
    scene = scene_of("PGQB", legend=OUTSIDERS)
    assert lines(scene) == ["PGQB"]
    assert letters(scene, 2, 0) == "Q"
    assert cells_with(scene, "box") == {(3, 0)}


def test_a_box_stops_looking_passable_when_a_verb_sets_it_roaming():
    game = Game(Level((), grid=("P BOX . LOVES KEY", ". . . . B")))
    names = []
    for moves in ("", "r"):
        game.play_all(moves)
        (box,) = game.board.find(Box)
        names.append(Scene.of_game(game).cells[box.position].sprites[0].name)
    assert names == ["box:open", "box"]


def test_a_rodent_that_wins_the_level_is_drawn_over_the_player():
    scene = scene_of("P H .", "RAT IS WIN", moves="r")
    assert [sprite.name for sprite in scene.look_at(1, 0).sprites[-2:]] == ["player", "hunter"]
