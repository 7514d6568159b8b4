"""The phases of a turn, in the order that `Game.play` calls them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rodents_tui.core import steering
from rodents_tui.core.characters import obey
from rodents_tui.core.entity import Entity, IllegalValueError, Updatable
from rodents_tui.core.events import Blocked, Corrected, Killed, Moved, Removed, Transformed
from rodents_tui.core.move import Move
from rodents_tui.core.turn import MOVERS, RODENTS, Turn

if TYPE_CHECKING:
    from rodents_tui.core.game import Game


def move_players(turn: Turn) -> None:
    """Each YOU acts. On a step the one furthest along that way goes first."""
    game = turn.game
    players = game.players
    if len(players) > 1 and (way := turn.action.direction):
        players.sort(key=lambda each: -each.position.x * way.dx - each.position.y * way.dy)
    for piece in players:
        if piece not in game.board:
            continue
        if type(piece) not in game.board.granted and hasattr(piece, "move"):
            piece.move(turn)
        else:
            obey(piece, turn)
    if len(players) > 1 and any(isinstance(event, Moved) for event in turn.events):
        turn.events[:] = [event for event in turn.events if not isinstance(event, Blocked)]


def step_movers(turn: Turn) -> None:
    """Each MOVE piece steps the way it faces, or else turns round."""
    turn.phase, game = MOVERS, turn.game
    for piece in game.in_turn_order(game.having("MOVE")):
        if piece in game.board and not Move(turn, piece, piece.facing).attempt():
            piece.facing = piece.facing.opposite


def move_rodents(turn: Turn) -> None:
    """The rodents move, with any other character, in the reading order of where they start."""
    game = turn.game
    if not (actors := game.actors):
        return
    turn.phase = RODENTS
    turn.note_targets()
    for piece in actors:
        if piece in game.board:
            move_actor(piece, turn)


def move_actor(piece: Entity, turn: Turn) -> None:
    """Move one piece by the traits that sentences give it, or else by its own rule."""
    if traits := turn.game.board.granted.get(type(piece)):
        source = piece.position
        steering.roam(piece, turn)
        steering.catch_or_eat(piece, turn, source, catches=traits.hunts_players)
    elif hasattr(piece, "move"):
        piece.move(turn)


def remove_the_caught(turn: Turn) -> None:
    for piece in turn.game.cast.players.pieces():
        if not piece.alive:
            turn.remove(piece)
            turn.events.append(Removed(piece.position, type(piece), "HUNT"))


def change_nouns(turn: Turn) -> None:
    """Under BOX IS KEY each box becomes a key. All change at once, one step a turn."""
    game = turn.game
    changes = game.rulebook.changes
    for piece in [each for kind in changes for each in game.board.find(kind) if type(each) is kind]:
        into = changes[type(piece)]
        game.board.remove(piece)
        game.board.add(into(piece.position, piece.facing))
        turn.events.append(Transformed(piece.position, type(piece), into))


def remove_by_traits(turn: Turn) -> None:
    """SINK, HOT and KILL remove pieces, all at once."""
    game = turn.game
    having, stacks, has = game.cast.having, game.board.stacks, game.rulebook.has
    # Only the cells of these pieces need a look, each with the trait by which it could go alone.
    exposed = [
        (having.get("SINK"), ""),
        (having.get("MELT") if "HOT" in having else None, "HOT"),
        (game.cast.players if "KILL" in having else None, "KILL"),
    ]
    cells = {
        piece.position
        for pieces, trait in exposed
        if pieces is not None
        for piece in pieces.pieces()
        if len(stacks[piece.position]) > 1 or (trait and has(type(piece), trait))
    }
    for cell in sorted(cells, key=lambda at: at.reading_order):
        for piece, cause, trait in list(destroyed(game, game.board.at(cell))):
            if game.traits(piece).is_player:
                turn.events.append(Killed(cell, type(cause), cell))
            turn.remove(piece)
            turn.events.append(Removed(cell, type(piece), trait))


def destroyed(game: Game, stack: Sequence[Entity]) -> Iterator[tuple[Entity, Entity, str]]:
    """Yield each piece that would not last in one cell with these, what removes it, and how."""
    has = game.rulebook.has
    loose = [piece for piece in stack if not game.board.is_fixed(type(piece))]
    sink, hot, kill = (
        next((piece for piece in loose if has(type(piece), trait)), None)
        for trait in ("SINK", "HOT", "KILL")
    )
    for piece in loose:
        if sink and len(loose) > 1:
            yield piece, sink, "SINK"
        elif hot and has(type(piece), "MELT"):
            yield piece, hot, "HOT"
        elif kill and game.traits(piece).is_player:
            yield piece, kill, "KILL"


def update_pieces(turn: Turn) -> None:
    """Each updatable piece updates. One that raises is corrected, and the rest go on."""
    game = turn.game
    for piece in game.board.find(Updatable):
        assert isinstance(piece, Entity)
        if not game.is_natural(piece):
            continue
        try:
            piece.update(game)
        except IllegalValueError as error:
            piece.value_correction()
            value = getattr(piece, error.attribute, "a legal value")
            message = f"{piece.name.capitalize()} at {piece.position}: {error} was reset to {value}"
            turn.events.append(Corrected(piece.position, message))
