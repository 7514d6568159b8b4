"""The next thing to do in a solution, put into words that give no more away."""

from __future__ import annotations

from dataclasses import dataclass

from rodents_tui.core import (
    Action,
    Compacted,
    Direction,
    Dropped,
    Event,
    Evicted,
    FlagTaken,
    Flipped,
    Game,
    Position,
    TrashCompactor,
    Unlocked,
)
from rodents_tui.hints.trace import Beat, beats, called

_ENDINGS: dict[type[Event], str] = {Unlocked: ", into the door", Compacted: ", into the compactor"}


@dataclass(frozen=True)
class Nudge:
    """A sentence of at most 70 characters, and the cell it calls "marked"."""

    text: str
    position: Position
    direction: Direction | None
    """The way to push or bump, if that is the thing to do."""
    steps: int
    """How many moves it takes to get there and do it."""


def first_nudge(game: Game, moves: str) -> Nudge | None:
    """Play a win on a game as far as the first turn worth pointing out, and describe that."""
    for steps, beat in enumerate(beats(game, moves), 1):
        if (way := beat.action.direction) and (doing := _own_doing(game, beat, way)):
            return Nudge(*doing, way, steps)
        if any(isinstance(event, Dropped) for event in beat.events):
            where = "where you stand" if steps == 1 else "on the marked cell"
            return Nudge(f"Drop a pellet {where}.", beat.player, None, steps)
        lead = "Wait here" if set(moves[:steps]) == {"w"} else "Be on the marked cell"
        if outcome := _others_doing(game, beat, is_last=steps == len(moves)):
            arrivals = (each.event.position for each in beat.motions if each.by_player)
            return Nudge(f"{lead}, and {outcome}.", next(arrivals, beat.player), None, steps)
        is_cooling = any(each.cooldown for each in game.board.find(TrashCompactor))
        if beat.action is Action.WAIT and is_cooling and moves[steps : steps + 1] != "w":
            return Nudge(f"{lead} while the compactor cools.", beat.player, None, steps)
    if set(moves) == {"w"}:
        return Nudge("Wait, and watch.", game.player.position, None, len(moves))
    return Nudge("Go to the marked cell.", _goal(game), None, len(moves)) if moves else None


def _own_doing(game: Game, beat: Beat, way: Direction) -> tuple[str, Position] | None:
    for event in beat.events:
        if isinstance(event, FlagTaken):
            return "Take the flag.", event.position
        if isinstance(event, Flipped):
            return "Bump the marked switch.", event.position
    if beat.touched:
        return f"Walk into the marked {called(beat.touched, game)}.", beat.touched.position
    pushes = [each for each in beat.motions if each.by_player and each.is_push]
    if not (row := [each for each in pushes if each.cause is pushes[0].cause]):
        return None
    is_row = len({each.piece.position for each in row}) > 1
    ending = ", with the row behind it" if is_row else _ENDINGS.get(type(row[0].event), "")
    nearest = min(row, key=lambda each: each.piece.position.squared_distance(each.cause.position))
    text = f"Push the marked {nearest.piece_name} {way.name.lower()}{ending}."
    return text, nearest.piece.position


def _others_doing(game: Game, beat: Beat, *, is_last: bool) -> str:
    others = [each for each in beat.motions if not each.by_player]
    if pushes := [each for each in others if each.is_push]:
        last = [each for each in pushes if each.cause is pushes[0].cause][-1]
        return f"let a {last.cause_name} push the {last.piece_name}"
    for motion in others:
        is_led = not game.bait or game.traits(motion.piece).fears_players
        if isinstance(motion.event, Compacted) and (is_led or is_last):
            return f"let a {motion.piece_name} run into a compactor"
        if game.traits(motion.piece).fears_players and not game.bait:
            (x, y), (to_x, to_y) = motion.event.source, motion.event.position
            if way := Direction.of(to_x - x, to_y - y):
                return f"drive the {motion.piece_name} {way.name.lower().replace('_', ' and ')}"
    # A hunter goes for bait wherever the player is. A vole does so only if it is left in peace.
    eaters = [event.kind for event in beat.events if isinstance(event, Evicted)]
    is_notable = is_last or any(kind.fears_players for kind in eaters)
    return "let the bait do its work" if eaters and is_notable else ""


def _goal(game: Game) -> Position:
    """Return the cell in which a game has been won."""
    winning = {piece.position for piece in game.having("WIN")}
    cells = (piece.position for piece in game.players if piece.position in winning)
    return next(cells, game.player.position)
