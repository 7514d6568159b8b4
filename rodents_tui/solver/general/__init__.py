"""Search on the core itself, which plays any piece: words, voles, and those of other packages.

`space` shares the time between three searches: breadth first on the `graph` of positions,
`best_first`, and the `planner`. `shortcuts` says when they may assume anything about the rules.
"""
