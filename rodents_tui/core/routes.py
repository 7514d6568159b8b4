"""Ways across the board as it stands: to walk to a cell, or to push one piece there."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from rodents_tui.core.action import Action
from rodents_tui.core.characters import Hunter, Wanderer
from rodents_tui.core.entity import Consumable
from rodents_tui.core.foresight import fatal_actions
from rodents_tui.core.game import Game
from rodents_tui.core.geometry import Direction, Position

_STEPS = {action: action.direction for action in Action if action.direction}
# A click must be answered at once, even in a maze of 200 × 200 cells.
_MAX_CELLS = 200_000


def walk_route(game: Game, goal: Position) -> str | None:
    """Return the fewest steps to a cell, or None. If it is solid, the last step bumps it."""
    return _walk(game.player.position, goal, lambda cell: _is_free(game, cell))


def push_route(game: Game, piece: Position, goal: Position) -> str | None:
    """Return steps that push the piece in one cell to another, moving no other, or None."""
    looked = 0

    @cache
    def is_floor(cell: Position) -> bool:
        return cell == piece or _is_free(game, cell)

    def walk_around(start: Position, end: Position, obstacle: Position) -> str | None:
        def is_free(cell: Position) -> bool:
            nonlocal looked
            looked += 1
            return cell != obstacle and is_floor(cell)

        return _walk(start, end, is_free) if is_free(end) else None

    consumes = any(isinstance(each, Consumable) for each in game.board.at(goal))
    queue = [(0, "", piece, game.player.position)]
    settled = set()
    while queue and looked < _MAX_CELLS:
        _, moves, here, player = heapq.heappop(queue)
        if here == goal:
            return moves
        if (here, player) in settled:
            continue
        settled.add((here, player))
        for action, way in _STEPS.items():
            ahead, behind = here.step(way), Position(here.x - way.dx, here.y - way.dy)
            if not (is_floor(ahead) or (consumes and ahead == goal)):
                continue
            if (approach := walk_around(player, behind, here)) is not None:
                longer = moves + approach + action
                at_least = len(longer) + abs(goal.x - ahead.x) + abs(goal.y - ahead.y)
                heapq.heappush(queue, (at_least, longer, ahead, here))
    return None


def follow(game: Game, route: str) -> Iterator[Action]:
    """Yield a route's steps, for the caller to play one by one, for as long as that is wise.

    It stops before a step that is fatal, and after one that fails. It also stops short of a
    wanderer's reach, unless the route is that single step: then the risk was the player's choice.
    """
    for action in map(Action, route):
        cell = game.player.position.step(_STEPS[action])
        if action in fatal_actions(game) or (len(route) > 1 and _is_within_reach(game, cell)):
            return
        yield action
        if game.outcome or game.player.position != cell:
            return


def _is_within_reach(game: Game, cell: Position) -> bool:
    around = [cell, *map(cell.step, Direction)]
    return any(isinstance(piece, Wanderer) for each in around for piece in game.board.at(each))


def _is_free(game: Game, cell: Position) -> bool:
    board = game.board
    return board.is_open(cell) and not any(isinstance(each, Hunter) for each in board.at(cell))


def _walk(start: Position, goal: Position, is_free: Callable[[Position], bool]) -> str | None:
    routes = {start: ""}
    queue = deque([start])
    while queue and goal not in routes:
        cell = queue.popleft()
        for action, way in _STEPS.items():
            onward = cell.step(way)
            if onward not in routes and (onward == goal or is_free(onward)):
                routes[onward] = routes[cell] + action
                queue.append(onward)
    return routes.get(goal)
