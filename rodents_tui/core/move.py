"""How a piece enters a cell: first every piece in the way is asked, and only then does any act."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING

from rodents_tui.core.entity import Consumable, Entity, Interactable
from rodents_tui.core.events import Event, Moved, Unlocked
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.turn import PLAYERS, RODENTS, Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game

UNLOCKING = 2
"""The `precedence` of OPEN meeting SHUT."""
_MOST_ARRIVALS = 100_000
"""Where a chain of arrivals is cut off, should pieces send a mover round in a circle."""


@dataclass
class Move:
    """One piece trying to enter the next cell. A push makes a further move, of the *load*: all
    the pushable pieces of that cell. So a row of boxes is a chain of moves."""

    turn: Turn
    mover: Entity
    direction: Direction
    row: int = 0
    """How many cells' pieces are being pushed, up to and including this mover."""
    pushed: bool = False
    """Did the mover push something out of its way?"""
    reason: str = ""
    """Why the move failed, in words for the player."""
    others: Sequence[Entity] = ()
    """The rest of the mover's load."""
    first: Move | None = None
    """The step that began the row, if this move is pushed."""

    # What asking finds, for acting on:
    _met: Sequence[Entity] = field(default=(), init=False, repr=False)
    _taker: Entity | None = field(default=None, init=False, repr=False)
    _obstacle: Entity | None = field(default=None, init=False, repr=False)
    _onward: Move | None = field(default=None, init=False, repr=False)
    _is_unsure: bool = field(default=False, init=False, repr=False)
    """Is a piece in the way that cannot be asked, but only met?"""

    def __post_init__(self) -> None:
        self.target = self.mover.position.step(self.direction)

    @property
    def game(self) -> Game:
        return self.turn.game

    @property
    def is_push(self) -> bool:
        """Is the mover being pushed, and not taking a step of its own?"""
        return self.row > 0 or (self.mover.pushable and self.turn.game.is_natural(self.mover))

    @property
    def by_player(self) -> bool:
        """Is this a step that the keys asked of one of the player's pieces?"""
        traits = self.turn.game.traits(self.mover)
        is_asked = traits is self.mover or self.turn.phase == PLAYERS
        return traits.is_player and is_asked and not self.row

    def refuse(self, reason: str) -> bool:
        """Note why the mover may not come in, and return False."""
        self.reason = reason
        return False

    def report(self, event: Event) -> None:
        """Add an event to the turn."""
        self.turn.events.append(event)

    def attempt(self) -> bool:
        """Make the move if every piece in the way allows it; return whether it was made."""
        if not self._ask():
            return self._bump()
        if not (self._act_or_take_back() if self._is_unsure else self._act()):
            return False
        if self.turn.arrivals:
            _tell_arrivals(self.turn)
        return True

    def again(self) -> bool:
        """Try to take the same mover one cell further the same way, as ice would."""
        return Move(self.turn, self.mover, self.direction, self.row, others=self.others).attempt()

    def carry_to(self, cell: Position) -> None:
        """Put the mover in any cell, asking and telling no piece there, as a teleporter would."""
        for piece in self.mover, *self.others:
            self.report(Moved(cell, type(piece), piece.position))
            self.game.board.move(piece, cell)

    def is_plain_step(self, target: Position) -> bool:
        """Could the mover come into that cell this way, pushing nothing, and stay there?"""
        self.target = target
        if not self._ask() or self._onward or self._taker:
            return False
        natural = filter(self.game.is_natural, self._met)
        # A solid piece that gives way, as a flag does, is never merely on the way.
        return not any(each.solid or _is_told(each) for each in natural)

    def may_end_at(self, target: Position) -> bool:
        """Might the mover come into that cell this way, pushing nothing, if not to stay there?"""
        self.target = target
        return self._ask() and not self._onward

    def meet(self, piece: Entity) -> bool:
        """Ask one piece alone, and let it act; return whether the mover may come in."""
        if isinstance(piece, Consumable) and piece.consume(self):
            return True
        if reason := piece.refusal(self):
            self.reason = reason
            piece.on_bump(self)
            return False
        if not piece.pushable:
            piece.make_room(self)
        elif onward := self._push([piece]):
            self.pushed = onward.attempt()
            return self.pushed or self.refuse(onward.reason)
        return not piece.pushable

    def unlocks(self, piece: Entity) -> bool:
        """Is the mover alone and OPEN, and that piece SHUT, or the reverse?"""
        game = self.turn.game
        mine, its = game.traits(self.mover), game.traits(piece)
        fits = (mine.opens_doors and its.opened_by_keys) or (
            mine.opened_by_keys and its.opens_doors
        )
        return fits and not self.others and "key" not in game.rules_off

    def unlock(self, piece: Entity) -> None:
        """Remove the mover, and the piece that it `unlocks`."""
        self.turn.remove(self.mover)
        self.turn.remove(piece)
        self.report(Unlocked(piece.position, self.mover.position))

    def _ask(self) -> bool:
        """Find out whether the move can be made, and how, changing nothing on the board."""
        game = self.turn.game
        stack = game.board.stacks.get(self.target)
        if not stack:
            return stack is not None or self.refuse("The room ends there.")
        granted, load = game.board.granted, []
        self._met = self._deciding(stack) if game.has_words and len(stack) > 1 else tuple(stack)
        for piece in self._met:
            given = granted.get(type(piece))
            traits = given or piece
            if piece.acts_when_asked and not given:
                self._is_unsure = True
                continue
            if not given and hasattr(piece, "consume"):
                is_taken = isinstance(piece, Consumable) and piece.accepts(self)
            else:
                is_taken = (traits.opens_doors or traits.opened_by_keys) and self.unlocks(piece)
            if is_taken:
                self._taker = piece
                return True
            if traits.lures_rodents and traits.solid and self._is_roaming():
                continue  # It will be eaten, so it neither blocks nor is pushed.
            if reason := given.refusal_for(piece, self) if given else piece.refusal(self):
                self._obstacle = None if given else piece
                return self.refuse(reason)
            if traits.pushable:
                load.append(piece)
        return not load or self._ask_load(load)

    def _ask_load(self, load: list[Entity]) -> bool:
        game, jams = self.turn.game, self.turn.jams
        # Where a whole row is YOU and PUSH, each would otherwise ask all those ahead of it again.
        moment = game.board.revision, game.switch_on, self.turn.phase
        then, reason = jams.get((self.target, self.direction), (None, ""))
        if then == moment:
            return self.refuse(reason)
        onward = self._onward = self._push(load)
        if onward and onward._ask():
            self._is_unsure |= onward._is_unsure
            return True
        if onward and game.has_words and not (game.level.push_limit or game.rules_off):
            jams[self.target, self.direction] = moment, onward.reason
        return self.refuse((onward or self).reason)

    def _push(self, load: list[Entity]) -> Move | None:
        """Return the move that would take a load out of the way. None if none may be tried."""
        game, first = self.turn.game, self.first or self
        limit = game.level.push_limit
        if self.direction.is_diagonal:
            self.refuse("Nothing can be pushed diagonally.")
        elif limit is not None and self.row >= limit:
            self.refuse(f"Too heavy: only {limit} can be pushed at a time here.")
        elif game.rules_off and not game.rules_off.isdisjoint(first._rules_to_push(load)):
            self.refuse("That rule is switched off.")
        else:
            mover, *others = load
            return Move(self.turn, mover, self.direction, self.row + 1, others=others, first=first)
        return None

    def _rules_to_push(self, load: list[Entity]) -> list[str]:
        """Return the audit's names for this step pushing that load, directly or down a row."""
        if self._is_roaming():
            return ["hunter-push", *(f"rodent-{piece.audit_rule}" for piece in load)]
        return ["push"] if self.by_player else []

    def _is_roaming(self) -> bool:
        return self.turn.phase == RODENTS and not self.row and self.game.traits(self.mover).roams

    def _deciding(self, stack: list[Entity]) -> Sequence[Entity]:
        """Return the pieces of a crowded cell that have a say. One may overrule the rest: a
        switch, then a compactor, then a piece that the mover unlocks, then an open flag."""
        ranked = [each for each in stack if each.precedence and self.game.is_natural(each)]
        best = max(ranked, key=attrgetter("precedence"), default=None)
        if best and best.precedence > UNLOCKING:
            return [best]
        traits = self.game.traits(self.mover)
        can_unlock = traits.opens_doors or traits.opened_by_keys
        if can_unlock and (locks := list(filter(self.unlocks, stack))):
            return self.game.in_turn_order(locks)[:1]
        return [best] if best and not best.refusal(self) else tuple(stack)

    def _bump(self) -> bool:
        """Tell the piece that refused the move, at whatever point of the row. Return False."""
        last = self
        while last._onward:
            last = last._onward
        if last._obstacle:
            last._obstacle.on_bump(last)
            self.reason = last.reason
        return False

    def _act(self) -> bool:
        """Do what `_ask` found possible, from the front of the row back. Only a piece that could
        not be asked can still refuse."""
        turn, mover = self.turn, self.mover
        board = turn.game.board
        if taker := self._taker:
            if isinstance(taker, Consumable) and type(taker) not in board.granted:
                return taker.consume(self)
            self.unlock(taker)
            return True
        for piece in self._met:
            if self._onward and piece is self._onward.mover:
                if not self._onward._act():
                    return self.refuse(self._onward.reason)
                self.pushed = True
            elif type(piece) in board.granted or piece.position != self.target:  # Pushed on.
                continue
            elif not piece.acts_when_asked:
                piece.make_room(self)
            elif not self._interact(piece):
                self._obstacle = piece
                return False
            elif mover not in board:  # It was consumed, which frees its cell just as well.
                return True
        for piece in mover, *self.others:
            turn.events.append(Moved(self.target, type(piece), piece.position, pushed=self.row > 0))
            # A piece that words can set moving keeps the way of its last straight move.
            keeps_facing = self.direction.is_diagonal and type(piece) in board.granted
            board.move(piece, self.target, None if keeps_facing else self.direction)
        for piece in self._met:
            if _is_told(piece) and type(piece) not in board.granted:
                turn.arrivals.append((piece, self))
        return True

    def _interact(self, piece: Entity) -> bool:
        return piece.interact(self) if isinstance(piece, Interactable) else self.meet(piece)

    def _act_or_take_back(self) -> bool:
        """Act. If a piece refuses after others have acted, take it all back, and then let that
        piece have its bump again, since whatever it did to itself was taken back too."""
        turn, last = self.turn, self
        mark, events, arrivals = turn.game.mark(), len(turn.events), len(turn.arrivals)
        if self._act():
            return True
        others_acted = False
        while not last._obstacle and last._onward:
            others_acted |= last._met[0] is not last._onward.mover
            last = last._onward
        if last._obstacle and (others_acted or last._met[0] is not last._obstacle):
            turn.game.roll_back(mark)
            del turn.events[events:], turn.arrivals[arrivals:]
            self.pushed = False
            last._interact(last._obstacle)
        return False


def _is_told(piece: Entity) -> bool:
    return type(piece).on_arrival is not Entity.on_arrival


def _tell_arrivals(turn: Turn) -> None:
    """Call the waiting `on_arrival` hooks. Moves that they make add to the same queue, so that a
    long slide is a loop here, and not a recursion."""
    if turn.is_telling_arrivals:
        return
    turn.is_telling_arrivals, board = True, turn.game.board
    for _, (piece, move) in zip(range(_MOST_ARRIVALS), turn.arrivals, strict=False):
        if piece in board and move.mover in board and move.mover.position == piece.position:
            piece.on_arrival(move)
    turn.arrivals.clear()
    turn.is_telling_arrivals = False
