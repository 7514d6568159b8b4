"""The search for any win: several searches take turns, until two of them meet.

Some push from the start, and one pulls from the end. Many levels are far easier for one of them
than for the others, and there is no telling which. Turns are measured in states, never by the
clock, so a level gets the same answer on every machine.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from rodents_tui.solver.sokoban.features.portfolio import Portfolio, suits
from rodents_tui.solver.sokoban.features.search import FeatureSearch
from rodents_tui.solver.sokoban.front import Front
from rodents_tui.solver.sokoban.motion import Pulling, Pushing
from rodents_tui.solver.sokoban.warehouse import Push, Warehouse, layouts_of

TURN = 200
"""How many states a feature search spends at a time: less than a hundredth of a second."""

HEAD_START = 1_200
"""The fronts' first turn matches this many states of the feature searches."""

FEW_BOXES = 6
"""With so few, that turn is never cut short: most such levels end in it, and need no set-up."""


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
                    pushes = pusher.pushes(boxes, reach) + backward.pushes(boxes, reach)
                    return _until_won(warehouse, pushes)
    return None


def _until_won(warehouse: Warehouse, pushes: list[Push]) -> list[Push]:
    """Drop what follows the win. The last box's trip may cross its pad and then come back."""
    return pushes[: layouts_of(warehouse.boxes, pushes).index(warehouse.pads, 1)] if pushes else []


def _turns(
    warehouse: Warehouse, forward: Front, backward: Front
) -> Iterator[Front | FeatureSearch]:
    """Yield the search to advance next. This ends only if the start is seen to be lost."""
    budget, share = warehouse.grid.budget, _features_share(warehouse)
    # The states that the fronts get for each one that the feature searches spend. A front's
    # state takes longer the more boxes there are: with five, as long as a feature search's.
    exchange = (1 - share) / share * 11 / (warehouse.boxes.bit_count() + 6)

    def fronts_turn(states: float) -> Iterator[Front]:
        end = budget.states + states
        while budget.states < end:
            # The end with fewer moves waiting is the more forced, and gains more from a turn.
            yield forward if forward.backlog <= backward.backlog else backward

    head_start = HEAD_START * exchange
    if warehouse.boxes.bit_count() <= FEW_BOXES:
        head_start = max(head_start, HEAD_START)
    yield from fronts_turn(head_start if suits(warehouse) else math.inf)
    portfolio, spent = Portfolio(warehouse), 0
    if portfolio.start_is_lost():
        return
    while True:
        before = budget.states
        for search in portfolio.searches(spent):
            end = budget.states + TURN
            while budget.states < end and search.has_candidates:
                yield search
        # Setting a search up counts as its work. The fronts go on when the others have run out.
        last_round = max(budget.states - before, TURN)
        spent += last_round
        yield from fronts_turn(last_round * exchange)


def _features_share(warehouse: Warehouse) -> float:
    """Return the part of the time that the feature searches get.

    Their strength is the order of packing, which matters more the more pads are side by side.
    There are no such pairs where the pads are scattered, and about 1.5 a pad in a solid block.
    """
    pads = warehouse.pads
    pairs = (pads & pads << 1).bit_count() + (pads & pads << warehouse.grid.stride).bit_count()
    return min(0.9, max(0.15, 0.7 * pairs / pads.bit_count()))
