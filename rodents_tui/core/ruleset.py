"""The rules of a level as a whole, and which pieces have which part in a turn under them.

`Ruleset` is for the two course games, where there is little to say: each piece follows its own
rule. A level with words has the subclass in `words/ruleset.py`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rodents_tui.core import steering
from rodents_tui.core.board import Board, Selection
from rodents_tui.core.characters import Character, Pellet, Player, Rodent
from rodents_tui.core.entity import Entity, Updatable
from rodents_tui.core.goals import Goal
from rodents_tui.core.move import Move
from rodents_tui.core.rule import Rule
from rodents_tui.core.turn import Action, Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


class SwitchedOff(Rule):
    """The audit can switch a piece's rule off. The piece then only blocks, if it is solid."""

    def __init__(self, kind: type[Entity]) -> None:
        self.name = kind.name
        self.solid = kind.solid


class Roles:
    """The pieces that have each part in a turn. Each list stays right as pieces come and go."""

    def __init__(self, board: Board, replaced_rules: Mapping[type[Entity], Rule]) -> None:
        self.replaced_rules = replaced_rules
        """The rule of each class that does not follow its own."""
        self.players: Selection = board.select(self._is_player)
        self.actors = board.select(self._is_actor)
        """Those that move in the rodents' phase."""
        self.roamers = board.select(self._is_roamer)
        """Those that move as hunters and voles do."""
        self.rodents = board.select(self._is_rodent)
        """Those that keep the flag shut."""
        self.bait = board.select(lambda kind: self._is_bait(kind) and kind is not board.heaped)
        """All the bait but the pellets that the board keeps in heaps."""
        self.updatable = board.select(self._is_updatable)

    def _is_player(self, kind: type[Entity]) -> bool:
        rule = self.replaced_rules.get(kind)
        return rule.is_player if rule else issubclass(kind, Player)

    def _is_bait(self, kind: type[Entity]) -> bool:
        return self.replaced_rules.get(kind, kind).lures_rodents

    def _is_roamer(self, kind: type[Entity]) -> bool:
        if rule := self.replaced_rules.get(kind):
            return rule.roams
        return (kind.hunts_players or kind.fears_players) and not kind.is_player

    def _is_actor(self, kind: type[Entity]) -> bool:
        if kind in self.replaced_rules:
            return self._is_roamer(kind)
        if not issubclass(kind, Character) or issubclass(kind, Player):
            return False
        return kind.move is not Pellet.move  # Thousands of pellets need not be told to stay.

    def _is_rodent(self, kind: type[Entity]) -> bool:
        """A rat that has stopped hunting is still a rodent, unless the player controls it."""
        return self._is_roamer(kind) or (issubclass(kind, Rodent) and not self._is_player(kind))

    def _is_updatable(self, kind: type[Entity]) -> bool:
        return issubclass(kind, Updatable) and kind not in self.replaced_rules


class Ruleset:
    """The rules of one game with no words. A method that does nothing here is there for words."""

    reading: Any = None
    """The sentences as they were last read. A turn that is taken back must `adopt` it again."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.switched_off: dict[type[Entity], Rule] = {
            kind: SwitchedOff(kind)
            for kind in game.level.kinds()
            if kind.audit_rule and kind.audit_rule in game.rules_off
        }
        game.board.heaped = Pellet

    def set_up(self, piece: Entity) -> None:
        """Get a new piece ready to come into play."""

    def start(self) -> Goal:
        """Put the rules in force, now that the pieces are on the board, and return the goal."""
        self.put_in_force(Roles(self.game.board, self.switched_off))
        return Goal(self.game)

    def put_in_force(self, roles: Roles) -> None:
        """Give the game its roles, and the board the rules that go with them."""
        self.game.roles = roles
        self.game.board.replaced_rules = roles.replaced_rules

    def adopt(self, reading: Any) -> None:
        """Put in force the rules of an earlier `reading`."""

    def catch_up(self) -> None:
        """Bring the rules in step with a board that has just been restored."""

    # The steps of a turn:

    def refusal(self, action: Action) -> str:
        """Return why an action cannot be played at all, or "" if it can."""
        if action is Action.DROP and self.game.pellets_left == 0:
            return "You have no pellet to drop."
        return ""

    def move(self, piece: Entity, turn: Turn) -> None:
        """Have a player or a rodent make its move."""
        assert isinstance(piece, Character)
        piece.move(turn)

    def after_players(self, turn: Turn) -> None:
        """Do whatever comes between the player's action and the rodents' moves."""

    def note_targets(self) -> None:
        """Note the cells of whatever steers the rodents, besides the player and the bait."""

    def after_rodents(self, turn: Turn) -> None:
        """Do whatever comes between the rodents' moves and the updates."""

    def after_updates(self, turn: Turn) -> None:
        """Do whatever comes between the updates and the outcome."""

    # Questions about a move:

    def aim_of(self, roamer: Entity, turn: Turn) -> steering.Aim | None:
        """Return what a roamer is heading for or running from."""
        return steering.aim_of(roamer, turn)

    def pieces_met(self, move: Move, stack: list[Entity]) -> Sequence[Entity]:
        """Return the pieces of a shared cell that a mover must ask, top first."""
        return tuple(stack)

    def can_push(self, move: Move, load: list[Entity]) -> bool:
        """Can a mover push a load out of its way?"""
        return move.ask_load(load)

    def is_push_off(self, step: Move, load: list[Entity]) -> bool:
        """Has the audit switched off this step's pushing of that load, directly or down a row?"""
        if step.by_roamer:
            names = ["hunter-push", *(f"rodent-{piece.audit_rule}" for piece in load)]
            return not self.game.rules_off.isdisjoint(names)
        return step.by_player and "push" in self.game.rules_off

    def would_destroy(self, pieces: Sequence[Entity]) -> bool:
        """Would any of these pieces be removed for sharing a cell with the others?"""
        return False
