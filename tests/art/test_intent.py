import pytest

from rodents_tui.art import intent
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.marks import INTRODUCED, SELECTED, death_marks, hint_mark
from rodents_tui.art.painting import paint
from rodents_tui.art.samples import stacked
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import SIDES, drawing, palette
from rodents_tui.core import Compacted, Direction, Game, Moved, Pellet, Player, Position, Unlocked
from rodents_tui.formats import load, parse_moves
from tests.art.looking import cells_with, letters, lines, scene_of
from tests.core.rooms import game_of


def ghosts(scene):
    return {
        cell
        for cell, look in scene.cells.items()
        for sprite in look.sprites
        if sprite.name == "ghost" or (sprite.kind and not sprite.is_piece)
    }


@pytest.mark.parametrize("number", range(10, 49, 6))
def test_ghosts_are_where_pieces_go_if_you_wait(number):
    game = Game(load("campaign").levels[number - 1])
    for move in parse_moves(game.level.solution):
        shown = ghosts(Scene.of_game(game, marks=True))
        events = game.play("w")
        game.take_back()
        reached = {
            each.position for each in events if isinstance(each, Moved | Compacted | Unlocked)
        }
        assert shown <= reached - {game.player.position}
        assert bool(shown) == bool(reached - {game.player.position})
        game.play(move)


def test_the_arrow_is_the_step_and_not_the_bearing():
    scene = scene_of("H..", ".#.", "...", "..P")
    assert ghosts(scene) == {(0, 1)}
    assert letters(scene, 0, 1) == "↓"


def test_what_a_hunter_would_push_has_a_ghost_too():
    assert ghosts(scene_of("HBK...P")) == {(1, 0), (2, 0), (3, 0)}


def test_a_hunter_with_no_step_is_stuck_and_a_vole_at_rest_is_not():
    scene = scene_of("H#P...V")
    assert cells_with(scene, "hunter:stuck") == {(0, 0)}
    assert cells_with(scene, "vole") == {(6, 0)}


def test_dots_lead_to_the_nearest_pellet_only():
    scene = scene_of("*......H....*", "######P######")
    assert lines(scene)[0] == "*......H+'''*"
    assert cells_with(scene, "corners") == {(12, 0)}


def test_fatal_steps_are_marked():
    assert lines(scene_of("...", ".P.", "...", "..H")) == ["...", ".P.", ".!.", "..H"]
    assert letters(scene_of("PH."), 0, 0) == "!"


def test_a_vole_s_range_is_the_square_around_it():
    scene = scene_of(".......", "...V...", ".......", ".......", "P......")
    assert cells_with(scene, "floor:fright") == {(x, y) for x in range(1, 6) for y in range(4)}


def test_a_ready_compactor_says_how_long_it_will_cool():
    assert letters(scene_of("PBT", cooldown=7), 2, 0) == "7"


def test_a_diagonal_gap_is_a_hole_only_where_there_are_rodents():
    assert cells_with(scene_of("P#..", "#..H"), "hole:wall") == {(1, 0), (0, 1)}
    assert not cells_with(scene_of("P#..", "#..F"), "hole:wall")
    assert not cells_with(scene_of("P#..", "##.H"), "hole:wall")


def test_walls_that_words_rule_have_holes_while_they_block():
    room = "P # .", "# . H"
    assert cells_with(scene_of(*room, "WALL IS STOP"), "hole:wall") == {(1, 0), (0, 1)}
    assert not cells_with(scene_of(*room, "WALL IS WIN"), "hole:wall")


def test_with_marks_off_there_are_only_pieces():
    assert lines(scene_of("P#..*", "#.V.H", marks=False)) == ["P#..*", "#.V.H"]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    "mark",
    [intent.FATAL_HERE, intent.COVERED_TARGET, INTRODUCED, SELECTED]
    + [hint_mark(Position(0, 0), way)[1] for way in (None, Direction.UP)],
)
def test_no_mark_covers_the_player(side, mark):
    look = Look((Sprite("floor", Depth.GROUND),)).under(stacked(Player(), Pellet(), Pellet()))
    painting = paint(look.under(mark), side, "dark")
    written = set().union(*(label.characters for label in painting.labels))
    for y, row in enumerate(drawing("player", side)):
        for x, letter in enumerate(row):
            if letter != ".":
                assert painting.pixels[y][x] == palette("dark")[letter]
                assert (x, y // 2) not in written


def test_a_death_shows_where_the_killer_came_from():
    game = game_of("PH")
    events = game.play("w")
    scene = Scene.of_game(game)
    scene.add(death_marks(events))
    assert lines(scene) == ["X!"]
