import pytest
from hypothesis import given

from rodents_tui.core import Level, Pack, Player, Position
from rodents_tui.formats import FormatError
from rodents_tui.formats.lab import read_lab, write_lab
from rodents_tui.formats.loading import read_any
from tests.formats.strategies import maps

PLAIN = "@,0,W,B\nQ,P,C,F\nK,D,S,T\n"
ROWS = ("P.#B", "rbcF", "KDST")
TALL = "F,0\n" + "0,0\n" * 12


def rows_of(text, start=None):
    (level,) = read_any(text.encode(), start=start).pack.levels
    assert not level.errors()
    return level.rows


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower(),
        PLAIN.replace(",", ";"),
        PLAIN.replace(",", "\t"),
        PLAIN.replace(",", "  , "),
        PLAIN.replace("0", ""),
        PLAIN.replace("0", "0.0"),
        PLAIN.replace("0", "０"),
        PLAIN.replace("@", "'@"),
        PLAIN.replace("\n", ",,,\n"),
        '"' + PLAIN.replace(",", '", "').replace("\n", '"\n"')[:-1],
        f",,,\n\n{PLAIN},,,\n\n",
        f"sep=;\n{PLAIN.replace(',', ';')}",
        f"My map, the second, with, many, commas, in it\n,,,\n{PLAIN}",
    ],
)
def test_every_way_of_saving_a_sheet_reads_the_same(text):
    assert rows_of(text) == ROWS


def test_a_title_row_gives_the_title():
    assert read_lab(f"Lab 4,,,\n{PLAIN}").pack.levels[0].title == "Lab 4"
    assert read_lab(f"sep=,\n{PLAIN}").pack.levels[0].title == ""


def test_empty_and_missing_cells_within_the_map_are_floor():
    assert rows_of(",@\n\nW\n,,F,,\n") == (".P.", "...", "#..", "..F")


def test_the_start_is_the_flag_then_the_at_sign_then_the_usual_cell():
    def start_of(text, start=None):
        return Level(rows_of(text, start)).find(Player)

    marked = TALL.replace("F,0", "F,@")
    assert start_of(marked, Position(0, 1)) == [(0, 1)]
    assert start_of(marked) == [(1, 0)]
    assert start_of(TALL) == [(1, 12)]


@pytest.mark.parametrize(
    ("text", "start", "message"),
    [
        ("0,F", None, "1,12, is outside the 2 × 1 map; give one with --start X,Y or put @"),
        (TALL[:-2] + "W", None, "1,12, holds a wall, not floor; give one with --start"),
        ("0,F", Position(1, 0), "cannot start at 1,0: that cell holds a flag"),
        ("0,F", Position(0, 1), "cannot start at 0,1: that cell is outside"),
        ("@" + ",0" * 200, None, "line 1: .* the limit is 200 × 200"),
        ("@,F" + "\n" * 200 + "0", None, "line 201: .* the limit is 200 × 200"),
        ('@,F,0\n"' + "x" * 200_000, None, "line 2: not valid CSV"),
    ],
    ids=range(7),
)
def test_an_unreadable_map_says_why(text, start, message):
    with pytest.raises(FormatError, match=message):
        read_lab(text, start)


@pytest.mark.parametrize("text", ["0,X,F\n@,0,0", "0,X\n0,F"])
def test_an_unknown_token_is_named_with_its_cell(text):
    assert read_lab(text).pack.levels[0].errors()[0].startswith("unknown token 'X' at 1,0")


def test_a_first_row_with_a_slip_is_not_taken_for_a_title():
    assert "'WW' at 1,0" in read_lab("W,WW\n@,F").pack.levels[0].errors()[0]


@given(maps(".#BrbcFKDST", player="P"))
def test_a_map_survives_write_and_read(rows):
    pack = Pack((Level(rows),))
    assert read_any(write_lab(pack).encode(), ".csv").pack == pack


def test_a_map_with_the_usual_start_is_written_as_the_original_game_reads_it():
    assert write_lab(read_lab(TALL).pack) == TALL


def test_markdown_fences_are_neither_a_title_nor_a_row():
    (level,) = read_lab("```csv\n@,0,F\n```\n").pack.levels
    assert (level.title, level.rows, level.errors()) == ("", ("P.F",), [])
