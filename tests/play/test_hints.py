import pytest

from rodents_tui.core import Level
from rodents_tui.formats import load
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


def hints_for(level, home):
    store = Store(home, print)
    session = Session(Stage(level), store)
    store.close()
    return HintState(session), session


def test_further_written_hints_come_in_order_before_any_search(home):
    hints, _ = hints_for(Level(("PF",), hint="One.", more_hints=("Two.", "Three.")), home)
    told = []
    while hints.next_hint is NextHint.WRITTEN:
        hints.read_written()
        told.append(hints.line[0].text)
    assert told == [" Hint 1/3: One.", " Hint 2/3: Two.", " Hint 3/3: Three."]


def test_following_the_hints_counts_the_stages_and_never_repeats_a_line(home):
    hints, session = hints_for(load("campaign").levels[62], home)
    lines = []
    while not session.game.outcome:
        if hints.next_hint is NextHint.STEP:
            session.history.play(hints.next_move)
            hints.follow_position(is_playing_out=False)
            continue
        if hints.next_hint is NextHint.SEARCH:
            known = session.stage.level.solution
            hints.take_advice(advise(session.game, [], known), play_out=False)
        elif hints.next_hint is NextHint.NUDGE:
            hints.show_nudge()
        else:
            hints.read_written()
        lines.append(hints.line[0].text)
    assert len(set(lines)) == len(lines)
    assert [line[7:10] for line in lines if "Stage" in line] == ["1/4", "2/4", "3/4", "4/4"]


def test_a_dead_end_is_forgotten_on_a_jump_to_another_line(home):
    hints, session = hints_for(Level((".....", ".BPo.", ".....")), home)
    history = session.history
    history.play("l")
    history.restart()
    history.play("u")
    history.play("l")
    history.go_to(1)
    hints.follow_position(is_playing_out=False)
    hints.is_dead_end = True
    history.go_to(4)  # It has one more move than step 1, but does not follow from it.
    hints.follow_position(is_playing_out=False)
    assert not hints.is_dead_end
