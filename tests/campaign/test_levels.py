"""Each campaign level on its own: its stored wins, its words and its shape."""

import pytest

from rodents_tui.audit.gates import audit
from rodents_tui.core import Coin, Direction, Game, Player, Rodent, Status, Wanderer
from rodents_tui.formats import load, parse_moves, problems

LEVELS = load("campaign").levels
WITH_COINS = [level for level in LEVELS if level.count(Coin)]
QUICK_TO_AUDIT = ["Appetizer", "Inside Job", "Outsourcing", "Garbage Collection", "Under the Rug"]


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.title)


def replay(level, text):
    """Play a stored win, which must count every move and end on its last."""
    game, moves = Game(level), parse_moves(text)
    game.play_all(moves)
    assert (game.status, game.moves) == (Status.WON, len(moves))
    return game


@each(LEVELS)
def test_the_stored_solution_wins(level):
    replay(level, level.solution)


@each(WITH_COINS)
def test_every_coin_can_be_had_but_not_at_par(level):
    game = replay(level, level.solution_all_coins)
    assert game.coins == level.count(Coin)
    assert game.moves >= replay(level, level.solution).moves + 4


@each(LEVELS)
def test_check_finds_no_problem(level):
    assert problems(level) == []


@each(LEVELS)
def test_the_title_and_hint_fit_the_message_line(level):
    assert 0 < len(level.title) <= 19
    assert level.hint or level.lesson
    label = " Hint 1/3: " if level.more_hints else " Hint: "
    assert all(len(label + hint) <= 80 for hint in (level.hint, *level.more_hints))


@each(LEVELS)
def test_nothing_is_left_to_chance(level):
    assert level.count(Wanderer) == 0


@each([level for level in LEVELS if not level.has_words])
def test_walls_enclose_the_room_and_leave_no_pocket(level):
    symbols = dict(level.cells())
    reached = [*level.find(Player), *level.find(Rodent)]
    for position in reached:
        for direction in Direction:
            beside = position.step(direction)
            assert symbols.get(beside, " ") != " ", f"the room is open at {position}"
            if symbols[beside] != "#" and beside not in reached:
                reached.append(beside)
    assert set(reached) == {at for at, symbol in symbols.items() if symbol not in "# "}


@pytest.mark.parametrize("title", QUICK_TO_AUDIT)
def test_a_sample_passes_every_gate(title):
    (level,) = (level for level in LEVELS if level.title == title)
    report = audit(level, max_states=100_000)
    assert report.passed, [str(gate) for gate in report.gates]
    assert set(report.needs) == set(level.about)
