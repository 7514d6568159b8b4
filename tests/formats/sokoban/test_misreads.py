"""Text that is easily misread: it is read as it was meant, or else the level is called broken."""

import pytest

from rodents_tui.formats import FormatError, load, problems
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.sokoban.xsb import read_xsb
from tests.formats.strategies import FAULTS

ROOM = "#####\n#@$.#\n#####\n"
HALL = "######\n#@ $.#\n######\n"
ROOM_ROWS = ("#####", "#PBo#", "#####")


def levels_in(text):
    return read_any(text.encode()).pack.levels


def titles_in(text):
    return [level.title for level in levels_in(text)]


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("letter-titles.xsb", ["C", "D", "E"]),
        ("titles.sok", ["Time: the enemy", "Resolution", "Ruud", "dull", "???", "Part 2: Home"]),
        ("rooms.md", ["Porch", "Hall", "Attic"]),
        ("snapshot-notes.sok", ["First", "Second"]),
        ("reverse.sok", ["", "", ""]),
        ("wall-W.sok", ["One"]),
    ],
)
def test_each_level_has_its_own_title(name, titles):
    levels = load(FAULTS / name).levels
    assert [level.title for level in levels] == titles
    assert not any(map(problems, levels))


@pytest.mark.parametrize(
    "name", ["D", "R", "LL", "r1", "+.", "?!?!", "dud", "Note: to self", "WW2"]
)
@pytest.mark.parametrize("layout", ["; {}\n{}\n", "; {}\n\n{}\n"])
def test_a_name_may_look_like_something_else(name, layout):
    text = "".join(layout.format(title, ROOM) for title in ("A", name, "Z"))
    assert titles_in(text) == ["A", name, "Z"]


def test_names_below_their_boards_may_look_like_moves():
    assert titles_in(f"{ROOM}; C\n\n{ROOM}; D\n\n{ROOM}; r1\n") == ["C", "D", "r1"]


@pytest.mark.parametrize(
    "game",
    [
        "Tomo\nR",
        "Tomo\n\nR",
        "Backwards\n[]L",
        "Both\n{r}R",
        "R\nTitle: Mine\nAuthor: Bob",
        "Solution\nR\n\nAuthor: Bob",
        "Solution\nR\nFound by Bob\non a Monday",
        "lll",
    ],
)
def test_a_saved_game_gives_no_level_a_title_or_an_author(game):
    levels = levels_in(f"{ROOM}\n{game}\n\n{ROOM}\n{game}\n")
    assert [(level.title, level.author) for level in levels] == [("", "")] * 2


def test_a_solution_among_the_notes_does_not_end_them():
    (level,) = levels_in(f"{ROOM}Solution: R\nTitle: Mine\nAuthor: Ann\n")
    assert (level.title, level.author, level.solution) == ("Mine", "Ann", "R")


def test_the_notes_on_a_solution_are_not_the_levels():
    assert {level.author for level in load(FAULTS / "snapshot-notes.sok").levels} == {"Ann"}


@pytest.mark.parametrize(
    "text",
    [
        (FAULTS / "numbered-rows.txt").read_text(encoding="utf-8"),
        "1 #####\n2 #@$.#\n3 #####",
        "0: #####\n1: #@$.#\n2: #####",
        "3|#####\n2|#@$.#\n1|#####",
        " 9 #####\n10 #@$.#\n11 #####",
        "01#####\n02#@$.#\n03#####",
        "##### 1\n#@$.# 2\n##### 3",
        "#####\n#@$.#   push it\n#####",
        "#####   Level one\n#@$.#\n#####",
        "#####\n#@$.# // easy\n#####",
        "WWWWW\nW@$.W\nWWWWW",
        "#####\nW@$.W\n#####",
        "5W|Wpb.W|5W",
        "|#####|\n|#@$.#|\n|#####|",
        "5#\n|#@$.#\n|5#",
        "~~~\n#####\n#@$.#\n#####\n~~~",
    ],
)
def test_what_stands_around_a_board_is_not_part_of_it(text):
    (level,) = levels_in(text)
    assert (level.rows, problems(level)) == (ROOM_ROWS, [])


