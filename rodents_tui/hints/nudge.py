"""The next thing to do in a solution, put into words that give no more away."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rodents_tui.core import (
    Action,
    Compacted,
    Direction,
    Dropped,
    Entity,
    Event,
    FlagTaken,
    Flipped,
    Game,
    Key,
    Moved,
    Pellet,
    Position,
    TrashCompactor,
    Unlocked,
)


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
    for steps, letter in enumerate(moves, 1):
        action, source = Action(letter), game.player.position
        chased = not game.board.count(Pellet)
        cooling = {each.position for each in game.board.find(TrashCompactor) if each.cooldown}
        events = game.play(action)
        if action.direction:
            ahead = source.step(action.direction)
            if text := _own_doing(events, ahead, action.direction, game.player.position == ahead):
                return Nudge(text, ahead, action.direction, steps)
        if any(isinstance(event, Dropped) for event in events):
            if steps == 1:
                return Nudge("Drop a pellet where you stand.", source, None, steps)
            return Nudge("Drop a pellet on the marked cell.", source, None, steps)
        lead = "Wait here" if set(moves[:steps]) == {"w"} else "Be on the marked cell"
        if outcome := _hunters_doing(events, chased, over=game.outcome is not None):
            return Nudge(f"{lead}, and {outcome}.", game.player.position, None, steps)
        if action is Action.WAIT and cooling and moves[steps : steps + 1] != "w":
            return Nudge(f"{lead} while the compactor cools.", source, None, steps)
    return (
        Nudge("Go to the marked cell.", game.player.position, None, len(moves)) if moves else None
    )


def _own_doing(events: Sequence[Event], ahead: Position, way: Direction, entered: bool) -> str:
    if any(isinstance(event, FlagTaken) for event in events):
        return "Take the flag."
    if any(isinstance(event, Flipped) for event in events):
        return "Bump the marked switch."
    # The player acts first, and the row moves before the player does: front piece first.
    if entered and (row := _first_row(events)) and row[-1][1] == ahead:
        ending = {Unlocked: ", into the door", Compacted: ", into the compactor"}
        into = ending.get(type(events[0]), "") if len(row) == 1 else ", with the row behind it"
        return f"Push the marked {row[-1][0].name[:15]} {way.name.lower()}{into}."
    return ""


def _hunters_doing(events: Sequence[Event], chased: bool, over: bool) -> str:
    for index in range(len(events)):
        if row := _first_row(events[index:]):
            return f"let a hunter push the {row[-1][0].name[:15]}"
    if any(isinstance(event, Compacted) for event in events) and (chased or over):
        return "let a hunter run into a compactor"
    return "let the bait do its work" if over and not chased else ""


def _first_row(events: Sequence[Event]) -> list[tuple[type[Entity], Position]]:
    """Return the pieces pushed before anyone walked, and where each came from."""
    row: list[tuple[type[Entity], Position]] = []
    for event in events:
        if isinstance(event, Unlocked):
            row.append((Key, event.source))
        elif isinstance(event, Moved | Compacted):
            if not event.kind.pushable:
                break
            row.append((event.kind, event.source))
    return row
