"""How a piece enters a cell: first every piece in the way is asked, and only then does any act."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rodents_tui.core import legacy
from rodents_tui.core.entity import Consumable, Entity
from rodents_tui.core.events import Event, Moved, Unlocked
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.rule import Rule
from rodents_tui.core.turn import RODENTS, Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


@dataclass
class Move:
    """One piece trying to enter the next cell.

    If something pushable is there, that makes a further move, so a row of boxes is a chain of
    moves. All the pushable pieces of one cell go together, and are called a *load*.
    """

    turn: Turn
    mover: Entity
    direction: Direction
    row: int = 0
    """The mover's place in a pushed row: 0 for the pusher, 1 for what it pushes, and so on."""
    pushed: bool = False
    """Did the mover push something out of its way?"""
    reason: str = ""
    """Why the move failed, in words for the player."""
    others: Sequence[Entity] = ()
    """The rest of the mover's load."""
    first: Move | None = None
    """The step that began the row, if this move is pushed."""

    # What `_ask` finds out, for `_act` and `_bump`:
    _met: Sequence[Entity] = field(default=(), init=False, repr=False)
    """The pieces in the target cell."""
    _obstacle: Entity | None = field(default=None, init=False, repr=False)
    """The one that refused the mover."""
    _taker: Entity | None = field(default=None, init=False, repr=False)
    """The one that will take the mover out of play, as a door takes a key."""
    _onward: Move | None = field(default=None, init=False, repr=False)
    """The move that will push a load out of the way."""
    _is_unsure: bool = field(default=False, init=False, repr=False)
    """Is a piece in the way that cannot be asked? See `legacy.py`."""

    def __post_init__(self) -> None:
        self.target = self.mover.position.step(self.direction)

    def attempt(self) -> bool:
        """Make the move if every piece in the way allows it; return whether it was made."""
        if not self._ask():
            self._bump()
            return False
        is_made = legacy.act_or_take_back(self) if self._is_unsure else self._act()
        if is_made and self.turn.arrivals:
            self.turn.tell_arrivals()
        return is_made

    def _ask(self) -> bool:
        """Find out whether the move can be made, and how, changing nothing on the board."""
        game = self.turn.game
        stack = game.board.stacks.get(self.target)
        if stack is None:
            return self.refuse("The room ends there.")
        if not stack:
            return True
        self._met = game.ruleset.pieces_met(self, stack) if len(stack) > 1 else (stack[0],)
        load = []
        for piece in self._met:
            rule = game.rule_of(piece)
            if rule.acts_when_asked:
                self._is_unsure = True
                continue
            if self._is_taken_by(piece, rule):
                self._taker = piece
                return True
            if rule.lures_rodents and rule.solid and self.by_roamer:
                continue  # It will be eaten, so it neither blocks nor is pushed.
            if reason := rule.refusal(self):
                self._obstacle = piece
                return self.refuse(reason)
            if rule.pushable:
                load.append(piece)
        return game.ruleset.can_push(self, load) if load else True

    def ask_load(self, load: list[Entity]) -> bool:
        """Find out whether a load in the target cell can be pushed on, changing nothing."""
        onward = self._onward = self._push_of(load)
        if onward is None:
            return False
        if not onward._ask():
            return self.refuse(onward.reason)
        if onward._is_unsure:
            self._is_unsure = True
        return True

    def _push_of(self, load: list[Entity]) -> Move | None:
        """Return the move that would take a load out of the way, or None if none may be tried."""
        game, first = self.turn.game, self.first or self
        limit = game.level.push_limit
        if self.direction.is_diagonal:
            self.refuse("Nothing can be pushed diagonally.")
        elif limit is not None and self.row >= limit:
            self.refuse(f"Too heavy: only {limit} can be pushed at a time here.")
        elif game.rules_off and game.ruleset.is_push_off(first, load):
            self.refuse("That rule is switched off.")
        else:
            mover, *others = load
            return Move(self.turn, mover, self.direction, self.row + 1, others=others, first=first)
        return None

    def _is_taken_by(self, piece: Entity, rule: Rule) -> bool:
        if hasattr(rule, "accepts") and isinstance(piece, Consumable):
            return bool(rule.accepts(self))  # A door or a compactor answers for itself.
        # Words can make a lock of any piece, which then has no such hook.
        return (rule.opens_doors or rule.opened_by_keys) and self.unlocks(piece)

    def _bump(self) -> None:
        """Tell the piece that refused the move, at whatever point of the row."""
        last = self
        while last._onward:
            last = last._onward
        if last._obstacle:
            self.turn.game.rule_of(last._obstacle).on_bump(last)
            self.reason = last.reason

    def _act(self) -> bool:
        """Do what `_ask` found possible, from the front of the row back."""
        if self._taker:
            return self._be_taken(self._taker)
        game = self.turn.game
        for piece in self._met:
            if self._onward and piece is self._onward.mover:
                if not self._onward._act():
                    return self.refuse(self._onward.reason)
                self.pushed = True
            elif piece.position == self.target:  # Otherwise it has just been pushed on.
                game.rule_of(piece).make_room(self)
                if self.mover not in game.board:
                    return True  # It was consumed, which frees its cell just as well.
        self._enter(self.mover)
        for piece in self.others:
            self._enter(piece)
        for piece in self._met:
            if _awaits_arrivals(piece):
                self.turn.arrivals.append((piece, self))
        return True

    def _be_taken(self, taker: Entity) -> bool:
        rule = self.turn.game.rule_of(taker)
        if hasattr(rule, "consume") and isinstance(taker, Consumable):
            return bool(rule.consume(self))
        self.unlock(taker)
        return True

    def _enter(self, piece: Entity) -> None:
        game, facing = self.turn.game, self.direction
        self.turn.events.append(
            Moved(self.target, type(piece), piece.position, pushed=self.row > 0)
        )
        if facing.is_diagonal and not game.rule_of(piece).faces_diagonals:
            facing = piece.facing
        game.board.move(piece, self.target, facing)

    def unlocks(self, piece: Entity) -> bool:
        """Is the mover a lone key and that piece a door, or the reverse?"""
        mine, its = self.mover_rule, self.game.rule_of(piece)
        key_meets_door = mine.opens_doors and its.opened_by_keys
        door_meets_key = mine.opened_by_keys and its.opens_doors
        if not (key_meets_door or door_meets_key):
            return False
        return not self.others and "key" not in self.game.rules_off

    def unlock(self, piece: Entity) -> None:
        """Remove the mover, and the piece that it `unlocks`."""
        self.turn.remove(self.mover)
        self.turn.remove(piece)
        self.report(Unlocked(piece.position, self.mover.position))

    # What a piece's hooks can ask of a move:

    @property
    def game(self) -> Game:
        return self.turn.game

    @property
    def mover_rule(self) -> Rule:
        """The rule that the mover follows."""
        return self.turn.game.rule_of(self.mover)

    @property
    def is_push(self) -> bool:
        """Is the mover being pushed, and not taking a step of its own?"""
        return self.mover_rule.is_pushed_in(self)

    @property
    def by_player(self) -> bool:
        """Is this a step that the keys asked of one of the player's pieces?"""
        return self.mover_rule.obeys_keys_in(self)

    @property
    def by_roamer(self) -> bool:
        """Is this the own step of a hunter, a vole, or anything else that moves as they do?"""
        return self.turn.phase == RODENTS and self.row == 0 and self.mover_rule.roams

    # What a piece's hooks can do with a move:

    def refuse(self, reason: str) -> bool:
        """Note why the mover may not come in, and return False."""
        self.reason = reason
        return False

    def report(self, event: Event) -> None:
        """Add an event to the turn."""
        self.turn.events.append(event)

    def again(self) -> bool:
        """Try to take the same mover one cell further the same way, as ice would."""
        return Move(self.turn, self.mover, self.direction, self.row, others=self.others).attempt()

    def carry_to(self, cell: Position) -> None:
        """Put the mover in any cell, asking and telling no piece there, as a teleporter would."""
        for piece in self.mover, *self.others:
            self.report(Moved(cell, type(piece), piece.position))
            self.game.board.move(piece, cell)

    def meet(self, piece: Entity) -> bool:
        """Ask one piece alone, and let it act at once; return whether the mover may come in."""
        return legacy.meet(self, piece)

    # Asking without acting, about a cell anywhere on the board:

    def may_end_at(self, target: Position) -> bool:
        """Might the mover come into that cell this way, pushing nothing, if not to stay there?"""
        self.target = target
        return self._ask() and not self._onward

    def is_plain_step(self, target: Position) -> bool:
        """Could the mover come into that cell this way, pushing nothing, and stay there?"""
        if not self.may_end_at(target) or self._taker:
            return False
        for piece in self._met:
            # A solid piece that gives way, as a flag does, is never merely on the way.
            if self.game.rule_of(piece).solid or _awaits_arrivals(piece):
                return False
        return True


def _awaits_arrivals(piece: Entity) -> bool:
    return type(piece).on_arrival is not Rule.on_arrival
