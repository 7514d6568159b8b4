import pytest
from hypothesis import given
from hypothesis import strategies as st

from rodents_tui.core import Game, Level, Pack
from rodents_tui.formats import to_lurd
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.sokoban.slc import write_slc
from rodents_tui.formats.sokoban.xsb import write_xsb
from tests.formats.strategies import maps, names

rooms = maps("..#BoO", player="Pp")
walled = rooms.map(
    lambda rows: tuple(f"#{row}#" for row in ("#" * len(rows[0]), *rows, "#" * len(rows[0])))
)
levels = st.builds(lambda *given: Level(*given, push_limit=1), walled, names, names.filter(bool))
packs = st.builds(Pack, st.lists(levels, min_size=1, max_size=3).map(tuple), names, names)


@pytest.mark.parametrize("write", [write_xsb, write_slc])
@given(pack=packs)
def test_a_collection_survives_write_and_read(write, pack):
    assert read_any(write(pack).encode()).pack == pack


@given(maps("...# BoO", player="Pp"), st.text("udlr", min_size=10, max_size=30))
def test_a_room_with_open_edges_plays_the_same_once_it_is_walled(rows, moves):
    level = Level(rows, push_limit=1)
    (copy,) = read_any(write_xsb(Pack((level,))).encode()).pack.levels
    games = Game(level), Game(copy)
    for game in games:
        game.play_all(moves)
    assert to_lurd(copy, moves) == to_lurd(level, moves)
    assert games[0].status == games[1].status
