import random
from fractions import Fraction

from rodents_tui.core import Action, Chance, Game, Level, Room, Status
from rodents_tui.hints.risk import death_chance, safest


class UndecidedError(Exception):
    pass


class Script(Chance):
    def __init__(self, choices):
        self.choices = list(choices)

    def below(self, bound):
        if not self.choices:
            raise UndecidedError(bound)
        return self.choices.pop(0)


def enumerated(game, state, action, choices=()):
    """Play the whole turn on the core once for every way the dice can fall."""
    game.chance = Script(choices)
    game.restore(state)
    try:
        game.play(action)
    except UndecidedError as undecided:
        (bound,) = undecided.args
        return sum(enumerated(game, state, action, (*choices, n)) for n in range(bound)) / bound
    return Fraction(game.status is Status.LOST)


def test_the_chance_is_that_of_enumerating_every_turn():
    found = set()
    for seed in range(120):
        chance = random.Random(seed)
        symbols = [*"PRR", *chance.choices("HHVBBK*T#..", k=5), *"...."]
        chance.shuffle(symbols)
        text = "".join(symbols)
        game = Game(Level((text[:4], text[4:8], text[8:]), pellets=seed % 2), seed)
        game.play_all(chance.choices("udlrp", k=seed % 2))
        if not game.outcome:
            before, action = game.capture(), chance.choice(list(Action))
            risk = death_chance(game, action)
            assert game.capture() == before
            assert risk == enumerated(game, before, action), (game.level, action)
            found.add(risk)
    assert len(found) > 15


def test_a_far_wanderer_counts_when_it_can_block_a_push():
    # If the far wanderer steps behind the box, the hunter cannot push it, and so the box
    # goes on closing one of the near wanderer's ways.
    game = Game(Level.from_map("R####\n*.BH#\n###RP"))
    alone = Game(Level.from_map("#####\n*.BH#\n###RP"))
    assert death_chance(alone, "w") == Fraction(1, 4)
    assert death_chance(game, "w") == Fraction(2, 3) / 4 + Fraction(1, 3) / 3


def test_a_crowd_takes_no_longer_than_its_nearest_members():
    game = Game(Room(20, 20, 399).level())
    assert death_chance(game, "w") == 1 - Fraction(5, 6) ** 2 * Fraction(8, 9)


def test_the_safest_action_spends_a_turn():
    assert safest(Game(Level.from_map(".PR."))) == (Action.LEFT, 0)
    assert safest(Game(Level.from_map("PH"))) == (Action.WAIT, 1)
    assert safest(Game(Level.from_map("P..R", pellets=None))) == (Action.DROP, 0)


def test_in_a_word_level_the_words_count_too():
    game = Game(Level.from_grid("FIRE IS KILL\nf P R"))
    assert death_chance(game, "l") == 1
    assert death_chance(game, "w") == enumerated(game, game.capture(), "w") == Fraction(1, 2)


def test_of_equally_safe_actions_it_takes_one_that_gets_on_with_the_job():
    game = Game(Level.from_map("R....P", pellets=None))
    game.play("p")
    assert safest(game) == (Action.LEFT, 0)
