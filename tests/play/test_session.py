"""What a session saves, resumes and records."""

from dataclasses import replace

import pytest

from rodents_tui.core import Level, Pack, Status
from rodents_tui.play.resuming import stage_to_continue
from rodents_tui.play.session import Session
from rodents_tui.play.stages import CLASSIC, CampaignStage, ClassicStage, FileStage, Stage
from rodents_tui.store.games import Origin
from rodents_tui.store.results import Win

CORRIDOR = Level(("P.c.F",), "Corridor", solution="rrrr")
NEXT_DOOR = Level(("P.F",), "Next door")
# A step down from the second cell is fatal.
FIRE = Level.from_grid("P . . F\n# f # #\nFIRE IS KILL #")


def stage_of(*levels):
    return FileStage.at(Pack(levels), "levels.toml", 1)


def without_undo(level):
    return ClassicStage(level, Origin(CLASSIC))


def left_after(stage, store, *steps, assisted=False):
    """Play some steps, save, and return the session."""
    session = Session(stage, store)
    for moves in steps:
        session.play(moves, assisted=assisted)
    session.save()
    return session


def test_a_game_resumes_with_its_undo_and_redo(store):
    first = left_after(stage_of(CORRIDOR), store, "r", "rr")
    first.go_to(1)
    first.save()
    session = Session(stage_of(CORRIDOR), store)
    assert session.history.moves == "r"
    assert session.go_to(2) and session.history.moves == "rrr"


def test_a_win_is_recorded_and_its_save_is_forgotten(store):
    left_after(stage_of(CORRIDOR), store, "rr")
    left_after(stage_of(CORRIDOR), store, "rr")
    win = store.results.best(CORRIDOR)
    assert (win.solution, win.assisted, win.all_coins) == ("rrrr", False, True)
    assert not store.games.ids()


def test_the_records_to_beat_are_those_from_before_the_win(store):
    assert left_after(stage_of(CORRIDOR), store, "rlrrrr").records.best is None
    assert left_after(stage_of(CORRIDOR), store, "rrrr").records.best.moves == 6


def test_a_level_that_is_only_being_tried_leaves_nothing(store):
    left_after(Stage(CORRIDOR), store, "r")
    assert not store.games.ids()
    left_after(Stage(CORRIDOR), store, "rrrr")
    assert not store.results.all()


def test_continue_leads_to_the_level_after_a_win(store):
    left_after(stage_of(CORRIDOR, NEXT_DOOR), store, "rrrr")
    assert stage_to_continue(store).level == NEXT_DOOR


def test_a_session_with_no_move_leaves_the_save_of_another_alone(store):
    idle = Session(stage_of(CORRIDOR), store)
    left_after(stage_of(CORRIDOR), store, "r")
    idle.save()
    assert Session(stage_of(CORRIDOR), store).history.moves == "r"


def test_one_assisted_step_marks_the_win_even_after_resuming(store):
    left_after(stage_of(CORRIDOR), store, "r", assisted=True)
    left_after(stage_of(CORRIDOR), store, "rrr")
    assert store.results.best(CORRIDOR).assisted


@pytest.mark.parametrize("take_back", [lambda session: session.go_to(0), Session.restart])
def test_an_assisted_step_that_is_taken_back_does_not_mark_the_win(store, take_back):
    session = left_after(stage_of(CORRIDOR), store, "r", assisted=True)
    take_back(session)
    session.play("rrrr")
    assert not store.results.best(CORRIDOR).assisted


@pytest.mark.parametrize("assisted", [False, True])
def test_a_lost_game_resumes_one_move_earlier_and_is_as_assisted_as_it_was(store, assisted):
    assert left_after(stage_of(FIRE), store, "rd", assisted=assisted).game.status is Status.LOST
    session = Session(stage_of(FIRE), store)
    assert (session.game.status, session.history.moves) == (Status.PLAYING, "r")
    session.play("rr")
    assert store.results.best(FIRE).assisted == assisted


def test_a_game_without_undo_is_forgotten_once_it_is_lost(store):
    session = left_after(without_undo(FIRE), store, "r")
    assert store.games.ids() and not session.go_to(0)
    session.play("d")
    session.save()
    assert not store.games.ids()


def test_a_game_without_undo_remembers_an_assisted_step_when_its_history_collapses(store):
    session = left_after(without_undo(CORRIDOR), store, "r", assisted=True)
    for move in "rrr":
        session.play(move)
    assert len(session.history.steps) == 2
    assert Win.of(session.history).assisted


def test_a_begun_campaign_level_goes_on_with_the_campaigns_present_hints(store):
    present = CampaignStage.number(1)
    left_after(CampaignStage(replace(present.level, hint="Old."), present.origin), store, "r")
    session = Session(stage_to_continue(store).as_it_stands(store), store)
    assert (session.stage.level.hint, session.history.moves) == (present.level.hint, "r")


def test_a_begun_campaign_level_whose_map_has_changed_goes_on_as_it_was(store):
    left_after(CampaignStage(CORRIDOR, CampaignStage.number(1).origin), store, "r")
    assert stage_to_continue(store).as_it_stands(store).level == CORRIDOR
