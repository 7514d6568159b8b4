import json

import pytest

from rodents_tui.core import Level, Pack
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.checking import winning_moves
from rodents_tui.formats.keke import write_keke
from rodents_tui.formats.loading import read_any
from tests.third_party import LEVELS, needs_levels

LEVEL = {"id": "7", "name": None, "author": "Ann", "ascii": "B12_\nF13\nb f_", "solution": "sRSr"}
GRID = ("ME IS YOU _", "FLAG IS WIN _", "P . F _")


def read(*tables):
    return read_any(json.dumps({"levels": tables}).encode())


def test_a_level_is_a_word_level_with_no_nature():
    (level,) = read(LEVEL).pack.levels
    assert level == Level((), "7", "Ann", solution="wRwr", grid=GRID, nature=False)


def test_every_letter_has_its_piece_or_word():
    (level,) = read({"ascii": "bkfrwvlgsao\nBKFRWVLGSAO\n1234567890."}).pack.levels
    assert level.grid == (
        "P H F B # c f g t v u",
        "ME RAT FLAG BOX WALL COIN FIRE GOO TRAP FERN RUG",
        "IS YOU WIN KILL PUSH STOP MOVE HOT MELT SINK .",
    )


@pytest.mark.parametrize(("name", "title"), [(None, "7"), ("", "7"), ("Hall\x07", "Hall")])
def test_the_id_is_the_title_of_a_level_with_no_name(name, title):
    assert read(LEVEL | {"name": name}).pack.levels[0].title == title


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"ascii": "B12\nb?"}, "unknown character '?' at 1,1"),
        ({"ascii": None}, "no map"),
        ({"ascii": ["B12"]}, "ascii must be text in quotes"),
        ({"ascii": "." * 201}, "the limit is 200 × 200"),
        ({"solution": "rx"}, "solution: 'x' at character 2"),
    ],
)
def test_a_broken_level_keeps_its_place(change, fault):
    broken, whole = read(LEVEL | change, LEVEL).pack.levels
    assert fault in broken.errors()[0]
    assert whole.errors() == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"levels": [', "line 1, column 13: not valid JSON"),
        ('{"levels": 3}', "a Keke file is"),
        ('{"a": ' + "[" * 100_000, "nests too deep"),
        ('{"levels": [' + "{}," * 20_000 + "{}]}", "the limit is 20,000"),
    ],
    ids=range(4),
)
def test_a_bad_file_says_why(text, message):
    with pytest.raises(FormatError, match=message):
        read_any(text.encode())


def test_what_a_level_has_no_place_for_is_named():
    assert read(LEVEL | {"name": "Hall", "stars": 3}).passed_over == ("the key 'stars'", "id")


def test_a_level_is_written_in_the_same_letters():
    written = json.loads(write_keke(read(LEVEL).pack))["levels"]
    changed = {"id": "1", "name": "7", "ascii": "B12_\nF13_\nb.f_", "solution": "SRSR"}
    assert written == [LEVEL | changed]


@pytest.mark.parametrize(
    ("grid", "settings", "message"),
    [
        ("P F", {}, "the setting nature"),
        ("P DOOR", {"nature": False}, "'DOOR' at 1,0"),
        ("P+F", {"nature": False}, r"'P\+F' at 0,0"),
        ("P F", {"nature": False, "pellets": 1}, "the setting pellets"),
    ],
)
def test_what_does_not_fit_is_refused(grid, settings, message):
    with pytest.raises(FormatError, match=f"level 1: {message}"):
        write_keke(Pack((Level.from_grid(grid, **settings),)))


@needs_levels
def test_the_competitions_levels_open_and_46_of_their_solutions_win():
    pack = load(LEVELS / "keke_search.json")
    assert [level.errors() for level in pack.levels] == [[]] * 62
    assert sum(winning_moves(level, level.solution) is not None for level in pack.levels) == 46
