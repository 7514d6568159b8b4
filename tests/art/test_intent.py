import pytest

from rodents_tui.art import intent
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.marks import INTRODUCED, SELECTED, death_marks, hint_mark
from rodents_tui.art.painting import paint
from rodents_tui.art.samples import stacked
from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import SIDES, drawing, glyph, palette
from rodents_tui.core import Compacted, Direction, Game, Moved, Pellet, Player, Position, Unlocked
from rodents_tui.formats import load, parse_moves
from tests.art.looking import cells_with, letters, lines, scene_of
from tests.core.rooms import game_of


def arrows(scene):
    """Return the cells that something is shown to be coming into."""
    incoming = {intent.arrow(way).badges[0] for way in Direction}
    return {
        cell
        for cell, look in scene.cells.items()
        if incoming & set(look.badges) or any(s.name.startswith("step:") for s in look.sprites)
    }


@pytest.mark.parametrize("number", range(10, 49, 6))
def test_arrows_are_where_pieces_go_if_you_wait(number):
    game = Game(load("campaign").levels[number - 1])
    for move in parse_moves(game.level.solution):
        shown = arrows(Scene.of_game(game, marks=True))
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
    assert arrows(scene) == {(0, 1)}
    assert cells_with(scene, "step:down") == {(0, 1)}
    assert [letters(scene, 0, 1, tiles) for tiles in ("6x6", "5x4", "4x3", "text")] == ["↓"] * 4


@pytest.mark.parametrize("number", [20, 40, 55, 63, 80, 100])
def test_no_mark_is_a_picture_of_a_piece(number):
    game = Game(load("campaign").levels[number - 1])
    for move in parse_moves(game.level.solution):
        looks = Scene.of_game(game, marks=True).cells.values()
        marks = [sprite for look in looks for sprite in look.sprites if not sprite.is_piece]
        assert {glyph(mark.name).legend for mark in marks} <= {"-"}
        assert not any(mark.icon or mark.rows for mark in marks)
        game.play(move)


def test_a_wanderer_s_reach_is_bold_only_where_you_could_be():
    scene = scene_of("....", ".R..", "..P.", "....")
    assert cells_with(scene, "floor:danger") == {(2, 1), (1, 2)}
    assert cells_with(scene, "glow") == {(2, 2)}
    assert cells_with(scene, "floor:risk") == {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}


def test_two_rodents_that_come_into_one_cell_have_an_arrow_each_at_its_edges():
    scene = scene_of("HH", "..", "#.", "#P")
    assert not cells_with(scene, "step:down")
    assert sorted(letters(scene, 1, 1)) == sorted("↓↘")


def test_what_a_hunter_would_push_has_an_arrow_too():
    assert arrows(scene_of("HBK...P")) == {(1, 0), (2, 0), (3, 0)}


def test_a_hunter_with_no_step_is_stuck_and_a_vole_at_rest_is_not():
    scene = scene_of("H#P...V")
    assert cells_with(scene, "hunter:stuck") == {(0, 0)}
    assert cells_with(scene, "vole") == {(6, 0)}
    assert [letters(scene, 0, 0, tiles) for tiles in ("6x6", "4x4", "text")] == ["stuck", "×", "H×"]


def test_dots_lead_to_the_nearest_pellet_only():
    scene = scene_of("*......H....*", "######P######")
    assert lines(scene)[0] == "*......H+'''*"
    assert cells_with(scene, "corners") == {(12, 0)}


def colours_of(scene, name):
    return {
        (cell, sprite.tint)
        for cell, look in scene.cells.items()
        for sprite in look.sprites
        if sprite.name == name
    }


def test_a_trail_leads_to_the_nearest_loved_piece_which_has_a_heart():
    scene = scene_of("RAT LOVES BOX . . . . . P", "H . . . B . . . B")
    assert colours_of(scene, "dot") == {((2, 1), "p"), ((3, 1), "p")}
    assert colours_of(scene, "corners") == {((4, 1), "p")}
    assert all("♥" in letters(scene, 4, 1, tiles) for tiles in ("8x8", "5x4", "4x3", "text"))


def test_what_is_feared_is_marked_only_while_it_is_near_enough_to_frighten():
    rows = "RAT FEARS BOX . . . P", "B . H . . . ."
    scene = scene_of(*rows)
    assert colours_of(scene, "corners") == {((0, 1), "q")}
    assert colours_of(scene, "dot") == {((1, 1), "q")}
    assert letters(scene, 0, 1) == "scary"
    assert not cells_with(scene_of(*rows, moves="w"), "corners")


def test_you_are_marked_when_feared_by_name_but_not_by_a_vole():
    assert cells_with(scene_of("RAT FEARS ME IS YOU", "P . H . ."), "corners") == {(0, 1)}
    assert not cells_with(scene_of("P.V.."), "corners")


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
    assert not cells_with(scene_of("_ # P", "# . H", "WALL IS STOP"), "hole:wall")


def test_with_marks_off_there_are_only_pieces():
    assert lines(scene_of("P#..*", "#.V.H", marks=False)) == ["P#..*", "#.V.H"]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    "mark",
    [intent.FATAL_HERE, INTRODUCED, SELECTED]
    + [intent.target(motive, is_covered=True, is_you=True) for motive in intent.Motive]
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
