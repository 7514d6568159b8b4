import pytest

from rodents_tui.core import Direction, Level, Position
from rodents_tui.editor.drawing import (
    CellRange,
    lay_cells,
    move,
    move_block,
    name_of,
    paint,
    rectangle,
    resize,
    stretch,
    symbol_at,
)
from rodents_tui.editor.files import copy_of
from rodents_tui.editor.tools import Tool, Tools

ROOM = Level(("####", "#PB#", "#.F#", "####"))


@pytest.mark.parametrize(
    ("before", "symbol", "after"),
    [
        ("..", "#", "#."),
        (".P", "P", "P."),
        (".p", "P", "Po"),
        ("o.", "B", "O."),
        ("B.", "o", "O."),
        ("P.", "o", "p."),
        ("o.", "K", "K."),
        ("O.", ".", ".."),
        ("?.", "c", "c."),
    ],
)
def test_painting_keeps_one_player_and_combines_with_pads(before, symbol, after):
    assert paint(Level((before,)), [Position(0, 0)], symbol).rows == (after,)


def test_a_rectangle_of_players_is_one_player_at_its_far_corner():
    cells = rectangle(Position(1, 1), Position(0, 0), filled=True)
    assert paint(Level(("..", "..")), cells, "P").rows == ("P.", "..")


def test_moving_takes_the_top_piece_and_leaves_its_pad():
    assert move(Level(("O.o",)), Position(0, 0), Position(2, 0)).rows == ("o.O",)


def test_compactors_keep_their_cooldowns_through_every_change():
    level = Level((".T.T",), start_cooldowns=(3, 5))
    assert paint(level, [Position(0, 0)], "T").start_cooldowns == (0, 3, 5)
    assert paint(level, [Position(1, 0)], ".").start_cooldowns == (5,)
    assert move(level, Position(3, 0), Position(0, 0)).start_cooldowns == (5, 3)
    assert stretch(level, Direction.LEFT, -2).start_cooldowns == (5,)
    assert stretch(level, Direction.UP, 1).start_cooldowns == (3, 5)
    assert stretch(level, Direction.RIGHT, -3).start_cooldowns == ()


@pytest.mark.parametrize(
    ("edge", "by", "rows"),
    [
        (Direction.RIGHT, 1, ("#####", "#PB.#", "#.F.#", "#####")),
        (Direction.LEFT, 1, ("#####", "#.PB#", "#..F#", "#####")),
        (Direction.UP, 1, ("####", "#..#", "#PB#", "#.F#", "####")),
        (Direction.DOWN, -1, ("####", "#PB#", "####")),
        (Direction.LEFT, -1, ("###", "#B#", "#F#", "###")),
    ],
)
def test_a_closed_room_stays_closed_as_its_size_changes(edge, by, rows):
    assert stretch(ROOM, edge, by).rows == rows


def test_an_open_edge_gains_floor_and_the_wall_can_be_cut():
    assert stretch(Level(("P#", "..")), Direction.RIGHT, 1).rows == ("P#.", "...")
    assert stretch(ROOM, Direction.UP, -1, keep_wall=False).rows == ROOM.rows[1:]


@pytest.mark.parametrize("level", [ROOM, Level(()), Level(("#" * 300,))])
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (13, 7), (200, 200)])
def test_any_map_can_be_given_any_legal_size(level, size):
    resized = resize(level, *size)
    assert (resized.width, resized.height) == size


def test_a_map_stops_at_the_limits():
    assert resize(ROOM, 0, 500).rows == ("#",) * 200


def stroke(tool, *cells):
    document = copy_of(Level(("....",) * 3))
    tools = Tools(document)
    tools.go_to(Position(*cells[0]))
    tools.press(tool)
    for cell in cells[1:]:
        tools.go_to(Position(*cell))
    return document, tools


