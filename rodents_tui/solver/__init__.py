"""The solver: it finds a win for a level, or proves that there is none.

`solution` chooses one of three families of search. `sokoban` is for plain Sokoban, `packed` for
the pieces of the two course games, and `general` for any other level. docs/solver.md explains them.
"""

from rodents_tui.solver.solution import Result, Solution, solve

__all__ = ["Result", "Solution", "solve"]
