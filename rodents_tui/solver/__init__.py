"""Search, hints, the level audit and the generator."""

from rodents_tui.solver.solution import Result, Solution, solve

__all__ = ["Result", "Solution", "solve"]
