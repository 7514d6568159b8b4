from pathlib import Path

import pytest

from rodents_tui.core import Level, Pack
from rodents_tui.formats import FormatError, load, problems
from rodents_tui.formats.sokoban.xsb import read_xsb, write_xsb

QUIRKS = Path(__file__).parent / "quirks"
HALL = ("######", "#P.Bo#", "######")
SHAFT = ("###", "#o#", "#B#", "#P#", "###")
NAMES = ["Hall", "Shaft"]

# Each of these files draws the same two rooms. Here is its title, and theirs.
TITLES = {
    "numbers-above.xsb": ("Small rooms", ["1", "2"]),
    "numbers-above-packed.xsb": ("Small rooms", ["1", "2"]),
    "numbers-below.xsb": ("Small rooms", ["1", "2"]),
    "numbers-below-spaced.xsb": ("Small rooms", ["1", "2"]),
    "numbers-below-packed.xsb": ("", ["1", "2"]),
    "numbers-with-hash.xsb": ("", ["#1 (2)", "#2"]),
    "number-and-quoted-name.xsb": ("", ["1 Hall", "Level 2: Shaft"]),
    "number-and-remark.xsb": ("", ["1", "2"]),
    "bare-names.txt": ("", NAMES),
    "names-like-moves.txt": ("", ["Rudd", "Dull"]),
    "names-with-colons.txt": ("", ["Part one: Hall", "Part two: Shaft"]),
    "name-with-byline.txt": ("", ["Hall"]),
    "no-titles.txt": ("Small rooms", ["", ""]),
    "title-above.sok": ("Small rooms", NAMES),
    "title-below.sok": ("Small rooms", NAMES),
    "title-below-spaced.sok": ("Small rooms", NAMES),
    "title-both-sides.sok": ("", NAMES),
    "title-only-in-header.sok": ("Small rooms", ["1", "2"]),
    "prose-header.txt": ("Small rooms", NAMES),
    "banner.txt": ("Small rooms", NAMES),
    "commented-boards.sok": ("", NAMES),
    "comment-block.sok": ("", NAMES),
    "comment-unended.sok": ("", NAMES),
    "rules.txt": ("", NAMES),
    "rules-only.txt": ("", ["", ""]),
    "remark-after-row.xsb": ("", ["Hall"]),
    "letters.sok": ("", NAMES),
    "run-length.sok": ("", NAMES),
    "tab-indent.txt": ("", NAMES),
    "mail-quoted.txt": ("", NAMES),
    "nul-between.txt": ("", NAMES),
    "control-in-title.txt": ("", NAMES),
    "solutions.sok": ("", NAMES),
    "absent-dtd.slc": ("Small rooms", NAMES),
    "loose-xml.slc": ("Café & bar", ["Hall"]),
}


@pytest.mark.parametrize("name", TITLES)
def test_a_quirk_changes_neither_boards_nor_titles(name):
    pack = load(QUIRKS / name)
    assert (pack.title, [level.title for level in pack.levels]) == TITLES[name]
    assert [level.rows for level in pack.levels] == [HALL, SHAFT][: len(pack.levels)]
    assert all(level.push_limit == 1 and not problems(level) for level in pack.levels)


@pytest.mark.parametrize("name", [*(name for name in TITLES if "title-" in name), "absent-dtd.slc"])
def test_a_level_has_its_own_author_or_else_the_collections(name):
    authors = [level.author for level in load(QUIRKS / name).levels]
    assert authors == (["", ""] if "both" in name else ["Nobody", "Somebody"])


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("outside-floor.sok", ("  ####", "###..#", "#pB.O#", "######")),
        ("empty-row.sok", ("  ##  ", "      ", *HALL)),
        ("box-as-wall.sok", (".OOO.", "#PBo#", "#####")),
    ],
)
def test_floor_is_nothing_where_it_is_outside_and_out_of_reach(name, rows):
    assert [level.rows for level in load(QUIRKS / name).levels] == [rows]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Hall\n\n#@$.#\nA short one", ("", "Hall")),
        ("Title: Hall\n\n#@$.#", ("", "Hall")),
        ("Title: Rooms\n\nHall\n\n#@$.#", ("Rooms", "Hall")),
        ("Title: Rooms\n\n#@$.#\nTitle: Hall", ("Rooms", "Hall")),
        ("; Rooms\n\n#@$.#\n; 1", ("Rooms", "1")),
    ],
)
def test_a_file_of_one_level_has_its_titles(text, titles):
    pack = read_xsb(text).pack
    assert (pack.title, pack.levels[0].title) == titles


def test_the_best_solution_is_kept():
    assert [level.solution for level in load(QUIRKS / "solutions.sok").levels] == ["l2r", "U"]
    assert load(QUIRKS / "starts-solved.sok").levels[0].solution == "RurrdL"


def test_solutions_may_stand_one_to_a_line():
    assert read_xsb("#.$@ #\n#    #\n\ndlluR\nL\n").pack.levels[0].solution == "L"


def test_a_broken_level_keeps_its_number():
    levels = load(QUIRKS / "broken.xsb").levels
    assert [level.title for level in levels] == list("123456")
    assert [problems(level)[:1] for level in levels] == [
        ["2 players (at 1,1 and 2,1): a level needs exactly one player"],
        ["fewer boxes (1) than pads (2)"],
        ["unknown character 'F' at 2,1"],
        ["the board's run-length code is broken: a '(' is never closed"],
        ["no player: a level needs exactly one"],
        [],
    ]


@pytest.mark.parametrize("board", ["#@$.197#", "#@$.#" + "|#" * 200, "999(999#)"], ids=range(3))
def test_an_oversized_map_spoils_only_its_own_level(board):
    large, small = read_xsb(f"{board}\n\n#@$.196#").pack.levels
    assert "the limit is 200 × 200" in large.errors()[0]
    assert (small.width, small.errors()) == (200, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("999(999(999#))", "level 1: .* limit of 16 MB"),
        ("#@$.#|199(200#|)\n\n" * 500, "level 4..: .* limit of 16 MB"),
        ("#@$.196#|199(#|)\n\n" * 500, "level 4..: .* limit of 16 MB"),
        ("#@$.#\n\n999999l\n\n" * 20, "level 17: .* limit of 16 MB"),
        ("(" * 21 + "#" + ")" * 21, "level 1: groups nest too deep: the limit is 20"),
        ("#@$.#\n\n" * 20_001, "too many levels: the limit is 20,000"),
    ],
    ids=["one bomb", "many maps", "padding", "many solutions", "depth", "levels"],
)
def test_a_refusal_names_the_limit(text, message):
    with pytest.raises(FormatError, match=message):
        read_xsb(text)


def test_an_open_room_is_written_with_a_wall_and_its_solution_in_lurd():
    level = Level(("P.Bo",), "Hall", "Somebody", solution="l2r")
    assert write_xsb(Pack((level,), "Small rooms", "Nobody")) == (
        "Collection: Small rooms\nAuthor: Nobody\n\n"
        "Hall\n\n######\n#@ $.#\n######\nTitle: Hall\nAuthor: Somebody\n\nSolution 2/1\nrR\n"
    )
