import pytest

from rodents_tui.core import Level
from rodents_tui.generator.climb import Plot
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.world import WON


@pytest.mark.parametrize(
    ("rows", "moves", "plot"),
    [
        (["PB..o"], "rrr", Plot(events=2, filler=0, aftermath=3)),
        (["PKDF"], "rrr", Plot(events=3, filler=0, aftermath=3)),
        (["P........F"], "r" * 9, Plot(events=1, filler=3, aftermath=9)),
        (["P..F"], "rlrrr", Plot(events=1, filler=2, aftermath=5)),
        (["H...P."], "prww", Plot(events=2, filler=2, aftermath=0)),
    ],
)
def test_a_win_is_read_for_its_events_and_its_filler(rows, moves, plot):
    rules = Rules(Level(tuple(rows), pellets=1))
    states = [rules.play(rules.start(), moves[:count]) for count in range(len(moves) + 1)]
    assert states[-1].world is WON
    assert Plot.of(moves, states) == plot
