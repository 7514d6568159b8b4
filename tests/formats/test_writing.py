"""A conversion keeps each thing, or names it, or is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rodents_tui.core import Game, Level, Pack
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.loading import load_contents, read_any
from rodents_tui.formats.writing import WRITERS, convert
from tests.formats.strategies import FAULTS, maps

ROOM = "######\n#    #\n#@$ .#\n######\n"
# Each file is some parts. One that may be left out has a mark to look for and a name to list.
SOURCES = {
    "pack": [
        ("# Mark1\n", "Mark1", "comments"),
        ('title = "Mark2"\n', "Mark2", "the collection's title"),
        ('story = "Mark3"\n', "Mark3", "story"),
        ('ending = "Mark4"\n', "Mark4", "ending"),
        "[[level]]\nmap = 'PBo'\n",
        ('title = "Mark5"\n', "Mark5", "title"),
        ('author = "Mark6"\n', "Mark6", "author"),
        ('hint = "Mark7"\n', "Mark7", "hint"),
        ('scenery = "Mark8"\n', "Mark8", "scenery"),
        ("seed = 777\n", "777", "seed"),
        ("cooldown = 88\n", "88", "cooldown"),
        ("par = 999\n", "999", "par"),
        ("lesson = true\n", "true", "lesson"),
        ("about = ['push']\n", "'push'", "about"),
    ],
    "sok": [
        (":: Mark1\n", "Mark1", "notes"),
        ("Collection: Mark2\n", "Mark2", "the collection's title"),
        ("Licence: Mark3\nand so on\n", "Mark3", "notes"),
        f"\nHall\n\n{ROOM}",
        ("Author: Mark4\n", "Mark4", "author"),
        ("Comment:\nMark5\nComment-End:\n", "Mark5", "notes"),
        "\nSolution\nRR\n",
        ("Solver: Mark6\n", "Mark6", "notes"),
        ("\nSolution\nudRR\n", "udRR", "other solutions and saved games"),
        ("\nSaved game\nurrrd\n", "urrrd", "other solutions and saved games"),
        ("\nMark7\nRR\n", "Mark7", "the names of solutions"),
        ("\n[r]L\n", "[r]L", "other solutions and saved games"),
    ],
    "slc": [
        "<SokobanLevels>",
        ("<Title>Mark1</Title>", "Mark1", "the collection's title"),
        ("<Description>Mark2</Description>", "Mark2", "description"),
        ("<!-- Mark3 -->", "Mark3", "comments"),
        "<LevelCollection><Level",
        (" Id='Mark4'", "Mark4", "title"),
        (" Date='Mark5'", "Mark5", "date"),
        "><L>#@$.#</L></Level></LevelCollection></SokobanLevels>",
    ],
    "lab": ["Hall\n", ("Mark1\n", "Mark1", "notes"), "@,B,F\n"],
    "keke": [
        '{"levels": [{"ascii": "B12\\nb.f", "name": "Hall"',
        (', "id": "Mark1"', "Mark1", "id"),
        (', "author": "Mark2"', "Mark2", "author"),
        (', "stars": "Mark3"', "Mark3", "the key 'stars'"),
        "}]}",
    ],
}
FITS = {"lab": (".toml", ".csv"), "keke": (".toml", ".json")}


@pytest.mark.parametrize("source", SOURCES)
@settings(max_examples=60)
@given(data=st.data())
def test_each_thing_in_a_file_is_kept_or_named(source, data):
    parts = [part for part in SOURCES[source] if isinstance(part, str) or data.draw(st.booleans())]
    text = "".join(part if isinstance(part, str) else part[0] for part in parts)
    ending = data.draw(st.sampled_from(FITS.get(source, (".toml", ".sok", ".slc"))))
    written, left_out = convert(read_any(text.encode()), ending, all_solutions=False)
    things = [part for part in parts if not isinstance(part, str)]
    lost = {name for _, mark, name in things if mark not in written}
    assert lost <= set(left_out)
    assert set(left_out) - lost <= {"title", "solution"}  # Those of the parts that every file has.


@pytest.mark.parametrize("ending", WRITERS)
@given(
    rows=maps("...# BoO", player="Pp") | maps("..#BKDFcH", player="P"),
    nature=st.booleans(),
    push_limit=st.sampled_from([None, 1]),
    moves=st.text("udlr", min_size=10, max_size=20),
)
def test_a_level_plays_the_same_or_is_refused(ending, rows, nature, push_limit, moves):
    level = Level(rows, push_limit=push_limit, nature=nature)
    try:
        text = convert(Contents(Pack((level,))), ending).text
    except FormatError:
        assert ending != ".toml"
        return
    games = Game(level), Game(read_any(text.encode(), ending).pack.levels[0])
    for game in games:
        game.play_all(moves)
    original, copy = ((g.status, g.moves, g.pushes, g.coins, g.bare_pads) for g in games)
    assert original == copy


def converted(name, ending, **options):
    text, left_out = convert(load_contents(FAULTS / name), ending, **options)
    return text, read_any(text.encode()), left_out


def test_pieces_outside_the_walls_come_back():
    assert converted("outside.toml", ".xsb")[1].pack == load(FAULTS / "outside.toml")


def test_a_level_that_would_come_back_changed_is_refused():
    level = Level(("ooo  ", "#####", "#PBo#", "#####"))
    with pytest.raises(FormatError, match=r"level 1: as \.xsb, it would be read back as another"):
        convert(Contents(Pack((level,))), ".xsb")


def test_a_chapter_keeps_its_story():
    text, _, left_out = converted("story.toml", ".toml")
    assert 'story = "Once upon a time"\nending = "The end"' in text
    assert left_out == []


@pytest.mark.parametrize("ending", [".sok", ".toml"])
def test_the_best_solution_leads_and_the_other_is_kept(ending):
    _, copy, left_out = converted("two.sok", ending)
    assert (copy.pack.levels[0].solution, copy.solutions_of(0)) == ("RR", ("RR", "udRR"))
    assert left_out == ["the names of solutions"]


def test_a_pack_stays_version_1_by_naming_the_other_solutions():
    text, _, left_out = converted("two.sok", ".toml", all_solutions=False)
    assert text.startswith("format = 1")
    assert "other solutions and saved games" in left_out


def test_an_slc_file_has_the_description_that_its_schema_requires():
    assert "<Title>Pair</Title>\n  <Description />" in converted("pair.toml", ".slc")[0]
