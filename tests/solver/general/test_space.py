"""Search on the core, held to the plainest search there is, and tried on outside pieces."""

from collections import Counter
from dataclasses import replace

import pytest

from rodents_tui.audit.gates import audit
from rodents_tui.core import Game, Level, Status, Word
from rodents_tui.core.words import TABLE
from rodents_tui.core.words.ruleset import WordRuleset
from rodents_tui.formats.checking import winning_moves
from rodents_tui.hints.advice import advise
from rodents_tui.solver import Result, solve
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.general import shortcuts
from rodents_tui.solver.general.planner import Planner
from rodents_tui.solver.general.space import CoreSpace
from rodents_tui.solver.packed.space import PackedSpace
from tests.core.outside import outside
from tests.core.words.test_ruleset import case_levels
from tests.solver.rooms import deep_level, room
from tests.solver.word_rooms import TOO_BIG, comparisons, fewest_moves

GNAW = Level.from_grid(
    "DOOR IS STOP # . .\nIS . . # . F\n. BAIT . D . #\nP . . # . H",
    solution="rrulrrrur",
    about=("word", "bait"),
)


def test_both_searches_agree_with_the_plainest_on_word_levels():
    met = Counter()
    for level in list(case_levels("words"))[:90]:
        level = replace(level, pellets=0)
        if (length := fewest_moves(level, 60)) == TOO_BIG:
            continue
        met[length is None] += 1
        shortest = CoreSpace(level).shortest_win(None, Budget())
        assert (shortest and len(shortest)) == length, level
        any_win = CoreSpace(level).any_win(None, Budget())
        assert winning_moves(level, any_win) if length else any_win is None, level
    assert min(met.values()) >= 4


@pytest.mark.parametrize("off", ["", "bait", "hunter-push", "push", "compact", "switch", "key"])
def test_the_core_and_the_packed_rules_agree_with_any_rule_off(off):
    wins = 0
    for seed in range(70):
        level = replace(room(seed), pellets=seed % 2)
        try:
            packed = PackedSpace(level, [off]).shortest_win(None, Budget(60))
        except GaveUp:
            continue
        core = CoreSpace(level, [off])
        assert len(core.shortest_win(None, Budget()) or "") == len(packed or ""), level
        assert (core.any_win(None, Budget()) is None) == (packed is None), level
        wins += bool(packed)
    assert wins >= 4


@pytest.mark.parametrize(
    ("level", "rule"),
    [
        (GNAW, "word"),
        (Level.from_map("TV.P"), "flee"),
        (
            Level.from_grid("RUG _ _ _ _\nIS _ _ _ _\n. WIN H _ _\n_ _ _ _ _\nP+u _ _ _ _"),
            "rodent-word",
        ),
        (Level.from_grid("RUG _ _\nIS _ _\n. WIN H\n_ _ _\nP+u _ _"), "hunter-push"),
    ],
)
def test_a_new_rule_can_be_switched_off(level, rule):
    assert CoreSpace(level).any_win(None, Budget())
    assert CoreSpace(level, [rule]).any_win(None, Budget()) is None


def test_ice_and_a_gate_are_solved_hinted_and_audited():
    level = outside("P>B~~o\n...##.", solution="rr", about=("ice", "gate"))
    assert solve(level, shortest=True).moves == "rr"
    assert advise(Game(level), []).nudge.text == "Push the marked box right."
    report = audit(level)
    assert (report.par, report.par_proven) == (2, True)
    assert "unknown" not in [gate.verdict for gate in report.gates]
    assert report.gates[1].detail == "it can be won without ice and without gate"


def test_a_loss_is_proven_among_pieces_that_read_no_counter():
    game, past = Game(outside("F.P>.")), []
    for action in "rr":
        past.append(game.capture())
        game.play(action)
    assert solve(game).result is Result.UNSOLVABLE
    assert advise(game, past).go_back == 1


