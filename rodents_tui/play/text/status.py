"""The bars above and below a game: its counters, its name and par, and its key hints."""

from __future__ import annotations

from collections.abc import Iterator

from rich.cells import set_cell_size

from rodents_tui.core import (
    ColorBox,
    Game,
    Pad,
    Rodent,
    Switch,
    TrashCompactor,
)
from rodents_tui.play.medals import coins_to_collect
from rodents_tui.play.session import Session
from rodents_tui.play.text.spans import KeyHint, Span, TextStyle, labelled, width_of

UNFINISHED = "Unfinished: it resumes where you left it."

_SHORTEST_NAME = 8  # columns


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


def status_line(
    counters: list[Span], name: str, note: list[Span], width: int, *, is_urgent: bool
) -> tuple[list[Span], list[Span]]:
    """Return the line's left and right.

    When room is short the counters close up, then a note that is not urgent is left out, and only
    then is the name cut.
    """
    titled = [Span(f" {name} ", TextStyle.HEADING)]
    closed_up = []
    for index, span in enumerate(counters):
        is_value = index % 2 == 1  # Names and values alternate.
        closed_up.append(Span(span.text.rstrip(), span.style) if is_value else span)
    kept = note if is_urgent else []
    for left, right in (
        (counters, titled + note),
        (closed_up, titled + note),
        (closed_up, titled + kept),
    ):
        if width_of(left + right) <= width:
            return left, right
    room = width - width_of(closed_up + kept) - 2
    cut = (
        [Span(f" {set_cell_size(name, room)}…", TextStyle.HEADING)]
        if room >= _SHORTEST_NAME
        else []
    )
    return closed_up, cut + kept


def game_key_hints(session: Session, hint: str, *, can_look_around: bool) -> list[KeyHint]:
    """Return the commands that are of use in this level, the most needed first.

    `hint` says what the hint key would do now.
    """
    game, stage = session.game, session.stage
    is_puzzle = stage.allows_undo
    is_live = bool(stage.origin and stage.origin.tick)
    has_rodents = session.has_rodents
    has_you = bool(game.players)
    may_change = has_rodents or game.has_words or game.board.count(TrashCompactor)
    key_hints = [
        ("left up down right", "move", has_you and not is_live),
        ("confirm", "pause", is_live),
        ("look", "look around", can_look_around),
        ("drop", "pellet", has_you and game.level.pellets != 0),
        ("wait", "wait", may_change and (has_you or session.waiting_changes_anything())),
        ("rest", "rest", not (is_puzzle or is_live)),
        ("undo", "undo", is_puzzle),
        ("restart", "restart", True),
        ("hint", hint, True),
        ("help", "help", True),
        ("back", "back", True),
        ("quit", "quit", True),
        ("redo", "redo", is_puzzle),
        ("marks", "marks", has_rodents),
        ("larger", "larger", True),
        ("smaller", "smaller", True),
    ]
    return [(command, label) for command, label, applies in key_hints if applies]
