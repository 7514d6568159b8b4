"""How the cost of a turn grows with the number of pieces."""

import time
from statistics import median

from rodents_tui.core import Game, Level, Room
from rodents_tui.solver import solve
from rodents_tui.solver.budget import collector_paused
from tests.benchmarks.figure import Figure


def seconds(game, moves):
    start = time.process_time()
    game.play_all(moves)
    return time.process_time() - start


def medians(games, turns):
    """Return each game's median time for a turn, taking the games turn about."""
    return map(median, zip(*([seconds(game, a) for game in games] for a in turns), strict=True))


def all_you(side, trait):
    rows = [f"BOX IS YOU BOX IS {trait}", *[" ".join(["B"] * (side - 1) + ["."])] * (side - 1)]
    return Game(Level.from_grid("\n".join(rows)))


def run():
    games = [Game(Room(200, 200, rodents).level(), seed=1) for rodents in (1_000, 10_000)]
    few, many = medians(games, "w" * 21)
    yield Figure("a turn with 1,000 rodents, 200 × 200", few * 1000, "ms")
    yield Figure("a turn with 10,000 rodents, against that", many / few, "times", at_most=12)

    for trait in "YOU", "PUSH":
        games = [all_you(side, trait) for side in (50, 200)]
        _, large = medians(games, "rrllr")
        yield Figure(f"a turn of 200 × 200 pieces, all YOU and {trait}", large, "s")
        # Python's full collections fall in every large turn and in few small ones.
        with collector_paused():
            small, large = medians(games, "lrrll")
        name = "against a sixteenth as many, with the garbage collector paused"
        yield Figure(name, large / small, "times", at_most=24)

    heap = Level.from_map("P.#H", pellets=None)
    short, long = (seconds(Game(heap), "prl" * drops) for drops in (2_000, 10_000))
    yield Figure("10,000 pellets in a heap, against 2,000", long / short, "times", at_most=7)

    crowd = Level(("P" + "." * 199, *["*." * 100] * 99, *["H." * 100] * 99))
    start = time.process_time()
    solve(crowd, timeout=1)
    yield Figure("1 s of search, 9,900 hunters", time.process_time() - start, "s", at_most=2)
