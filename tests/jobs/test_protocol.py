import pickle

from rodents_tui.core import Game, History, Level
from rodents_tui.jobs.protocol import encode


def test_a_history_is_sent_as_what_changed_in_it():
    history = History(Game(Level(("c" * 40,) * 40 + ("P.B..F",))))
    for action in "rl" * 50 + "rruuu":
        history.play(action)
    states = [step.state for step in history.steps]
    game, received = pickle.loads(encode((history.game, states)))
    assert (game.capture(), received) == (history.state, states)
    assert len(encode(states)) - len(encode(states[0])) < 100 * len(states)
