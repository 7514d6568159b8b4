"""Ways across the board as it stands: to walk to a cell, or to push one piece there."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from rodents_tui.core.characters import Wanderer
from rodents_tui.core.entity import Entity
from rodents_tui.core.game import Game
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.legend import BUILT_IN
from rodents_tui.core.lookahead.foresight import Foresight
from rodents_tui.core.move import Move
from rodents_tui.core.pieces import Box, Wall
from rodents_tui.core.turn import Action, Turn

_STEPS = {action: action.direction for action in Action if action.direction}
# A click must be answered at once, even in a maze of 200 × 200 cells.
_MAX_CELLS = 200_000

CanEnter = Callable[[Position, Direction], bool]


def walk_route(game: Game, goal: Position) -> str | None:
    """Return the fewest plain steps to a cell, or None. If none enters it, the last bumps it."""
    if not game.players:
        return None
    start, can_enter = game.player.position, _entering(game, game.player)
    return _walk(start, goal, can_enter) or _walk(
        start, goal, lambda cell, way: cell == goal or can_enter(cell, way)
    )


def push_route(game: Game, piece: Position, goal: Position) -> str | None:
    """Return steps that push the piece in one cell to another, moving no other, or None."""
    return next((moves for cell, moves in _pushes(game, piece, goal) if cell == goal), None)


def push_reach(game: Game, piece: Position) -> set[Position]:
    """Return every cell that `push_route` could take the piece in one cell to."""
    return {cell for cell, _ in _pushes(game, piece, None)} - {piece}


def dead_cells(game: Game, piece: Position) -> set[Position]:
    """Return the cells from which the box in one cell could never reach a pad, if it has to.

    It has to if there are no more boxes than pads. Words and pieces from other packages may move a
    box in other ways than by a push, so with those no cell is known to be dead.
    """
    board, pads = game.board, game.goal.pads
    is_needed = any(each.covers_pads for each in board.at(piece)) and board.count(Box) <= len(pads)
    if not is_needed or game.has_words or not game.level.kinds() <= BUILT_IN:
        return set()
    floor = {cell for cell in board.stacks if not any(isinstance(e, Wall) for e in board.at(cell))}
    # Pull a box away from each pad. Every pull needs room for the pusher behind it.
    live, frontier = set(pads), list(pads)
    while frontier:
        cell = frontier.pop()
        for way in _STEPS.values():
            before = cell.step(way)
            if before not in live and before in floor and before.step(way) in floor:
                live.add(before)
                frontier.append(before)
    return floor - live


def follow(game: Game, route: str) -> Iterator[Action]:
    """Yield a route's steps, for the caller to play one by one, for as long as that is wise.

    It stops before a step that is fatal, and after one that fails. It also stops short of a
    wanderer's reach, unless the route is that single step: then the risk was the player's choice.
    """
    foresight = Foresight(game)
    for action in map(Action, route):
        cell = game.player.position.step(_STEPS[action])
        if action in foresight.fatal_actions() or (len(route) > 1 and _is_within_reach(game, cell)):
            return
        yield action
        if game.outcome or all(piece.position != cell for piece in game.players):
            return


def _pushes(game: Game, start: Position, goal: Position | None) -> Iterator[tuple[Position, str]]:
    """Yield cells that a piece can be pushed to, with the moves; those toward `goal` first."""
    load = [each for each in game.board.at(start) if game.rule_of(each).pushable]
    if not (load and game.players):
        return
    piece, looked = load[0], 0
    player_enters, piece_enters = _entering(game, game.player), _entering(game, piece, row=1)

    def walk_around(source: Position, end: Position, obstacle: Position) -> str | None:
        def can_enter(cell: Position, way: Direction) -> bool:
            nonlocal looked
            looked += 1
            return cell != obstacle and (cell == start or player_enters(cell, way))

        is_free = any(can_enter(end, way) for way in _STEPS.values())
        return _walk(source, end, can_enter) if is_free else None

    queue = [(0, "", start, game.player.position)]
    settled = set()
    while queue and looked < _MAX_CELLS:
        _, moves, here, player = heapq.heappop(queue)
        if (here, player) in settled:
            continue
        settled.add((here, player))
        yield here, moves
        for action, way in _STEPS.items():
            ahead = here.step(way)
            # The player will have left their own cell by then, and the piece its own.
            stays = ahead in (start, game.player.position) or piece_enters(ahead, way)
            ends = not stays and Move(Turn(game), piece, way, row=1).may_end_at(ahead)
            if not ((stays or ends) and (here == start or player_enters(here, way))):
                continue
            if (approach := walk_around(player, here.step(way.opposite), here)) is None:
                continue
            longer = moves + approach + action
            if stays or ahead == goal:
                left = abs(goal.x - ahead.x) + abs(goal.y - ahead.y) if goal else 0
                heapq.heappush(queue, (len(longer) + left, longer, ahead, here))
            elif goal is None:
                yield ahead, longer


def _entering(game: Game, mover: Entity, row: int = 0) -> CanEnter:
    """Return the question: could this mover come into a cell a certain way, and stay there?"""
    turn, stacks = Turn(game), game.board.stacks

    @cache
    def can_enter(cell: Position, way: Direction) -> bool:
        stack = stacks.get(cell)
        if not stack:
            return stack is not None
        if mover not in stack and game.ruleset.would_destroy([mover, *stack]):
            return False
        return Move(turn, mover, way, row).is_plain_step(cell)

    return can_enter


def _is_within_reach(game: Game, cell: Position) -> bool:
    around = [cell, *map(cell.step, Direction)]
    return any(isinstance(piece, Wanderer) for each in around for piece in game.board.at(each))


def _walk(start: Position, goal: Position, can_enter: CanEnter) -> str | None:
    routes = {start: ""}
    queue = deque([start])
    while queue and goal not in routes:
        cell = queue.popleft()
        for action, way in _STEPS.items():
            onward = cell.step(way)
            if onward not in routes and can_enter(onward, way):
                routes[onward] = routes[cell] + action
                queue.append(onward)
    return routes.get(goal)
