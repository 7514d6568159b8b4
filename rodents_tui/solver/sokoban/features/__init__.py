"""The search for full-size levels, after the FESS algorithm of Shoham and Schaeffer (2020).

One move is a whole trip of one box (`trips`, with the help of `obstacles`). `packing` plans the
order in which to fill the pads, and `scoring` measures a position by its features: how much of
the plan is done, how freely the player can walk, and whether the other boxes can still arrive.
`search` gives each combination of features a queue of its own, and drops the positions that
`deadlocks` shows to be lost. `portfolio` sets up several searches.

In this package a single cell is a set of one, not a number, and there is never a spare box.
"""
