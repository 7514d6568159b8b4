"""The search for any win: several searches take turns, until two of them meet.

Some push from the start, and one pulls from the end. Many levels are far easier for one of them
than for the others, and there is no telling which. Turns are measured in states, never by the
clock, so a level gets the same answer on every machine.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from rodents_tui.solver.sokoban.features.search import FeatureSearch
from rodents_tui.solver.sokoban.features.team import Team, suits
from rodents_tui.solver.sokoban.front import Front
from rodents_tui.solver.sokoban.grid import Push
from rodents_tui.solver.sokoban.motion import Pulling, Pushing
from rodents_tui.solver.sokoban.warehouse import Warehouse

ROUND = 600
"""The length of one round of turns, in the states of a feature search: about 20 ms."""

HEAD_START = 2
"""How many rounds the fronts have to themselves. Most small levels end there, with no set-up."""


def any_win(warehouse: Warehouse) -> list[Push] | None:
    """Return pushes that cover every pad, or None if it is proven that there are none."""
    forward = Front(Pushing(warehouse))
    forward.start(warehouse.boxes, [warehouse.reach])
    starts_solved = not warehouse.pads & ~warehouse.boxes
    if starts_solved:
        # Only a push wins, so the start must not count as reached until one leads back to it.
        forward.reached.clear()
    if not warehouse.spare:  # Spare boxes could end anywhere: there is no one end to pull from.
        pushes = _meet(warehouse, forward)
        if pushes or not starts_solved:
            return pushes
    while node := forward.advance():
        if not warehouse.pads & ~node.boxes:
            return forward.pushes(node.boxes, node.reach)
    return None


def _meet(warehouse: Warehouse, forward: Front) -> list[Push] | None:
    """Advance the searches until a position has been reached from both ends.

    Each front's first positions are the other's goal. So either one, if it runs out of
    positions, has proven that there is no win, provided that the start counts as reached.
    """
    grid = warehouse.grid
    backward = Front(Pulling(warehouse))
    backward.start(warehouse.pads, grid.regions(grid.floor ^ warehouse.pads))
    pushers: list[Front | FeatureSearch] = [forward]
    for search in _turns(warehouse, forward, backward):
        if search is not backward and search not in pushers:
            pushers.append(search)
        position = search.advance()
        if position is None:
            if isinstance(search, Front):
                return None
            continue
        boxes, reach = position.boxes, position.reach
        if backward.reached.get(boxes, 0) & reach:
            for pusher in pushers:
                if pusher.reached.get(boxes, 0) & reach:
                    return pusher.pushes(boxes, reach) + backward.pushes(boxes, reach)
    return None


def _turns(
    warehouse: Warehouse, forward: Front, backward: Front
) -> Iterator[Front | FeatureSearch]:
    """Yield the search to advance next. This ends only if the start is seen to be lost."""
    budget = warehouse.grid.budget
    # A front's state takes longer the more boxes there are. With five, it equals the others'.
    front_states = ROUND * 11 / (warehouse.boxes.bit_count() + 6)

    def fronts_turn(rounds: float) -> Iterator[Front]:
        end = budget.states + rounds * front_states
        while budget.states < end:
            # The end with fewer moves waiting is the more forced, and gains more from a turn.
            yield forward if forward.backlog <= backward.backlog else backward

    yield from fronts_turn(HEAD_START)
    if not suits(warehouse):
        yield from fronts_turn(math.inf)
    team = Team(warehouse)
    if team.start_is_lost():
        return
    share = _features_share(warehouse)
    while True:
        searches = team.searches()
        for search in searches:
            end = budget.states + share * ROUND / len(searches)
            while budget.states < end and search.has_offers:
                yield search
        yield from fronts_turn(1 - share)


def _features_share(warehouse: Warehouse) -> float:
    """Return the part of the time that the feature searches get.

    Their strength is the order of packing, which matters more the more pads are side by side.
    There are no such pairs where the pads are scattered, and about 1.5 a pad in a solid block.
    """
    pads = warehouse.pads
    pairs = (pads & pads << 1).bit_count() + (pads & pads << warehouse.grid.width).bit_count()
    return min(0.9, max(0.15, 0.7 * pairs / pads.bit_count()))
