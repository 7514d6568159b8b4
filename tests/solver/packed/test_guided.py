"""The searches for large maps, held to breadth-first search on maps small enough for both."""

import random
from collections import Counter

from rodents_tui.core import Game, Level, Status
from rodents_tui.formats import load
from rodents_tui.solver import Result, solve
from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.packed import hunter_search
from rodents_tui.solver.packed.breadth_first import BreadthFirst
from rodents_tui.solver.packed.deadlocks import Deadlocks
from rodents_tui.solver.packed.guided import guided_win
from rodents_tui.solver.packed.relaxed import relaxations
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.space import BREADTH_FIRST_STATES, bounded_win
from rodents_tui.solver.packed.world import WON
from tests.solver.rooms import room
from tests.third_party import LEVELS, needs_levels


def push_map(seed):
    """Return a small map with no rodent, most often with its flag behind a door."""
    chance = random.Random(seed)
    symbols = ["P", *chance.choice(["K", "K", "Bo", "KS"]), *chance.choices("BBBrbSTc#K", k=3)]
    symbols += "." * (15 - len(symbols))
    chance.shuffle(symbols)
    text = "".join(symbols)
    ends = ["##", "DF", "##"] if "K" in text else ["", chance.choice(["", ".F"]), ""]
    return Level(
        tuple(text[5 * y : 5 * y + 5] + end for y, end in enumerate(ends)),
        cooldown=chance.choice([1, 5]),
        push_limit=chance.choice([None, None, None, 1, 2]),
    )


def unpruned_length(rules):
    sweep = BreadthFirst(rules, rules.start(), Budget())
    while sweep.frontier and not sweep.won:
        sweep.advance()
    return sweep.depth if sweep.won else None


def test_both_searches_agree_with_one_that_prunes_nothing():
    seen = Counter()
    for seed in range(500):
        level = push_map(seed)
        off = random.Random(seed).choice([(), (), (), (), ("switch",), ("compact",), ("push",)])
        rules = Rules(level, off, all_coins=seed % 3 == 0)
        length = unpruned_length(rules)
        some = guided_win(rules, rules.start(), Budget())
        best = bounded_win(rules, rules.start(), Budget(), length or 12)
        seen[length is None] += 1
        if length is None:
            assert some is None and best is None, level
            continue
        assert len(best) == length, level
        for moves in some, best:
            assert rules.play(rules.start(), moves).world is WON, level
    assert min(seen.values()) > 80


def test_a_relaxed_copy_allows_a_push_from_afar():
    # One push on the row opens the door. With the boxes simply taken away it would take three.
    rules = Rules(Level.from_map("PBBKD.F"))
    _, keys_only = relaxations(rules, rules.start())
    assert keys_only.measure(6, None, Budget()) == 6
    opened = rules.step(rules.start(), "r")
    assert keys_only.within(opened.world.layout, 5) >> opened.player & 1


def test_hope_sees_a_key_that_can_reach_no_door():
    for drawing, hopeful in [("K..#\n.P.D\n###F", False), ("...#\nPK.D\n###F", True)]:
        rules = Rules(Level.from_map(drawing))
        world, player = rules.start()
        assert (player in each_cell(Deadlocks(rules)(world))) == hopeful


HALLS = """
......#.......#.....
.B..B.#..B....#.B...
......B....B..B...S.
..B...#.......#.....
.P....#..B..B.#..B..
###r######b#########
......#.......#.....
..K...B..B.B..D...F.
......#.......#.....
"""


def test_a_map_too_large_for_blind_search_is_won():
    level = Level.from_map(HALLS)
    answer = solve(level, max_states=70_000)
    assert answer.states > BREADTH_FIRST_STATES
    game = Game(level)
    game.play_all(answer.moves)
    assert game.status is Status.WON


def test_the_search_among_hunters_finds_wins_and_spoils_no_proof(monkeypatch):
    levels = [room(seed, cells=20, pieces=7) for seed in range(400)]
    levels = [level for level in levels if "H" in "".join(level.rows) and level.pellets]
    expected = [solve(level, shortest=True).result for level in levels]
    monkeypatch.setattr(hunter_search, "HEAD_START", -1000)
    answers = [solve(level) for level in levels]
    assert [answer.result for answer in answers] == expected
    assert sum(bool(answer.moves) and not answer.shortest for answer in answers) > 10


@needs_levels
def test_the_lab_map_has_a_proven_par_of_87():
    (level,) = load(LEVELS / "lab-sample.csv").levels
    answer = solve(level, shortest=True, max_states=300_000)
    assert (answer.result, len(answer.moves), answer.shortest) == (Result.SOLVED, 87, True)
