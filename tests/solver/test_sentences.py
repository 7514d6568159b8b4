from rodents_tui.audit.gates import audit
from rodents_tui.core import Game, Level
from rodents_tui.hints.advice import advise
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.sentences import describe_stages, makeable_sentences, stages_of
from tests.solver.rooms import deep_level

NO_WIN = Level.from_grid("RUG IS . HOT P . SINK . IS GOO\n_\nu # WIN")


def test_a_win_is_told_as_stages():
    level = deep_level("Life Cycle")
    stages = stages_of(level, level.solution)
    assert stages[0].as_dict() == {"move": 6, "made": ["FERN IS RAT"], "broken": []}
    assert stages[1].as_dict() == {"move": 7, "made": [], "broken": ["FERN IS RAT"]}
    assert describe_stages(stages).startswith("move 6: FERN IS RAT; move 11: RAT IS FLEE; move 20")


def test_breaking_an_opening_sentence_is_told():
    level = Level.from_grid(". . . F\nBOX IS STOP B\n. P . .")
    assert describe_stages(stages_of(level, "u")) == "move 1: breaks BOX IS STOP"


def test_stages_count_from_where_a_game_stands_and_leave_it_there():
    level = deep_level("Life Cycle")
    game = Game(level)
    game.play_all(level.solution[:8])
    before = game.capture()
    assert describe_stages(stages_of(game, level.solution[8:])).startswith("move 3: RAT IS FLEE")
    assert game.capture() == before


def test_the_makeable_sentences_come_with_the_fewest_moves():
    found = makeable_sentences(NO_WIN)
    assert (found.moves, found.is_complete) == ({"RUG IS HOT": "l"}, True)


def test_a_search_that_is_cut_short_says_so_and_its_moves_hold():
    level = deep_level("Tasting Menu")
    found = makeable_sentences(level, Budget(200))
    assert found.moves and not found.is_complete
    for sentence, moves in found.moves.items():
        game = Game(level)
        game.play_all(moves)
        assert sentence in game.sentences


def test_the_audit_gives_stages_for_a_win_and_makeable_sentences_for_none():
    won = audit(Level.from_grid("RUG IS . WIN P u"))
    assert won.as_dict()["stages"] == [{"move": 1, "made": ["RUG IS WIN"], "broken": []}]
    assert "makeable" not in won.as_dict()
    assert "stages: move 1: RUG IS WIN" in won.lines()
    lost = audit(NO_WIN)
    assert lost.as_dict()["makeable"] == {"RUG IS HOT": "l"}
    assert lost.as_dict()["makeable_complete"] is True
    assert lost.lines()[1:3] == ["can make RUG IS HOT: l", "no other sentence can be made"]


def test_a_stored_win_is_known_whatever_the_seed():
    level = deep_level("Banquet")
    advice = advise(Game(level, seed=12345), [], level.solution, max_states=100)
    assert advice.moves == level.solution
