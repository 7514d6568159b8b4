"""How a classic turn grows with the number of rodents."""

import time
from statistics import median

from rodents_tui.core import Game, Room
from tests.benchmarks.figure import Figure


def seconds(game):
    start = time.process_time()
    game.play("w")
    return time.process_time() - start


def run():
    games = [Game(Room(200, 200, rodents).level(), seed=1) for rodents in (1_000, 10_000)]
    turns = [[seconds(game) for game in games] for _ in range(21)]
    few, many = map(median, zip(*turns, strict=True))
    yield Figure("a turn with 1,000 rodents, 200 × 200", few * 1000, "ms")
    yield Figure("a turn with 10,000 rodents, against that", many / few, "times", at_most=12)
