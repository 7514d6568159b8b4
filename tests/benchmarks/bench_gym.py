"""Random play through `gymnasium.make`, with an observation for every step."""

import random
import time

import gymnasium

import rodents_tui.gym  # noqa: F401 - registers the environment
from rodents_tui.core import PRESETS
from tests.benchmarks.figure import Figure
from tests.third_party import ABSENT, LEVELS

EPISODE = 120  # steps, as in gym-sokoban
STEPS = 60_000


def steps_a_second(levels):
    env = gymnasium.make("Rodents-v0", levels=levels, max_episode_steps=EPISODE)
    env.reset(seed=1)
    actions = random.Random(1).choices(range(4), k=STEPS)
    start = time.process_time()
    for action in actions:
        _, _, is_over, is_cut_short, _ = env.step(action)
        if is_over or is_cut_short:
            env.reset()
    return STEPS / (time.process_time() - start)


def run():
    yield Figure("classic, easy, resets included", steps_a_second(PRESETS["easy"]), "steps/s")
    if LEVELS.is_dir():
        speed = steps_a_second(LEVELS / "boxoban_hard_000.txt")
        yield Figure("Boxoban, resets included", speed, "steps/s", at_least=15_000)
    else:
        yield ABSENT
