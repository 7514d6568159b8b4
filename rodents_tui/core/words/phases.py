"""What words add to a turn: MOVE, LOVES and FEARS, nouns that change, and pieces that vanish."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rodents_tui.core import steering
from rodents_tui.core.entity import Entity
from rodents_tui.core.events import Killed, Removed, Transformed
from rodents_tui.core.geometry import Position, Targets
from rodents_tui.core.move import Move
from rodents_tui.core.steering import FRIGHT, Aim
from rodents_tui.core.turn import MOVERS, Turn
from rodents_tui.core.words.rules import WordRule

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


def step_movers(turn: Turn) -> None:
    """Each MOVE piece steps the way it faces, or else turns round."""
    game = turn.game
    turn.phase = MOVERS
    for piece in game.in_turn_order(game.having("MOVE")):
        if piece in game.board and not Move(turn, piece, piece.facing).attempt():
            piece.facing = piece.facing.opposite


class NotedCells:
    """Where the pieces of one class stood as the rodents' phase began."""

    def __init__(self, game: Game, kind: type[Entity]) -> None:
        pieces = game.board.of_class(kind).pieces()
        self._places = {id(piece): piece.position for piece in pieces if type(piece) is kind}
        self._counts = Counter(self._places.values())
        self._cells = Targets(self._counts)

    def near(self, roamer: Entity) -> list[Position]:
        """Return the cells that are close enough to frighten a roamer."""
        return self._cells.within(roamer.position, FRIGHT, self._own_cell(roamer))

    def nearest(self, roamer: Entity) -> list[Position]:
        """Return the cell that is nearest to a roamer, or nothing if it is the only such piece."""
        own = self._own_cell(roamer)
        if len(self._cells) == (0 if own is None else 1):
            return []
        return [self._cells.nearest(roamer.position, own)]

    def _own_cell(self, roamer: Entity) -> Position | None:
        """Return the cell that only the roamer itself was in, for it never counts itself."""
        cell = self._places.get(id(roamer))
        return cell if cell is not None and self._counts[cell] == 1 else None


def aim_by_verbs(
    roamer: Entity, rule: WordRule, turn: Turn, noted: dict[type[Entity], NotedCells]
) -> Aim | None:
    """Return what a piece that loves or fears steers by. Fear comes first, then bait, then love."""
    rules_off, here = turn.game.rules_off, roamer.position
    if "flee" not in rules_off:
        feared = [cell for kind in rule.fears for cell in noted[kind].near(roamer)]
        if rule.fears_players:
            feared += turn.player_cells.within(here, FRIGHT)
        if feared:
            return Aim(Targets(feared).nearest(here), is_feared=True)
    if "love" not in rules_off and not steering.bait_for(roamer, turn):
        loved = [cell for kind in rule.loves for cell in noted[kind].nearest(roamer)]
        if loved:
            return Aim(Targets(loved).nearest(here), is_loved=True)
    return steering.aim_of(roamer, turn)


def remove_the_caught(turn: Turn) -> None:
    """Each YOU that a rodent caught is removed, once all the rodents have moved."""
    for piece in turn.game.roles.players.pieces():
        if not piece.alive:
            turn.remove(piece)
            turn.events.append(Removed(piece.position, type(piece), "HUNT"))


def change_nouns(turn: Turn) -> None:
    """Under BOX IS KEY each box becomes a key. All change at once, one step a turn."""
    board, changes = turn.game.board, turn.game.rulebook.changes
    changing = [piece for kind in changes for piece in board.find(kind) if type(piece) is kind]
    for piece in changing:
        into = changes[type(piece)]
        board.remove(piece)
        board.add(into(piece.position, piece.facing))
        turn.events.append(Transformed(piece.position, type(piece), into))


class Destruction(NamedTuple):
    """A piece that cannot last in its cell, the piece that removes it, and by which trait."""

    piece: Entity
    cause: Entity
    trait: str


def remove_by_traits(turn: Turn) -> None:
    """SINK, HOT and KILL remove pieces, all at once."""
    game = turn.game
    for cell in sorted(_cells_at_risk(game), key=lambda cell: cell.reading_order):
        for piece, cause, trait in list(destroyed(game, game.board.at(cell))):
            if game.rule_of(piece).is_player:
                turn.events.append(Killed(cell, type(cause), cell))
            turn.remove(piece)
            turn.events.append(Removed(cell, type(piece), trait))


def _cells_at_risk(game: Game) -> set[Position]:
    """Return the cells in which something might be removed, to save looking at every cell."""
    rulebook, stacks = game.rulebook, game.board.stacks
    cells = {piece.position for piece in game.having("SINK") if len(stacks[piece.position]) > 1}
    if "HOT" in rulebook.traits_in_force:
        for piece in game.having("MELT"):
            if len(stacks[piece.position]) > 1 or rulebook.has(type(piece), "HOT"):
                cells.add(piece.position)
    if "KILL" in rulebook.traits_in_force:
        for piece in game.roles.players.pieces():
            if len(stacks[piece.position]) > 1 or rulebook.has(type(piece), "KILL"):
                cells.add(piece.position)
    return cells


def destroyed(game: Game, stack: Sequence[Entity]) -> Iterator[Destruction]:
    """Yield each of some pieces that would not last if they shared a cell."""
    has = game.rulebook.has
    loose = [piece for piece in stack if not game.board.is_fixed(type(piece))]

    def first_with(trait: str) -> Entity | None:
        return next((piece for piece in loose if has(type(piece), trait)), None)

    sink, hot, kill = first_with("SINK"), first_with("HOT"), first_with("KILL")
    for piece in loose:
        if sink and len(loose) > 1:
            yield Destruction(piece, sink, "SINK")
        elif hot and has(type(piece), "MELT"):
            yield Destruction(piece, hot, "HOT")
        elif kill and game.rule_of(piece).is_player:
            yield Destruction(piece, kill, "KILL")