@pytest.mark.parametrize(
    ("board", "problem"),
    [
        ("#######\n#& B .#\n#######", "unknown character '&' at 1,1"),
        ("#######\n#M o x#\n#######", "unknown character 'M' at 1,1"),
        ("#####\n#Ao.#\n#####", "unknown character 'A' at 1,1"),
        ("######\n#@\t$.#\n######", "a tab inside a row"),
        ("XXXXX\nX@$.X\nXXXXX", "unknown character 'X' at 0,0"),
        ("█████\n█@$.█\n█████", "unknown character '█' at 0,0"),
        ("2|#####\n4|#@$.#\n9|#####", "a number that is not a count"),
        ("#####\n#@$.# 2\n#####", "a number that is not a count"),
        ("#####\n#@$.#\n#3 ##\n#   #\n###", "its digits may not be counts"),
        ("##### Hall\n#@$.#\n#####", "beside it may be a row of it"),
        ("#####\n\n#@$.#\n\n#####", "beside it may be a row of it"),
        ("#####\n#@$.#\n#   #\n\n#   #\n#####", "beside it may be a row of it"),
    ],
)
def test_a_board_in_doubt_keeps_its_number_and_is_never_called_ok(board, problem):
    first, middle, last = levels_in(f"{ROOM}\n\n; 2\n\n{board}\n\n; 3\n\n{HALL}")
    assert problem in problems(middle)[0]
    assert problems(first) == problems(last) == []


def test_a_level_in_another_dialect_is_called_broken():
    levels = load(FAULTS / "dropped-level.xsb").levels
    assert [(level.title, bool(level.errors())) for level in levels] == [
        ("1", False),
        ("2", True),
        ("3", False),
    ]
    assert "'&'" in load(FAULTS / "ampersand-dialect.txt").levels[0].errors()[0]


@pytest.mark.parametrize("words", ["SMALL ROOMS", "No. 1", "By JS", "A"])
def test_a_banner_is_not_a_board(words):
    lid = "#" * (len(words) + 4)
    assert len(levels_in(f"{lid}\n# {words} #\n{lid}\n\n{ROOM}")) == 1


def test_pieces_outside_the_walls_are_kept():
    assert levels_in(f" * .\n{ROOM}  $\n")[0].rows == (" O o ", *ROOM_ROWS, "  B  ")


@pytest.mark.parametrize(
    ("encoding", "title"),
    [("cp1251", "Первый склад"), ("gbk", "第一关"), ("shift-jis", "小さな部屋")],
)
def test_an_encoding_can_be_named(encoding, title):
    assert load(FAULTS / f"title-{encoding}.xsb", encoding=encoding).levels[0].title == title


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("utf-8", "line 4 is not in the encoding"), ("klingon", "unknown"), ("zlib", "unknown")],
)
def test_a_wrong_encoding_is_refused(encoding, message):
    with pytest.raises(FormatError, match=message):
        load(FAULTS / "title-gbk.xsb", encoding=encoding)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("   ABCDE\n  +-----\n 1|#####\n 2|#@$.#\n 3|#####", [""]),
        ("Hall\n  01234\n0 #####\n1 #@$.#\n2 #####\n  01234", ["Hall"]),
        ("abcde\n#####\n#@$.#\n#####\nabcde\n\nabcde\n#####\n#.$@#\n#####", ["", ""]),
        ("ABC\n#####\n#@$.#\n#####", ["ABC"]),
        ("1234\n#####\n#@$.#\n#####", ["1234"]),
    ],
)
def test_the_names_of_columns_are_no_title(text, titles):
    pack = read_xsb(text).pack
    assert ([level.title for level in pack.levels], pack.title) == (titles, "")
