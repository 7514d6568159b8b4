"""Search on the core, held to the plainest search there is, and tried on outside pieces."""

from collections import Counter
from dataclasses import replace

import pytest

from rodents_tui.audit.gates import audit
from rodents_tui.core import Action, Game, Level, Status
from rodents_tui.formats.checking import winning_moves
from rodents_tui.hints.advice import advise
from rodents_tui.solver import Result, solve
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.general.space import CoreSpace
from rodents_tui.solver.packed.space import PackedSpace
from tests.core.outside import outside
from tests.core.words.test_ruleset import case_levels
from tests.solver.rooms import room

GNAW = Level.from_grid(
    "DOOR IS STOP # . .\nIS . . # . F\n. BAIT . D . #\nP . . # . H",
    solution="rrulrrrur",
    about=("word", "bait"),
)


def fewest_moves(level, most_states):
    """Search with whole captured games as keys. Return None for no win, "" for too many."""
    game = Game(level)
    layer, depth = [game.capture()], 0
    seen = set(layer)
    while layer and len(seen) <= most_states:
        states, layer, depth = layer, [], depth + 1
        for state, action in ((state, action) for state in states for action in Action):
            game.restore(state)
            game.play(action)
            if game.status is Status.WON:
                return depth
            after = replace(game.capture(), moves=0, pushes=min(game.pushes, 1))
            if not game.outcome and after not in seen:
                seen.add(after)
                layer.append(after)
    return "" if layer else None


def test_both_searches_agree_with_the_plainest_on_word_levels():
    met = Counter()
    for level in list(case_levels("words"))[:90]:
        level = replace(level, pellets=0)
        if (length := fewest_moves(level, 60)) == "":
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
