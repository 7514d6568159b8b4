"""A player's folder, as the second release left it after some play, opens whole.

That player won each campaign level by its stored solution, except for every ninth, which was left
after five moves. Level 2 and the even ones that were left had their moves played by hints.
"""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from rodents_tui.core import PRESETS, Game, Position, Status
from rodents_tui.formats import parse_moves
from rodents_tui.play.daily import DailyRequest, days_won, streak
from rodents_tui.play.endless import Run
from rodents_tui.play.medals import medals
from rodents_tui.play.resuming import stage_to_continue
from rodents_tui.play.session import Session
from rodents_tui.play.stages import CampaignStage, ClassicStage, FileOptions
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store
from tests.released.campaign import released_levels


@pytest.fixture
def store(home):
    shutil.copytree(Path(__file__).parent / "second" / "home", home)
    with closing(Store(home, pytest.fail)) as store:
        yield store


def test_every_win_still_belongs_to_its_level(store):
    for number, level in enumerate(released_levels(), start=1):
        win = store.results.best(level)
        if number % 9 == 0:
            assert win is None
            continue
        earned = {medal.name for medal in medals(level, win) if medal.earned}
        if number == 2:
            assert earned == {"cleared"}
        else:
            assert "cleared" in earned and not win.assisted
            assert win.solution == parse_moves(level.solution_all_coins or level.solution)
            assert win.all_coins or not level.solution_all_coins


@pytest.mark.parametrize("number", range(9, 110, 9))
def test_an_unfinished_game_can_be_undone_and_played_to_its_end(store, number):
    session = Session(CampaignStage.number(number), store)
    level, moves = session.stage.level, session.history.moves
    assert len(moves) == 5
    for count, step in enumerate(session.history.steps):
        game = Game(level)
        game.play_all(moves[:count])
        session.go_to(count)
        assert (session.game.board.cells(), step.state.moves) == (game.board.cells(), count)
    session.play(parse_moves(level.solution_all_coins or level.solution)[5:])
    assert session.game.status is Status.WON
    assert Win.of(session.history).assisted == (number % 2 == 0)


def test_a_classic_game_goes_on_as_it_would_have(store):
    session = Session(ClassicStage.of(PRESETS["first steps"], seed=3), store)
    session.play("w")
    game = Game(session.stage.level)
    game.play_all("pww")
    assert (session.game.moves, session.game.board.rows()) == (game.moves, game.board.rows())


def test_continue_leads_to_the_puzzle_after_the_last_win(store):
    assert stage_to_continue(store).caption == "Easy 2. Corridor 4"
    assert Run.of(store, "easy") == Run(seed=41, number=2, cleared=0)


def test_the_daily_puzzle_and_its_streak(store):
    day = date(2026, 12, 24)
    assert DailyRequest(day).made(store).title == "Corridor 5"
    assert streak(days_won(store), day) == 1


def test_a_file_keeps_its_options(store):
    assert FileOptions.recalled(store, "map.csv") == FileOptions(Position(1, 2), "cp1251")
