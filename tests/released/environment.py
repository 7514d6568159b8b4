"""The Gymnasium environment's channels and shapes, and a digest of a seeded episode."""

import hashlib

import gymnasium

import rodents_tui.gym  # noqa: F401  (Importing it registers the environment.)
from rodents_tui.core import PRESETS, Pack
from rodents_tui.formats import load
from tests.released.campaign import released_levels
from tests.released.commands import LEVELS

SOURCES = {
    "campaign": lambda: Pack(released_levels()),
    "levels.toml": lambda: load(LEVELS),
    "classic": lambda: PRESETS["first steps"],
}
RELEASED_CHANNELS = 57
ACTIONS = [3, 3, 4, 1, 5, 2, 0, 3, 1, 3]


def described_environment(source):
    env = gymnasium.make("Rodents-v0", levels=SOURCES[source]())
    digest = hashlib.sha256()
    for seed in range(12):
        observation, _ = env.reset(seed=seed, options=_options(source, seed))
        digest.update(observation[:, :, :RELEASED_CHANNELS].tobytes())
        for action in ACTIONS:
            observation, reward, terminated, _, info = env.step(action)
            digest.update(observation[:, :, :RELEASED_CHANNELS].tobytes())
            digest.update(f"{reward:.1f} {terminated} {info['status']} {info['moves']}".encode())
            if terminated:
                break
    return {
        "channels": list(env.unwrapped.channels),
        "shape": list(env.observation_space.shape),
        "dtype": str(env.observation_space.dtype),
        "actions": int(env.action_space.n),
        "episodes": digest.hexdigest()[:16],
    }


def _options(source, seed):
    """Return a choice of level, so that the episodes cover each kind of level that there is."""
    numbers = {"campaign": seed * 9 + 1, "levels.toml": seed % 6 + 1, "classic": 1}
    return {"level": numbers[source]}