@pytest.mark.parametrize("shortest", [False, True])
def test_any_other_piece_may_read_the_count_of_moves(shortest):
    assert len(solve(outside(".PLF"), shortest=shortest).moves) == 6
    assert solve(outside(".PL#F"), shortest=shortest).result is Result.GAVE_UP


def test_a_word_level_gets_graded_hints():
    advice = advise(Game(GNAW), [])
    assert advice.milestone.text == "Make DOOR IS BAIT, so that a rodent goes for the door."
    assert advice.nudge.text == "Push the marked word BAIT left."


def test_the_audit_finds_that_a_level_needs_ice():
    # Without ice the hunter stops in the player's column, short of the compactor.
    assert "ice" in audit(outside("H~~T\n####\n#P##")).needs


def test_a_sunk_coin_is_told_from_a_collected_one():
    level = Level.from_grid("GOO IS SINK\n_\nP c F")
    space = CoreSpace(level, all_coins=True)
    game = Game(level)
    game.play("r")
    collected = game.capture()
    assert space.shortest_win(collected, Budget()) == "r"
    assert space.shortest_win(replace(collected, coins=0), Budget()) is None


def test_a_box_that_is_you_can_walk_onto_its_pad():
    assert solve(Level.from_grid("BOX IS YOU\n_\nB . . . o")).moves == "rrrr"


def test_words_wedged_in_a_corner_do_not_mislead_the_search():
    level = Level.from_grid(
        "RUG IS STOP . . . ME IS YOU\n"
        ". . . . . . . . .\n"
        ". . . . . . . . WIN\n"
        ". . IS . FERN . . . .\n"
        ". . . . . . . . .\n"
        "v . u . P . . . ."
    )
    assert winning_moves(level, CoreSpace(level).any_win(None, Budget(150)))


def test_the_solver_agrees_with_the_plainest_search_on_levels_with_verbs():
    results = list(comparisons(60, most_states=80))
    assert [level for level, _, is_agreed in results if not is_agreed] == []
    assert 10 <= sum(par is None for _, par, _ in results) <= 50


def test_the_planner_alone_wins_a_room_of_four_stages():
    level = deep_level("Life Cycle")
    space = CoreSpace(level)
    steps = Planner(space).search(
        space.start(), lambda node: space.status(node) is Status.WON, Budget(5_000)
    )
    assert winning_moves(level, next(filter(None, steps)))


def test_a_win_word_in_a_corner_is_a_deadlock_in_a_room_of_any_size():
    floor = "\n".join([". " * 12] * 6)
    level = Level.from_grid(f"WIN . . .\n. . RUG . IS . BOX . HOT . P u\n{floor}")
    assert solve(level, max_states=10).result is Result.UNSOLVABLE
    with_flag = Level.from_grid("WIN . . .\n. . RUG . IS . . P F")
    assert solve(with_flag).moves == "r"


@pytest.fixture
def hot_pulls_words(monkeypatch):
    """Make HOT a word that has not opted in to shortcuts, and that follows a step away from it."""
    table = {**TABLE, "HOT": replace(TABLE["HOT"], allows_shortcuts=False)}
    monkeypatch.setattr(shortcuts, "TABLE", table)
    plain_move = WordRuleset.move

    def move(ruleset, piece, turn):
        board, source = ruleset.game.board, piece.position
        plain_move(ruleset, piece, turn)
        if piece.position != source:
            for word in board.find(Word):
                if word.position == source.step(turn.action.direction.opposite):
                    board.move(word, source)

    monkeypatch.setattr(WordRuleset, "move", move)


@pytest.mark.usefixtures("hot_pulls_words")
@pytest.mark.parametrize("shortest", [False, True])
def test_a_word_that_has_not_opted_in_gets_no_shortcut_and_no_proof(shortest):
    # Pushes alone could never bring WIN out of its pocket.
    level = Level.from_grid("HOT _ WIN\nRUG IS .\n_ u P")
    assert solve(level, shortest=shortest).moves == "udl"
    hopeless = Level.from_grid("HOT _ WIN _ P u")
    assert solve(hopeless, shortest=shortest).result is Result.GAVE_UP
