"""A game in words: the status bar, and the panels at its end."""

from __future__ import annotations

from collections.abc import Iterator

from rodents_tui.core import (
    Coin,
    ColorBox,
    Direction,
    Game,
    Killed,
    Outcome,
    Pad,
    Rodent,
    Status,
    Switch,
    Wanderer,
)
from rodents_tui.formats.text import counted
from rodents_tui.play.messages import Notice, Offer, Span, labelled
from rodents_tui.play.progress import coins_to_collect, medals, par
from rodents_tui.play.session import Session
from rodents_tui.store.results import Win

UNFINISHED = "Unfinished: it resumes where you left it."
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


class Counters:
    """The left of the status bar, which leaves out whatever the level does not have."""

    def __init__(self, game: Game) -> None:
        level = game.level
        self._game = game
        self._coins = coins_to_collect(level)
        self._pads = level.count(Pad)
        self._has_rodents = level.count(Rodent) > 0
        self._has_switch = level.count(Switch) + level.count(ColorBox) > 0

    def spans(self) -> list[Span]:
        return labelled(self._values())

    def _values(self) -> Iterator[tuple[str, object]]:
        game = self._game
        yield "Moves", game.moves
        if self._pads and not self._has_rodents:
            yield "Pushes", game.pushes
        # Words can make a rodent of anything. Those matter only where they hold up the goal.
        holds_up_the_goal = game.goal.has_flag or game.goal.is_clearing
        if self._has_rodents or (holds_up_the_goal and game.rodents_left):
            yield "Rodents", game.rodents_left
        if game.level.pellets != 0:
            yield "Pellets", "unlimited" if game.pellets_left is None else game.pellets_left
        if self._coins:
            yield "Coins", f"{game.coins}/{self._coins}"
        if self._has_switch:
            yield "Switch", "ON" if game.switch_on else "OFF"
        if self._pads:
            yield "Pads", f"{self._pads - game.bare_pads}/{self._pads}"


def cause_of_death(session: Session) -> str:
    game = session.game
    for event in reversed(session.events) if game.outcome is Outcome.CAUGHT else ():
        if isinstance(event, Killed):
            here, source = event.position, event.source
            if way := Direction.of(source.x - here.x, source.y - here.y):
                return f"A {event.kind.name} caught you from {_SIDES[way]}."
            return f"You shared a cell with a {event.kind.name}, and it stayed."
    return game.cause or (game.outcome.reason if game.outcome else "")


def end_notice(session: Session, onward: str) -> Notice | None:
    """Return the panel for a game that has ended. `onward` names what follows a win."""
    stage, outcome = session.stage, session.game.outcome
    if not outcome:
        return None
    undo: list[Offer] = [("undo", "undo")] if stage.allows_undo else []
    retry = ("restart", "retry" if stage.allows_undo else "new game")
    if outcome.status is Status.LOST:
        lines = [cause_of_death(session), *([] if undo else [stage.verdict(outcome)])]
        hint = [] if session.game.board.count(Wanderer) else [("hint", "hint")]
        return Notice(
            "Caught!" if outcome is Outcome.CAUGHT else "You lose",
            lines,
            [*undo, retry, *hint, ("back", "back")],
            "bad",
        )
    win = Win.of(session.history)
    lines = [f"{stage.verdict(outcome)} {_score(session, win)}", *session.news]
    if stage.allows_undo:
        lines.insert(1, "   ".join(_medal_words(session, win)))
    copy: list[Offer] = [("copy", "copy")] if stage.origin and stage.allows_undo else []
    offers = [("confirm", onward), retry, *undo, *copy]
    return Notice("You win, assisted" if win.assisted else "You win!", lines, offers, "good")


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
