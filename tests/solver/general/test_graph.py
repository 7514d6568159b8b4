"""The graph recalls a turn in positions where it never played it. The core must agree."""

import random

from rodents_tui.core import Game, Level, Wanderer
from rodents_tui.solver.budget import Budget
from rodents_tui.solver.general.graph import Graph
from tests.core.words.test_ruleset import case_levels
from tests.solver.rooms import deep_level
from tests.solver.word_rooms import verb_room


def follow_random_play(level, games, moves):
    """Play on the graph and on the core side by side. Return how many turns were recalled."""
    graph, game, chance = Graph(level), Game(level), random.Random(0)
    start, first, turns = graph.start(), game.capture(), 0
    for _ in range(games):
        node = start
        game.restore(first)
        for action in chance.choices("udlrudlrwp", k=moves):
            if game.outcome:
                break
            turns += action in node[0].turns
            node = graph.step(node, action)
            game.play(action)
            assert graph.status(node) is game.status, level
            assert sorted(set(node[0].sentences)) == game.sentences, level
            assert game.outcome or node == graph.start(game.capture()), level
    return turns - graph.turns_played


def test_random_play_on_small_levels_goes_as_on_the_core():
    levels = [*map(verb_room, range(25)), *list(case_levels("words"))[:15]]
    levels += [level for level in case_levels("voles") if not level.count(Wanderer)][:20]
    assert sum(follow_random_play(level, 6, 20) for level in levels) > 500


def test_random_play_on_a_deep_level_goes_as_on_the_core():
    assert follow_random_play(deep_level("Tasting Menu"), 30, 60) > 500


def test_a_turn_that_moves_words_twice_depends_on_the_sentences_in_between():
    # The player pushes BAIT left, and the rat pushes it on down, unless the rug lures it away.
    rows = ". . H u .\n{} IS . BAIT P\n{} . . . .\n. . * . ."
    without, with_sentence = (
        Level.from_grid(rows.format(*x)) for x in [(".", "RUG"), ("RUG", ".")]
    )
    graph = Graph(without)
    for level in without, with_sentence:
        game = Game(level)
        after = graph.step(graph.start(game.capture()), "l")
        game.play("l")
        assert graph.status(after) is game.status
        assert after == graph.start(game.capture())


def test_few_turns_are_played_for_many_positions():
    graph = Graph(Level.from_grid(". . . . .\n. RUG . WIN .\n. . P . .\n. . . . ."))
    assert graph.count_reachable(Budget()) > 5 * graph.turns_played
