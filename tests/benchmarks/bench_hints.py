"""Hints from 200 positions up to five random moves off the campaign's solutions.

Each starts cold, knowing only the stored solution. From a lost position, the time includes
finding how far to go back.
"""

import random
import time
from statistics import median

from rodents_tui.core import Game
from rodents_tui.formats import load, parse_moves
from rodents_tui.hints import advice as hints
from rodents_tui.solver import Result
from tests.benchmarks.figure import Figure

POSITIONS = 200
FLOORS, WINGS = 48, 109
"""The numbers of the last level of the six floors, and of their wings and basement."""


def positions(levels, seed=0):
    """Yield games that are still on, and their pasts, from each level in turn."""
    chance, count = random.Random(seed), 0
    while count < POSITIONS:
        level = levels[count % len(levels)]
        solution = parse_moves(level.solution)
        detour = chance.choices("udlrpw", k=chance.randint(1, 5))
        game, past = Game(level), []
        for action in [*solution[: chance.randrange(len(solution))], *detour]:
            before = game.capture()
            game.play(action)
            if game.moves > before.moves:
                past.append(before)
        if not game.outcome:
            count += 1
            yield game, past


def run():
    levels = load("campaign").levels
    yield from figures("the six floors", levels[:FLOORS], within=0.5, share=95)
    yield from figures("the wings", levels[FLOORS:WINGS], within=1, share=90)
    yield from figures("the deep rooms", levels[WINGS:], within=2, share=90)


def figures(name, levels, within, share):
    seconds, quick, lost = [], 0, 0
    for game, past in positions(levels):
        hints.forget()
        start = time.process_time()
        advice = hints.advise(game, past, game.level.solution, timeout=20)
        seconds.append(time.process_time() - start)
        quick += seconds[-1] <= within and bool(advice.moves or advice.go_back)
        lost += advice.verdict is Result.UNSOLVABLE
    yield Figure(f"{name}: hints within {within} s", 100 * quick / POSITIONS, "%", at_least=share)
    yield Figure(f"{name}: median", 1000 * median(seconds), "ms")
    yield Figure(f"{name}: slowest", max(seconds), "s")
    yield Figure(f"{name}: positions that were lost", 100 * lost / POSITIONS, "%")
