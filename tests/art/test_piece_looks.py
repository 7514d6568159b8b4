import pytest

from rodents_tui.art.motion import frames_of
from rodents_tui.art.painting import paint
from rodents_tui.art.samples import word
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import SIDES, palette
from rodents_tui.core import LEGEND, Box, Entity, Game, Level
from rodents_tui.core.words import WORDS
from rodents_tui.formats import load
from tests.art.looking import cells_with, chars, letters, lines, scene_of
from tests.art.terminals import TERMINALS, as_shown, contrast

WORD_ROOM = "ME IS YOU . DOOR", "P WALL IS STOP .", "# D K+u B+o F"


@pytest.mark.parametrize("side", SIDES)
def test_a_word_is_spelled_out_at_every_size_of_sprite(side):
    scene = scene_of(" ".join(sorted(WORDS)))
    written = [letters(scene, x, 0, f"{side}x{side}") for x in range(len(WORDS))]
    assert written == sorted(WORDS)


def test_text_tiles_have_short_forms():
    assert lines(scene_of(*WORD_ROOM), "text")[0] == "MeisYO· Do"
    assert lines(scene_of(*WORD_ROOM))[0] == "m=Y.d"


@pytest.mark.parametrize(("theme", "system"), TERMINALS)
@pytest.mark.parametrize("text", ["DOOR", "IS", "STOP"])
def test_an_idle_word_is_dimmer_than_a_lit_one_and_can_still_be_read(text, theme, system):
    def legibility(is_lit):
        (label,) = paint(word(text, is_lit=is_lit), 6, theme).labels
        return contrast(as_shown(label.ink, system), as_shown(label.paper, system))

    assert legibility(True) > legibility(False) > 4.5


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
    assert letters(scene, 1, 0) == "^"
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
