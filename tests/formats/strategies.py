"""Levels for property tests, and files that were once misread."""

from pathlib import Path

from hypothesis import strategies as st

from rodents_tui.core import LEGEND, Level, Pack
from rodents_tui.core.legend import RULES
from rodents_tui.formats.text import clean

FAULTS = Path(__file__).parent / "faults"

words = st.text(max_size=12).map(clean)
names = words.map(lambda text: text.strip())
numbers = st.integers(-5, 120)
move_strings = st.sampled_from(["", "udlrpw", "3R 2(ul)\nw"])


@st.composite
def maps(draw, symbols, player=""):
    """Rows of these symbols, with one of `player` among them if that is given."""
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    size = width * height
    cells = draw(st.lists(st.sampled_from(symbols), min_size=size, max_size=size))
    if player:
        cells[draw(st.integers(0, size - 1))] = draw(st.sampled_from(player))
    rows = ("".join(cells[at : at + width]) for at in range(0, size, width))
    return Level.from_map("\n".join(rows)).rows


cells = st.sampled_from([".", "_", "#", "P", "V", "B+o", "P+F", "DOOR", "IS", "YOU+c", "é"])
grids = st.lists(st.lists(cells, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=3).map(
    tuple
)

# Most of these cannot be played, as is so of a level that is still being drawn.
levels = st.builds(
    Level,
    rows=maps([*LEGEND, "'", '"', "\\", "é", "\x1b"]),
    title=words,
    author=words,
    hint=words,
    pellets=st.none() | numbers,
    cooldown=numbers,
    start_cooldowns=st.lists(numbers, max_size=3).map(tuple),
    push_limit=st.none() | numbers,
    seed=st.none() | st.integers(-(2**63), 2**64 - 1),
    solution=move_strings,
    solution_all_coins=move_strings,
    about=st.lists(st.sampled_from(RULES), max_size=3).map(tuple),
    lesson=st.booleans(),
    faults=st.just(()),
    legend=st.just(LEGEND),
    grid=st.just(()) | grids,
    nature=st.booleans(),
    scenery=st.sampled_from(["", "cellar"]),
    par=st.none() | st.integers(1, 99),
)
packs = st.builds(Pack, st.lists(levels, max_size=3).map(tuple), words, words)
