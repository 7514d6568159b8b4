"""The exact chance of being caught this turn, for levels with wanderers.

>>> from rodents_tui.core import Level
>>> death_chance(Game(Level.from_map("PR.")), "w")
Fraction(1, 3)
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from rodents_tui.core import (
    Action,
    Chance,
    Direction,
    Game,
    GameState,
    Hunter,
    Pellet,
    Position,
    Rodent,
    Turn,
    Wanderer,
    phases,
)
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

    Of several as safe, a free pellet on a bare cell comes first, and then a wait.
    """
    actions = [Action.WAIT, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT]
    baited = any(isinstance(piece, Pellet) for piece in game.board.at(game.player.position))
    if game.pellets_left is None and not baited:
        actions.insert(0, Action.DROP)
    copy, state = Game(game.level), game.capture()
    return min(((each, _death_chance(copy, state, each)) for each in actions), key=lambda p: p[1])


def _death_chance(game: Game, state: GameState, action: Action) -> Fraction:
    """Move the rodents on the core, one at a time, through every choice that could matter."""
    if state.outcome or (action is Action.DROP and state.pellets_left == 0):
        return Fraction(0)
    game.chance = _Loaded()
    game.restore(state)
    turn = Turn(game, action)
    phases.move_players(turn)
    if all(r.position.squared_distance(game.player.position) > 2 for r in game.board.find(Rodent)):
        return Fraction(0)  # None is within one step, diagonals included.
    turn.phase = RODENTS
    turn.note_targets()
    landings = _landings(game)
    _clear_bystanders(game, landings)

    death, alive = Fraction(0), {game.capture(): Fraction(1)}
    for kind, source in [(type(each), each.position) for each in game.board.find(Rodent)]:
        branches, alive = alive, defaultdict(Fraction)
        for before, chance in branches.items():
            choice, choices = 0, 1
            while choice < choices:
                game.restore(replace(before, chance=choice))
                rodent = next(piece for piece in game.board.at(source) if type(piece) is kind)
                assert isinstance(rodent, Rodent)
                if isinstance(rodent, Wanderer):
                    choices = len(rodent.choices(game.board))
                rodent.move(turn)
                if game.player.alive:
                    alive[_forgetting(game, rodent, landings)] += chance / choices
                else:
                    death += chance / choices
                choice += 1
    return death


def _landings(game: Game) -> set[Position]:
    """Return every cell that a hunter might push something into this turn.

    Only there can one rodent's move make a difference to another's.
    """
    loose = {piece.position for piece in game.board.changeable() if piece.pushable}
    landings: set[Position] = set()
    for hunter in game.board.find(Hunter):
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
    vital = landings | {game.player.position}
    near = vital | {cell.step(way) for cell in vital for way in Direction}
    for wanderer in game.board.find(Wanderer):
        if wanderer.position not in near:
            game.board.remove(wanderer)
    for pellet in game.board.find(Pellet):
        if pellet.position not in landings:
            game.board.remove(pellet)


def _forgetting(game: Game, moved: Rodent, landings: set[Position]) -> GameState:
    """Capture the game without a rodent that has had its move, so that more branches merge."""
    moved.facing = Direction.DOWN
    if moved in game.board and moved.position not in landings:
        game.board.remove(moved)
    return replace(game.capture(), chance=0)
