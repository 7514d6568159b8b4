"""What the player is told at the end of a level, and at the end of the campaign."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rodents_tui.core import (
    Coin,
    Direction,
    Killed,
    Outcome,
    Status,
    Wanderer,
)
from rodents_tui.formats.text import counted
from rodents_tui.play.campaign import Area, Building
from rodents_tui.play.medals import medals, par
from rodents_tui.play.session import Session
from rodents_tui.play.text.spans import Notice
from rodents_tui.store.results import Win

_SIDES = {
    Direction.UP: "above",
    Direction.DOWN: "below",
    Direction.LEFT: "the left",
    Direction.RIGHT: "the right",
    Direction.UP_LEFT: "the upper left",
    Direction.UP_RIGHT: "the upper right",
    Direction.DOWN_LEFT: "the lower left",
    Direction.DOWN_RIGHT: "the lower right",
}


def cause_of_death(session: Session) -> str:
    """Return a sentence on why the game was lost."""
    game = session.game
    kills = [event for event in session.events if isinstance(event, Killed)]
    if game.outcome is Outcome.CAUGHT and kills:
        kill = kills[-1]
        side = Direction.of(kill.source.x - kill.position.x, kill.source.y - kill.position.y)
        if side:
            return f"A {kill.kind.name} caught you from {_SIDES[side]}."
        return f"You shared a cell with a {kill.kind.name}, and it stayed."
    if game.cause:
        return game.cause
    return game.outcome.reason if game.outcome else ""


def end_notice(session: Session, onward: str) -> Notice | None:
    """Return the panel for a game that has ended. `onward` names what follows a win."""
    outcome = session.game.outcome
    if not outcome:
        return None
    if outcome.status is Status.LOST:
        return _loss_notice(session, outcome)
    return _win_notice(session, outcome, onward)


def _loss_notice(session: Session, outcome: Outcome) -> Notice:
    lines = [cause_of_death(session)]
    if session.stage.allows_undo:
        key_hints = [("undo", "undo"), ("restart", "retry")]
    else:
        lines.append(session.stage.verdict(outcome))
        key_hints = [("restart", "new game")]
    if not session.game.board.count(Wanderer):
        key_hints.append(("hint", "hint"))
    key_hints.append(("back", "back"))
    title = "Caught!" if outcome is Outcome.CAUGHT else "You lose"
    return Notice(title, lines, key_hints, "bad")


def _win_notice(session: Session, outcome: Outcome, onward: str) -> Notice:
    stage = session.stage
    win = Win.of(session.history)
    lines = [f"{stage.verdict(outcome)} {_score(session, win)}"]
    key_hints = [("confirm", onward)]
    if stage.allows_undo:
        lines.append("   ".join(_medal_words(session, win)))
        key_hints += [("restart", "retry"), ("undo", "undo")]
        if stage.origin:
            key_hints.append(("copy", "copy"))
    else:
        key_hints.append(("restart", "new game"))
    title = "You win, assisted" if win.assisted else "You win!"
    return Notice(title, lines + session.news, key_hints, "good")


def _medal_words(session: Session, win: Win) -> Iterator[str]:
    """Yield each medal that this win earns, and how it missed the others."""
    level, coins = session.stage.level, session.game.board.count(Coin)
    missed = {
        "at par": f"{win.moves - (par(level) or 0)} over {session.stage.par_name}",
        "all coins": f"{counted(coins, 'coin')} left",
    }
    for medal in medals(level, win):
        if medal.earned:
            yield f"{medal.symbol} {medal.name}"
        elif win.assisted:
            yield "(an assisted win earns no other medal)"
            return
        elif medal.name != "at par" or par(level):
            yield f"(no {medal.symbol}: {missed[medal.name]})"


def _score(session: Session, win: Win) -> str:
    """Return a win's moves and pushes, beside par and the player's earlier records."""
    stage, best = session.stage, session.records.best
    parts = [counted(win.moves, "move" if stage.allows_undo else "turn")]
    if stage.level.push_limit == 1:
        parts.append(counted(win.pushes, "push"))
    if target := par(stage.level):
        parts.append(f"{stage.par_name} {target}")
    if best and not win.assisted:
        parts.append("your best yet" if win.rank < best.rank else f"your best {best.moves}")
        fewest = session.records.pushes
        if stage.level.push_limit == 1 and fewest and win.pushes != fewest.pushes:
            is_record = win.push_rank < fewest.push_rank
            parts.append(
                "your fewest pushes yet" if is_record else f"your fewest pushes {fewest.pushes}"
            )
    return f"{', '.join(parts)}."


def passes_inspection(building: Building) -> bool:
    """Is every floor clear? The wings and the basement are not inspected."""
    return not _rooms_left(building.floors)


def inspectors_report(building: Building) -> str:
    """Return what the inspectors find after the top floor."""
    floors = building.floors
    if passes_inspection(building):
        report = floors[-1].chapter.ending
    else:
        spotless = sum(not _rooms_left([floor]) for floor in floors)
        worst = max(floors, key=lambda floor: _rooms_left([floor]))
        report = (
            f"The inspectors pass {spotless} of the {len(floors)} floors. They hear scratching in "
            f"{counted(_rooms_left(floors), 'room')}, loudest in {worst.title}. "
            "The Dean asks them to come back next week."
        )
    if left := _rooms_left(area for area in building.areas if not area.is_floor):
        return f"{report} Off the tour: {counted(left, 'room')} still to clear."
    return f"{report} Even the wings and the basement are silent."


def last_word(building: Building) -> str:
    """Return the ending of the finale."""
    ending = building.finale.chapter.ending
    if left := _rooms_left(building.areas):
        return f"{ending}\n\nStragglers remain in {counted(left, 'room')}."
    return f"{ending}\n\nNo rodent stays behind."


def _rooms_left(areas: Iterable[Area]) -> int:
    return sum(len(area.numbers) - area.cleared for area in areas)
