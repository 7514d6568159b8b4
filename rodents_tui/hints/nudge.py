"""The next thing to do in a solution, put into words that give no more away."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rodents_tui.core import (
    Action,
    Compacted,
    Direction,
    Dropped,
    Entity,
    Evicted,
    FlagTaken,
    Flipped,
    Game,
    Moved,
    Position,
    TrashCompactor,
    Turn,
    Unlocked,
)
from rodents_tui.core.words.rules import WordRule
from rodents_tui.hints.trace import Motion, TurnRecord, called, replay

_LONGEST_RUN = 99
"""How many like pushes in a row are counted."""


@dataclass(frozen=True)
class Nudge:
    """A sentence that fits one line, and the cell that it calls "marked" or "the mark"."""

    text: str
    position: Position
    direction: Direction | None
    """The way to push or bump, if that is the thing to do."""
    steps: int
    """How many moves it takes to get there and do it."""


def first_nudge(game: Game, moves: str) -> Nudge | None:
    """Play a win on a game as far as the first turn worth pointing out, and describe that."""
    turns = replay(game, moves)
    for steps, turn in enumerate(turns, 1):
        way = turn.action.direction
        if way and (doing := _own_doing(game, turn, way, turns)):
            return Nudge(*doing, way, steps)
        if any(isinstance(event, Dropped) for event in turn.events):
            where = "where you stand" if steps == 1 else "on the marked cell"
            return Nudge(f"Drop a pellet {where}.", turn.player, None, steps)
        lead = "Wait here" if set(moves[:steps]) == {"w"} else "Stand on the mark"
        if outcome := _others_doing(game, turn, turns, is_last=steps == len(moves)):
            arrivals = (each.event.position for each in turn.motions if each.by_player)
            return Nudge(f"{lead} {outcome}.", next(arrivals, turn.player), None, steps)
        is_cooling = any(each.cooldown for each in game.board.find(TrashCompactor))
        is_last_wait = turn.action is Action.WAIT and moves[steps : steps + 1] != "w"
        if is_cooling and is_last_wait:
            return Nudge(f"{lead} while the compactor cools.", turn.player, None, steps)
    if not moves:
        return None
    if set(moves) == {"w"}:
        return Nudge("Wait, and watch.", game.player.position, None, len(moves))
    return Nudge("Go to the marked cell.", _winning_cell(game), None, len(moves))


def _own_doing(
    game: Game, turn: TurnRecord, way: Direction, later: Iterator[TurnRecord]
) -> tuple[str, Position] | None:
    """Describe what the player's own step does, if it does more than walk, and say where."""
    for event in turn.events:
        if isinstance(event, FlagTaken):
            return "Take the flag.", event.position
        if isinstance(event, Flipped):
            return "Bump the marked switch.", event.position
    if turn.touched:
        return f"Walk into the marked {called(turn.touched, game)}.", turn.touched.position
    pushes = [each for each in turn.motions if each.by_player and each.is_push]
    if not pushes:
        return None
    row = [each for each in pushes if each.cause is pushes[0].cause]
    nearest = min(row, key=lambda each: each.piece.position.squared_distance(each.cause.position))
    is_long_row = len({each.piece.position for each in row}) > 1
    cell = nearest.piece.position
    course, end = _course(nearest, later)
    if is_long_row:
        end = "with the row behind it"
    words = f"{course}, {end}" if end else course
    return f"Push the marked {nearest.piece_name} {words}.", cell


def _others_doing(
    game: Game, turn: TurnRecord, later: Iterator[TurnRecord], *, is_last: bool
) -> str:
    """Describe what the rodents do because of where the player is, if that is worth saying."""
    others = [each for each in turn.motions if not each.by_player]
    if pushes := [each for each in others if each.is_push]:
        push = [each for each in pushes if each.cause is pushes[0].cause][-1]
        motive = _motive(game, turn.action, push.cause)
        course, end = _course(push, later)
        is_last_push = end and not isinstance(push.event, Moved)
        return f"{motive}: it pushes the {push.piece_name} {end if is_last_push else course}"
    for motion in others:
        motive = _motive(game, turn.action, motion.piece)
        is_led = motive.startswith("to ")
        if isinstance(motion.event, Compacted) and (is_led or is_last):
            return f"{motive}: it runs into the compactor"
        if motive.startswith("so that"):
            course, _ = _course(motion, later)
            return f"{motive} {course}"
        if motive.startswith("to scare"):
            course, end = _course(motion, later)
            return f"{motive} {course}, {end}" if end else f"{motive} {course}"
    # A hunter goes for bait wherever the player is. A vole does so only if it is left in peace.
    for event in turn.events:
        if isinstance(event, Evicted) and (is_last or event.kind.fears_players):
            return "while the bait does its work"
    return ""


def _motive(game: Game, action: Action, piece: Entity) -> str:
    """Say why a piece moves in the coming turn. It begins with "to" if the player is the cause."""
    name, mark, turn = called(piece, game), game.mark(), Turn(game, action)
    game.move_players(turn)
    game.ruleset.after_players(turn)
    turn.note_targets()
    rule = game.rule_of(piece)
    aim = game.ruleset.aim_of(piece, turn) if rule.roams and piece in game.board else None
    if aim is None:
        # With no step of its own, it is moved by something that the player does.
        has_own_step = any(each is piece for each in (*game.actors, *game.having("MOVE")))
        motive = f"as the {name} moves" if has_own_step else f"so that the {name} moves"
    elif aim.cell in turn.player_cells and not (aim.cell in turn.bait_cells and not aim.is_feared):
        motive = f"to {'scare' if aim.is_feared else 'lure'} the {name}"
    elif isinstance(rule, WordRule) and (aim.is_feared or aim.is_loved):
        kinds = rule.fears if aim.is_feared else rule.loves
        other = next(each for each in game.board.at(aim.cell) if type(each) in kinds)
        verb = "flees" if aim.is_feared else "follows"
        motive = f"as the {name} {verb} the {called(other, game)}"
    else:
        motive = f"as the {name} seeks bait"
    game.roll_back(mark)
    return motive


def _course(motion: Motion, later: Iterator[TurnRecord]) -> tuple[str, str]:
    """Say how far a piece keeps going one way, and what it ends in: "2 cells up", "into the door".

    This plays on through the `later` turns.
    """
    way, cells, last = _way_of(motion), 1, motion
    while isinstance(last.event, Moved) and cells < _LONGEST_RUN:
        turn = next(later, None)
        same = [each for each in turn.motions if each.piece is motion.piece] if turn else []
        if not same or same[0].cause is not motion.cause or _way_of(same[0]) != way:
            break
        cells, last = cells + 1, same[0]
    course = f"{cells} cells {way}" if cells > 1 else way
    if isinstance(last.event, Unlocked):
        return course, "into the door"
    if isinstance(last.event, Compacted):
        return course, "into the compactor"
    return course, ""


def _way_of(motion: Motion) -> str:
    source, target = motion.event.source, motion.event.position
    way = Direction.of(target.x - source.x, target.y - source.y)
    return way.name.lower().replace("_", " and ") if way else "away"


def _winning_cell(game: Game) -> Position:
    """Return the cell in which a game has been won."""
    winning = {piece.position for piece in game.having("WIN")}
    cells = (piece.position for piece in game.players if piece.position in winning)
    return next(cells, game.player.position)
