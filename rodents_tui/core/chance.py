"""Seeded chance that can be saved."""

from dataclasses import dataclass

_MASK = 2**64 - 1


@dataclass
class Chance:
    """The SplitMix64 generator, whose whole state is one integer.

    `random.Random` would put 2.5 kB into every captured game, and does not promise the
    same choices on every Python version.
    """

    state: int = 0

    def below(self, bound: int) -> int:
        """Return one of 0 to `bound` - 1, each equally likely."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ (mixed >> 31)) * bound) >> 64
