"""What we write is read by another program, sokoenginepy, as we meant it."""

import io

from hypothesis import given, settings
from hypothesis import strategies as st
from sokoenginepy.io import Collection

from rodents_tui.core import Level, Pack
from rodents_tui.formats import load
from rodents_tui.formats.sokoban.xsb import read_xsb, write_xsb
from tests.formats.strategies import FAULTS


def peer_reading(text):
    collection = Collection()
    collection.load(io.StringIO(text))
    return collection


def test_titles_stay_with_their_boards():
    collection = peer_reading(write_xsb(load(FAULTS / "pair.toml")))
    assert collection.title == "Pair"
    assert [puzzle.title for puzzle in collection.puzzles] == ["Alpha", "Beta", "Gamma"]
    assert [puzzle.width for puzzle in collection.puzzles] == [5, 6, 7]


titles = st.sampled_from(
    ["", "Hall", "12", "dull", "mob", "News", "#1", "A: b", "x = y", "Solution", "Untitled", "é"]
)
authors = st.sampled_from(["", "Ann"])
rooms = st.builds(
    lambda title, author, moves: Level(
        ("#####", "#PBo#", "#####"), title, author, push_limit=1, solution=moves
    ),
    titles,
    authors,
    st.sampled_from(["", "R"]),
)


@settings(max_examples=200)
@given(st.lists(rooms, min_size=1, max_size=3), titles)
def test_any_mixture_of_titles_authors_and_solutions_is_read_alike(levels, title):
    pack = Pack(tuple(levels), title)
    text = write_xsb(pack)
    collection = peer_reading(text)
    assert collection.title == title
    assert [
        (each.title or "", each.author or "", "".join(game.moves_data for game in each.snapshots))
        for each in collection.puzzles
    ] == [(level.title, level.author, level.solution) for level in levels]
    assert read_xsb(text).pack == pack
