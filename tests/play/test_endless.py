"""How wins move an Endless run on, and which of them are counted."""

import pytest

from rodents_tui.core import Level
from rodents_tui.play.endless import EndlessRequest, Run
from rodents_tui.play.session import Session

PUZZLE = Level(("P..F",), solution="rrr")
HINTS, UNAIDED = True, False


@pytest.mark.parametrize(
    ("wins", "cleared"),
    [
        ([UNAIDED], 1),
        ([UNAIDED, UNAIDED], 1),
        ([HINTS], 0),
        ([HINTS, HINTS], 0),
        ([HINTS, UNAIDED], 1),
        ([HINTS, UNAIDED, HINTS, UNAIDED], 1),
        ([UNAIDED, HINTS, UNAIDED], 1),
    ],
)
def test_a_puzzle_is_counted_once_at_its_first_unaided_win(store, wins, cleared):
    session = Session(EndlessRequest("easy", 1).stage(PUZZLE), store)
    for assisted in wins:
        session.restart()
        session.play("rrr", assisted=assisted)
    run = Run.of(store, "easy")
    assert (run.number, run.cleared) == (2, cleared)


def test_counting_an_earlier_puzzle_does_not_move_the_run_back(store):
    first = Session(EndlessRequest("easy", 1).stage(PUZZLE), store)
    first.play("rrr", assisted=True)
    Session(EndlessRequest("easy", 2).stage(Level(("PF",))), store).play("r")
    first.restart()
    first.play("rrr")
    run = Run.of(store, "easy")
    assert (run.number, run.cleared) == (3, 2)
