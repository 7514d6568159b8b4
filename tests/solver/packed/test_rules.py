import random

import pytest

from rodents_tui.core import Game, Level, LevelError
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.packed.breadth_first import count_reachable, shortest_win
from rodents_tui.solver.packed.grid import cells
from rodents_tui.solver.packed.rules import LOST, WON, Rules, State
from rodents_tui.solver.space import ACTIONS
from tests.solver.rooms import room


@pytest.mark.parametrize("all_coins", [False, True])
def test_every_turn_agrees_with_the_core(all_coins):
    endings = set()
    for seed in range(400):
        level = room(seed + 1000 * all_coins, cells=25, pieces=11)
        rules, game, chance = Rules(level, all_coins=all_coins), Game(level), random.Random(seed)
        before = game.capture()
        state = rules.start()
        assert state == rules.pack(before)
        for action in chance.choices("udlrudlrpw", k=30):
            game.play(action)
            expected = rules.pack(game.capture())
            if action == "p" and not state.world.hunters and game.moves > before.moves:
                action = "w"
            assert rules.step(state, action) == expected, (level, before, action)
            if game.outcome:
                endings.add(game.outcome)
                game.restore(before)
            else:
                state, before = expected, game.capture()
    assert len(endings) == 4


def test_moving_many_positions_at_once_is_moving_each():
    for seed in range(600):
        level = room(seed, cells=25, pieces=11)
        rules, chance = Rules(level, all_coins=seed % 2 == 0), random.Random(seed)
        state = rules.start()
        for action in chance.choices(ACTIONS, k=8):
            world = state.world
            players = world.free & ~world.layout.coins
            together = {
                State(after, 0 if after in (WON, LOST) else cell)
                for after, reached in rules.successors(world, players)
                for cell in cells(reached)
            }
            apart = set()
            for cell in cells(players):
                for each in ACTIONS if world.stock else "wudlr":
                    for known in rules._worlds.values():  # Make it work each turn out afresh.
                        if known.reactions:
                            known.reactions.clear()
                    apart.add(rules.step(State(world, cell), each))
            assert together == apart, level
            if (after := rules.step(state, action)).player:
                state = after


@pytest.mark.parametrize(
    ("rule", "drawing"),
    [
        ("bait", "P*.H"),
        ("bait", ".P...H"),
        ("hunter-push", "HB.*o#P"),
        ("push", "PBo"),
        ("compact", "P.TH"),
        ("compact", "PBT\n#F#"),
        ("switch", "SPro"),
        ("key", "PKDF"),
    ],
)
def test_a_rule_can_be_switched_off(rule, drawing):
    level = Level.from_map(drawing, pellets=1)
    for off, winnable in [((), True), ((rule,), False)]:
        rules = Rules(level, off)
        assert (shortest_win(rules, rules.start(), Budget(10_000)) is not None) == winnable


def test_reachable_positions_are_counted():
    rules = Rules(Level.from_map("PB..#F"))
    assert count_reachable(rules, rules.start(), Budget()) == 1 + 2 + 3


def test_what_cannot_be_packed_is_refused():
    with pytest.raises(GaveUp, match="wanderers"):
        Rules(Level.from_map("P.R")).start()
    with pytest.raises(LevelError, match="no player"):
        Rules(Level.from_map("..F"))
