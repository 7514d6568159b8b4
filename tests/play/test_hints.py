import pytest

from rodents_tui.core import Level
from rodents_tui.hints.advice import advise
from rodents_tui.play.hints import HintState, NextHint
from rodents_tui.play.session import Session
from rodents_tui.play.stages import Stage
from rodents_tui.store.store import Store


@pytest.fixture
def session(home):
    store = Store(home, print)
    yield Session(Stage(Level(("P..K.DF", ".....##"), hint="Mind the key.")), store)
    store.close()


def search(hints, session):
    past = [step.state for step in session.history.line[:-1]]
    hints.take_advice(advise(session.game.copy(), past), play_out=False)


def test_each_hint_leads_to_a_stronger_one(session):
    hints = HintState(session)
    assert (hints.next_hint, hints.read_written()) == (NextHint.WRITTEN, "Mind the key.")
    assert hints.next_hint is NextHint.SEARCH
    search(hints, session)
    assert hints.next_hint is NextHint.NUDGE
    hints.show_nudge()
    assert (hints.next_hint, hints.next_move) == (NextHint.STEP, "r")


@pytest.mark.parametrize(("move", "is_kept"), [("r", True), ("d", False)])
def test_advice_lasts_only_while_it_is_followed(session, move, is_kept):
    hints = HintState(session)
    search(hints, session)
    hints.show_nudge()
    session.play(move)
    assert hints.follow_position(is_playing_out=False)
    assert bool(hints.line) is bool(hints.marks()) is is_kept


def test_a_milestone_is_told_once(session):
    hints = HintState(session)
    hints.read_written()
    for move, expected in ("d", NextHint.NUDGE), ("u", NextHint.STEP):
        search(hints, session)
        assert hints.next_hint is expected
        session.play(move)
        session.restart()
        hints.follow_position(is_playing_out=False)
