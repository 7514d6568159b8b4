"""The game as a Gymnasium environment. Importing this registers it as `Rodents-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "rodents_tui.gym needs the extra 'gym': python -m pip install gymnasium", name=error.name
    ) from None

from rodents_tui.gym.environment import RodentsEnv

__all__ = ["RodentsEnv"]

gymnasium.register("Rodents-v0", entry_point="rodents_tui.gym:RodentsEnv", max_episode_steps=10_000)
