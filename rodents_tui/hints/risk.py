"""The exact chance of being caught this turn, for levels with wanderers.

>>> from rodents_tui.core import Level
>>> death_chance(Game(Level.from_map("PR.")), "w")
Fraction(1, 3)
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from rodents_tui.core import (
    Action,
    Chance,
    Direction,
    Entity,
    Game,
    GameState,
    Pellet,
    Position,
    Turn,
    Wanderer,
)
from rodents_tui.core.geometry import Targets
from rodents_tui.core.lookahead.foresight import Foresight
from rodents_tui.core.turn import RODENTS

_STRAIGHT = [way for way in Direction if not way.is_diagonal]


class _Loaded(Chance):
    """A die that shows whatever it is set to."""

    def below(self, bound: int) -> int:
        return self.state


def death_chance(game: Game, action: Action | str) -> Fraction:
    """Return the chance that this action ends with the player caught. The game is not touched."""
    return _death_chance(Game(game.level), game.capture(), Action(action))


def safest(game: Game) -> tuple[Action, Fraction]:
    """Return the least risky action that spends a turn, and its chance of death.

    Of several as safe, it is the one that best gets on with evicting the rodents.
    """
    copy, state = Game(game.level), game.capture()
    risks = [(action, _death_chance(copy, state, action)) for action in _by_usefulness(game)]
    return min(risks, key=lambda risk: risk[1])


def _by_usefulness(game: Game) -> list[Action]:
    """Return the actions to choose from, the most useful first.

    A wanderer is evicted when it happens on a pellet, so the job is to bait the cells around the
    wanderers: drop a pellet on a bare cell, and otherwise walk toward one.
    """
    here, board = game.player.position, game.board
    steps = {action: here.step(way) for action in Action if (way := action.direction)}
    wanderers = Targets(piece.position for piece in board.find(Wanderer))
    if game.pellets_left is not None or not wanderers:
        return [Action.WAIT, *steps]
    baited = {piece.position for piece in game.bait}
    # The bare cells near the nearest wanderer are where a pellet will be found soonest.
    quarry = wanderers.nearest(here)
    bare = Targets(cell for cell in board.stacks if cell not in baited and board.is_open(cell))
    goal = bare.nearest(quarry) if bare else here
    useful = [action for action, cell in steps.items() if board.is_open(cell)]
    useful.sort(key=lambda action: (steps[action] in baited, steps[action].squared_distance(goal)))
    if here not in baited:
        useful.insert(0, Action.DROP)
    return [*useful, Action.WAIT, *(action for action in steps if action not in useful)]


def _death_chance(game: Game, state: GameState, action: Action) -> Fraction:
    """Move the rodents on the core, one at a time, through every choice that could matter.

    Where several pieces are YOU, this is the chance that any is caught.
    """
    if state.outcome or (action is Action.DROP and state.pellets_left == 0):
        return Fraction(0)
    game.chance = _Loaded()
    game.restore(state)
    if game.has_words and action in Foresight(game).fatal_actions():
        return Fraction(1)  # No wanderer is needed for that.
    turn = Turn(game, action)
    game.move_players(turn)
    if not _with_neighbours(_cells(game.players)) & _cells(game.actors):
        return Fraction(0)
    turn.phase = RODENTS
    turn.note_targets()
    landings = _landings(game)
    _clear_bystanders(game, landings)

    death, alive = Fraction(0), {game.capture(): Fraction(1)}
    for kind, source in [(type(each), each.position) for each in game.actors]:
        branches, alive = alive, defaultdict(Fraction)
        for before, chance in branches.items():
            choice, choices = 0, 1
            while choice < choices:
                game.restore(replace(before, chance=choice))
                there = [piece for piece in game.board.at(source) if type(piece) is kind]
                if not there:  # It has been eaten, or pushed away.
                    alive[before] += chance
                    break
                if isinstance(rodent := there[0], Wanderer):
                    choices = len(rodent.choices(game.board))
                game.ruleset.move(rodent, turn)
                if all(piece.alive for piece in game.players):
                    alive[_forgetting(game, rodent, landings)] += chance / choices
                else:
                    death += chance / choices
                choice += 1
    return death


def _landings(game: Game) -> set[Position]:
    """Return every cell that a roamer might push something into this turn.

    Only there can one rodent's move make a difference to another's.
    """
    loose = {piece.position for piece in game.board.changeable() if game.traits(piece).pushable}
    landings: set[Position] = set()
    for hunter in game.roamers:
        reached = set()
        for way in _STRAIGHT:
            cell = hunter.position.step(way)
            while cell in loose:
                cell = cell.step(way)
                reached.add(cell)
        loose |= reached
        landings |= reached
    return landings


def _clear_bystanders(game: Game, landings: set[Position]) -> None:
    """Remove the wanderers and pellets that have no bearing on the player's fate."""
    near = _with_neighbours(landings | _cells(game.players))
    for wanderer in game.board.find(Wanderer):
        if wanderer.position not in near:
            game.board.remove(wanderer)
    for pellet in game.board.find(Pellet):
        if pellet.position not in landings and game.is_natural(pellet):
            game.board.remove(pellet)


def _forgetting(game: Game, moved: Entity, landings: set[Position]) -> GameState:
    """Capture the game without a rodent that has had its move, so that more branches merge."""
    moved.facing = Direction.DOWN
    if moved in game.board and moved.position not in landings and game.is_natural(moved):
        game.board.remove(moved)
    return replace(game.capture(), chance=0)


def _cells(pieces: Iterable[Entity]) -> set[Position]:
    return {piece.position for piece in pieces}


def _with_neighbours(cells: set[Position]) -> set[Position]:
    return cells | {cell.step(way) for cell in cells for way in Direction}
