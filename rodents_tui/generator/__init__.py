"""New hunter-and-push puzzles. A seed gives the same one on any machine.

>>> level = generate(1, "easy")
>>> len(level.solution) >= 10 and bool(level.about)
True
"""

from rodents_tui.generator.making import Headway, generate
from rodents_tui.generator.themes import Difficulty

__all__ = ["Difficulty", "Headway", "generate"]