@pytest.mark.parametrize(
    ("tool", "rows"),
    [
        (Tool.PEN, ("####", "...#", "..##")),
        (Tool.BLOCK, ("###.", "###.", "###.")),
        (Tool.FRAME, ("###.", "#.#.", "###.")),
    ],
)
def test_a_stroke_leaves_no_gap_and_is_one_undo(tool, rows):
    document, tools = stroke(tool, (0, 0), (3, 0), (3, 2), (2, 2))
    tools.release()
    assert document.level.rows == rows
    assert document.undo()
    assert not document.is_changed
    assert not document.undo()


def test_a_cancelled_stroke_leaves_nothing_to_undo_or_redo():
    document, tools = stroke(Tool.BLOCK, (0, 0), (2, 2))
    tools.cancel()
    assert (document.is_changed, document.undo(), document.redo()) == (False, False, False)


AT = [Position(x, 0) for x in range(4)]


def test_a_level_has_a_grid_for_as_long_as_it_has_a_word():
    plain = Level(("P.O ",))
    worded = paint(plain, [AT[1]], "WIN")
    assert worded.grid == ("P WIN O _",)
    assert paint(worded, [AT[1]], ".") == plain


def test_a_piece_may_go_on_top_and_be_carried_off_again():
    stacked = paint(Level(("P.O",)), [AT[2]], "IS", on_top=True)
    assert name_of(stacked, symbol_at(stacked, AT[2])) == "the word IS on box on pad"
    assert move(stacked, AT[2], AT[1]).grid == ("P IS O",)


@pytest.mark.parametrize(("before", "after"), [("P+F . IS", "F P IS"), ("P . ME", "P P ME")])
def test_there_is_one_player_until_the_word_me_is_there(before, after):
    assert paint(Level.from_grid(before), [AT[1]], "P").grid == (after,)


def test_a_grid_is_resized_with_its_words_and_cooldowns():
    level = Level.from_grid("# ME T #\n# IS _ #", start_cooldowns=(3,))
    assert stretch(level, Direction.LEFT, 1) == Level.from_grid(
        "# . ME T #\n# . IS _ #", start_cooldowns=(3,)
    )


def test_a_block_takes_its_cooldowns_along_even_onto_itself():
    level, area = Level(("TT..P",), start_cooldowns=(3, 5)), CellRange(0, 0, 1, 0)
    moved = move_block(level, area, area.shifted(1, 0), copy=False, on_top=False)
    assert (moved.rows, moved.start_cooldowns) == ((".TT.P",), (3, 5))
    copied = move_block(level, area, area.shifted(2, 0), copy=True, on_top=False)
    assert copied.start_cooldowns == (3, 5, 3, 5)


def test_a_block_on_top_leaves_what_lies_under_it():
    level, area = Level.from_grid("IS . F c P"), CellRange(0, 0, 1, 0)
    moved = move_block(level, area, area.shifted(2, 0), copy=False, on_top=True)
    assert moved.grid == (". . IS+F c P",)


def test_a_held_block_is_erased_where_it_came_from_and_that_is_one_undo():
    document, tools = stroke(Tool.SELECT, (0, 0), (1, 0))
    tools.release()
    document.edit(Level(("KDc.",)))
    tools.press(Tool.SELECT)
    tools.finish()
    tools.go_to(Position(2, 0))
    tools.erase()
    assert document.level.rows == ("K.c.",)
    assert document.undo() and document.level.rows == ("KDc.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [("B+", "No piece has"), ("%", "No piece has the map character '%'"), ("defeat", "is KILL")],
)
def test_a_typed_cell_that_is_unknown_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        lay_cells(Level(("P..",)), AT[1], text)


def test_typed_cells_may_be_pieces_stacks_floor_and_outside():
    assert lay_cells(Level(("####",)), AT[0], "p . _ c+win").grid == ("p . _ c+WIN",)


def test_a_compactor_keeps_its_cooldown_when_a_block_is_put_on_top_of_it():
    level, coin = Level(("PcT.F",), start_cooldowns=(5,)), CellRange(1, 0, 1, 0)
    covered = move_block(level, coin, coin.shifted(1, 0), copy=False, on_top=True)
    assert (covered.grid, covered.start_cooldowns) == (("P . c+T . F",), (5,))
