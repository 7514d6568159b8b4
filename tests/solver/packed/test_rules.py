import random

import pytest

from rodents_tui.core import Game, Level, LevelError
from rodents_tui.solver.bitboards import each_cell
from rodents_tui.solver.budget import Budget, GaveUp
from rodents_tui.solver.packed.breadth_first import count_reachable, shortest_win
from rodents_tui.solver.packed.rules import Rules
from rodents_tui.solver.packed.terrain import KNOWN
from rodents_tui.solver.packed.world import LOST, WON, State
from rodents_tui.solver.space import ACTIONS
from tests.core.outside import outside
from tests.solver.rooms import PACKED, room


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
                for cell in each_cell(reached)
            }
            apart = set()
            for cell in each_cell(players):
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


@pytest.mark.parametrize("symbol", PACKED)
def test_every_piece_that_is_declared_known_has_a_packed_rule(symbol):
    assert disagreement(symbol) is None


@pytest.mark.parametrize("symbol", "V~>")
def test_that_would_catch_a_piece_with_no_packed_rule(symbol):
    assert disagreement(symbol) is not None


def disagreement(symbol):
    """Put a piece among a few others. Return a game that the two rules play differently, if any."""
    for seed in range(60):
        chance = random.Random(seed)
        text = "".join(chance.sample([*f"P{symbol * 2}BKH......"], 12))
        level = outside("\n".join([text[:4], text[4:8], text[8:]]), pellets=1)
        rules, game = Rules(level), Game(level)
        for action in chance.choices("udlrw", k=8):
            before = game.capture()
            game.play(action)
            unpacked = [
                [piece[:2] for piece in state.pieces if piece.kind not in KNOWN]
                for state in (before, game.capture())
            ]
            is_same = rules.step(rules.pack(before), action) == rules.pack(game.capture())
            if not is_same or unpacked[0] != unpacked[1]:
                return level, before, action
    return None
