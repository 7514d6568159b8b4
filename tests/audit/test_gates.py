import json
from dataclasses import replace

import pytest

from rodents_tui.audit.gates import audit
from rodents_tui.audit.measures import longest_quiet_run
from rodents_tui.core import Level, Position
from rodents_tui.formats.checking import play_out
from rodents_tui.solver import solve
from tests.solver.rooms import room

GOOD = Level.from_map(
    "...##.\n.S.r..\n...#H.\nPT##H.",
    pellets=1,
    cooldown=4,
    solution="3u p drdrr urr dd",
    about=("bait", "switch"),
)


def gate(level, number, **options):
    found = audit(level, **options).gates[number - 1]
    return found.verdict, found.detail


def test_a_good_level_passes_every_gate():
    report = audit(GOOD)
    assert report.passed and not report.failures()
    assert (report.par, report.par_proven, report.idle) == (14, True, ())
    assert {"bait", "switch"} <= set(report.needs) and "key" not in report.needs
    assert json.loads(json.dumps(report.as_dict()))["gates"][0]["result"] == "passed"
    assert report.lines()[0].startswith("par 14; reachable states ")
    assert audit(GOOD) == report


@pytest.mark.parametrize(
    ("level", "number", "words"),
    [
        (replace(GOOD, solution="uuu"), 1, "does not win"),
        (replace(GOOD, solution="u?"), 1, "does not win"),
        (replace(GOOD, solution="w" + GOOD.solution), 1, "15 moves, but 14 will do"),
        (Level.from_map("P#F"), 1, "cannot be won"),
        (replace(GOOD, about=()), 2, "lists no rule"),
        (replace(GOOD, about=("bait", "key")), 2, "can be won without key"),
        (replace(GOOD, about=("magic",)), 2, "'magic' is not one of"),
        (Level.from_map("PKDF\nB###"), 3, "the box at 0,1 into wall changes nothing"),
        (Level.from_map("cPF", solution="r"), 3, "solution_all_coins is missing"),
        (Level.from_map("cPF", solution_all_coins="r"), 3, "does not win with every coin"),
        (Level.from_map("PcF", solution_all_coins="rr"), 3, "no longer than par"),
        (Level.from_map("c#PF"), 3, "no win takes every coin"),
        (Level.from_map("P..F"), 4, "random play won"),
        (Level.from_map("P........F"), 5, "is 9"),
    ],
)
def test_a_gate_fails_and_says_why(level, number, words):
    report = audit(level)
    assert report.gates[number - 1].verdict == "failed"
    assert any(words in failure for failure in report.failures())


@pytest.mark.parametrize(
    ("level", "number"),
    [
        (Level.from_map("PF", lesson=True), 2),
        (Level.from_map("cPF", solution="r", solution_all_coins="lrr"), 3),
        (Level.from_map("PcF", solution_all_coins="rr", lesson=True), 3),
        (Level.from_map("PF", lesson=True), 4),
        (Level.from_map("P.......F"), 5),
    ],
)
def test_a_gate_passes_at_its_edge(level, number):
    assert gate(level, number)[0] == "passed"


def test_without_a_stored_solution_the_one_found_is_used():
    verdict, detail = gate(replace(GOOD, solution=""), 1)
    assert verdict == "passed" and "no solution is stored" in detail


def test_what_a_search_cannot_settle_is_unknown():
    report = audit(GOOD, max_states=10)
    assert [each.verdict for each in report.gates[:3]] == ["unknown"] * 3
    assert not report.passed and not report.failures()
    assert (report.reachable, report.idle) == (None, ())
    assert "par 14 (best known)" in report.lines()[0]


def test_wanderers_leave_every_gate_unknown():
    assert {each.verdict for each in audit(Level.from_map("P.R")).gates} == {"unknown"}


def test_a_cooling_compactor_keeps_turns_from_being_quiet():
    drawing = "TBP" + "." * 12 + "F"
    assert longest_quiet_run(Level.from_map(drawing, cooldown=1), "l" + "r" * 14)[0] == 14
    assert longest_quiet_run(Level.from_map(drawing, cooldown=11), "l" + "r" * 14)[0] == 4


def test_a_removed_compactor_takes_its_cooldown_along():
    level = Level.from_map("TPTF", start_cooldowns=(3, 5))
    assert level.with_cell(Position(0, 0), "#").start_cooldowns == (5,)


def test_idle_pieces_are_those_that_unbounded_search_finds():
    def par(level):
        moves = solve(level, shortest=True, max_states=50_000).moves
        return moves and len(moves)

    levels = [room(seed, cells=16, pieces=6) for seed in range(150)]
    levels = [level for level in levels if level.pellets is not None and par(level)]
    assert len(levels) > 15
    for level in levels:
        swaps = [(at, "P") for at, symbol in level.cells() if symbol == "p"]
        swaps += [(at, s) for at, symbol in level.cells() if symbol not in ".#PpcF" for s in ".#"]
        idle = {at for at, swap in swaps if par(level.with_cell(at, swap)) == par(level)}
        assert set(audit(level).idle) == idle, level


@pytest.mark.parametrize(
    ("spare", "verdict", "detail"),
    [
        (". . . .", "passed", "every word outside the opening sentences matters"),
        ("HOT . . .", "passed", "sentences matters, but for a decoy at 0,2"),
        ("HOT MELT SINK .", "passed", "but for decoys at 0,2 and 1,2 and 2,2"),
        ("HOT MELT SINK OPEN", "failed", "removing OPEN at 3,2 changes nothing"),
    ],
)
def test_a_word_level_may_have_three_idle_words(spare, verdict, detail):
    level = Level.from_grid(f"ME IS YOU . # #\nBOX IS . WIN P B\n{spare} # #")
    found = audit(level).gates[2]
    assert found.verdict == verdict
    assert found.detail.endswith(detail)


def test_the_evidence_of_each_failed_gate_wins_on_the_game_that_it_names():
    levels = [
        Level.from_map("P.F\nKD.", solution="rlrr", about=("key",)),
        Level.from_map("PB..F\n.....", about=("push",)),
    ]
    shown = [(level, gate) for level in levels for gate in audit(level).gates[:4] if gate.evidence]
    assert {gate.number for _, gate in shown} == {1, 2, 3, 4}
    for level, failed in shown:
        game = failed.evidence.game(level)
        play_out(game, failed.evidence.moves)
        assert game.status == "won"


def test_about_may_name_a_sentence():
    level = Level.from_grid("RUG IS . WIN P u\n_\nBOX IS PUSH", about=("RUG IS WIN",))
    report = audit(level)
    assert report.gates[1].passed and report.needs[-1] == "RUG IS WIN"
    assert gate(replace(level, about=("BOX IS PUSH",)), 2) == (
        "failed",
        "it can be won without BOX IS PUSH",
    )
    assert "nor a sentence" in gate(replace(level, about=("IS RUG WIN",)), 2)[1]


def test_about_may_name_love():
    level = Level.from_grid("RUG LOVES ME\n_\nRUG IS WIN\n_\nME IS YOU\n_\nu _\n_ P")
    assert gate(replace(level, about=("love",)), 2) == ("passed", "it cannot be won without love")


def test_a_rodents_step_is_not_quiet_while_nothing_is_you():
    rows = "RAT LOVES RUG\n_\nH . . . . u\n_\nP _ "
    assert longest_quiet_run(Level.from_grid(rows), "w" * 7) == (7, 7)
    assert longest_quiet_run(Level.from_grid(rows + "ME"), "w" * 7) == (2, 7)
