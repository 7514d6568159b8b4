"""What hints have told the player so far, and what the next press of the key gives."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from typing import TYPE_CHECKING

from rodents_tui.art.marks import SELECTED, Mark, hint_mark
from rodents_tui.core import Action, Position, Status, Wanderer
from rodents_tui.formats.text import counted
from rodents_tui.play.session import Session
from rodents_tui.play.text.spans import Notice, Span, TextStyle

if TYPE_CHECKING:  # Start-up does not load the solver.
    from rodents_tui.hints.advice import Advice
    from rodents_tui.hints.milestone import Milestone


class NextHint(Enum):
    """What the next press of the hint key gives."""

    NOTHING = auto()
    WRITTEN = auto()
    """The next of the hints that the level's author wrote."""
    SAFEST = auto()
    """The least risky move, in a level where wanderers rule out a sure solution."""
    SEARCH = auto()
    """A search for a win, and then the next milestone on the way to it."""
    NUDGE = auto()
    """The next thing to do, marked on the board."""
    STEP = auto()
    """One move, played for the player."""


class HintState:
    """The hints given so far. Each press of the key tells more, in the order of `NextHint`.

    This class neither searches nor plays. Its caller tells it what a search found and when the
    position changed, and shows its `line`, `question` and `marks`.
    """

    def __init__(self, session: Session) -> None:
        self._history = session.history
        self._game = session.game
        self._state = self._history.state
        level = session.stage.level
        self._written = [hint for hint in (level.hint, *level.more_hints) if hint]
        self._written_told = 0
        self._advice: Advice | None = None
        self._has_just_read = False
        self._milestone: Milestone | None = None
        """The one that is on show, ahead of the nudge."""
        self._milestones_told: set[tuple[str, Position | None]] = set()
        self._stage = self._stages = 0
        """The number of the last milestone told, and how many there were then in all."""
        self._last_nudge = ""
        self._repeats = 0
        """How many nudges in a row have had the same text as the one before."""
        self.line: list[Span] = []
        self.question: Notice | None = None
        self.way_back: int | None = None
        """The step of the history that `question` offers to go back to, if it offers that."""
        self.is_dead_end = False

    @property
    def is_left_to_chance(self) -> bool:
        return self._game.board.count(Wanderer) > 0

    @property
    def next_hint(self) -> NextHint:
        if self._game.status is Status.WON:
            return NextHint.NOTHING
        if self._written_told < len(self._written) and not (self._game.outcome or self.is_dead_end):
            return NextHint.WRITTEN
        if self.is_left_to_chance:
            return NextHint.SAFEST
        if self._milestone:
            return NextHint.NUDGE
        return NextHint.STEP if self.next_move else NextHint.SEARCH

    @property
    def next_move(self) -> str:
        """The first move of the advice in hand, or "" if there is none."""
        return self._advice.moves[:1] if self._advice else ""

    @property
    def key_label(self) -> str:
        """What the hint key would do now, in a word or two."""
        if self._milestone or (self._has_just_read and not self._advice):
            return "more"
        return "do it" if self._advice else "hint"

    def marks(self) -> list[Mark]:
        if self._milestone:
            cell, pad = self._milestone.position, self._milestone.pad
            marks = [(cell, SELECTED)] if cell else []
            return [*marks, (pad, SELECTED)] if pad else marks
        nudge = self._advice.nudge if self._advice else None
        return [hint_mark(nudge.position, nudge.direction)] if nudge else []

    def say(self, text: str, style: TextStyle = TextStyle.ACCENT) -> None:
        self.line = [Span(f" {text}", style)]

    def read_written(self) -> str:
        """Show the level's next written hint, each of which is given once, and return it."""
        hint = self._written[self._written_told]
        self._written_told += 1
        self._has_just_read = True
        count = f" {self._written_told}/{len(self._written)}" if len(self._written) > 1 else ""
        self.say(f"Hint{count}: {hint}")
        return hint

    def offer_solution(self) -> bool:
        """Ask whether to play the whole solution; return False if there can be none."""
        if self.is_left_to_chance or self._game.outcome:
            return False
        warning = "The rest is played for you, and the win is marked as assisted."
        key_hints = [("confirm", "play it"), ("solve", "only a hint"), ("back", "no")]
        self.question, self.way_back = (
            Notice("Play the whole solution?", [warning], key_hints),
            None,
        )
        return True

    def show_nudge(self) -> None:
        self._milestone = None
        nudge = self._advice.nudge if self._advice else None
        if nudge is None:
            self.say("Playing the solution. Any command stops it.")
            return
        self._repeats = self._repeats + 1 if nudge.text == self._last_nudge else 0
        self._last_nudge = nudge.text
        if self._repeats:
            again = "Again" if self._repeats % 2 else "Once more"
            self.say(f"{again}, {nudge.text[0].lower()}{nudge.text[1:]}")
        else:
            self.say(nudge.text)

    def take_safest(self, action: Action, chance: Fraction) -> None:
        """Show the least risky move, and the chance that it is fatal."""
        words = {Action.DROP: "drop a pellet", Action.WAIT: "wait"}
        move = words.get(action, f"step {action.name.lower()}")
        odds = f"{chance} ({float(chance):.1%})" if chance else "0%"
        self.say(f"Least risky: {move}. Chance of death this turn: {odds}.")

    def take_advice(self, advice: Advice, *, play_out: bool) -> None:
        """Show what a search from the present position found."""
        from rodents_tui.solver import Result  # Late, for start-up.

        if advice.verdict is Result.SOLVED:
            self._take_solution(advice, play_out=play_out)
        elif advice.verdict is Result.GAVE_UP:
            self.say(f"Gave up, but it may be winnable: {advice.reason}.", TextStyle.DIM)
        elif advice.go_back:
            self.is_dead_end = True
            self._offer_to_go_back(advice.go_back)
        else:
            self.is_dead_end = True
            self.say(f"No way out: {advice.reason}.", TextStyle.WARNING)

    def _take_solution(self, advice: Advice, *, play_out: bool) -> None:
        """Show the next milestone if it has not been told yet, and otherwise the nudge."""
        self._advice = replace(advice, nudge=None) if play_out else advice
        milestone = advice.milestone
        if (
            play_out
            or milestone is None
            or (milestone.text, milestone.pad) in self._milestones_told
        ):
            self.show_nudge()
            return
        self._milestone = milestone
        self._milestones_told.add((milestone.text, milestone.pad))
        self.say(self._stage_label(milestone.stages_left) + milestone.text)

    def _stage_label(self, stages_left: int) -> str:
        """Count the next stage. The player may have done some unaided, or found another way."""
        if not stages_left:
            return ""
        self._stage = max(self._stage + 1, self._stages - stages_left + 1)
        self._stages = self._stage + stages_left - 1
        return f"Stage {self._stage}/{self._stages}: " if self._stages > 1 else ""

    def _offer_to_go_back(self, steps: int) -> None:
        self.way_back = self._history.cursor - steps
        moves = self._game.moves - self._history.steps[self.way_back].state.moves
        lines = [f"No way out from here. Go back {counted(moves, 'move')}?"]
        self.question = Notice("Dead end", lines, [("confirm", "go back"), ("back", "no")])
        self.line = []

    def follow_position(self, *, is_playing_out: bool) -> bool:
        """Forget the hints for the last position, except advice that the player is following.

        Return whether the position is a new one.
        """
        before = self._state
        self._state = self._history.state
        if self._state is before:
            return False
        # Undo and redo may jump anywhere. Only after one step forward can advice still hold.
        steps, cursor = self._history.steps, self._history.cursor
        played = steps[cursor].moves
        is_onward = bool(played) and steps[cursor - 1].state is before
        advice = self._advice
        self._advice = None
        if is_onward and advice and advice.moves.startswith(played) and not self._state.outcome:
            self._advice = _after(advice, len(played), keep=is_playing_out)
        if not self._advice:
            self.line = []
            self._milestone = None
        self.question = None
        self._has_just_read = False
        if not is_onward:
            self.is_dead_end = False
            self._last_nudge = ""
        return True


def _after(advice: Advice, steps: int, *, keep: bool) -> Advice | None:
    """Return what is left of some advice after its first steps.

    Once its nudge has been carried out nothing is left, unless the rest is to be kept.
    """
    nudge = advice.nudge
    if nudge and nudge.steps > steps:
        return replace(
            advice, moves=advice.moves[steps:], nudge=replace(nudge, steps=nudge.steps - steps)
        )
    return replace(advice, moves=advice.moves[steps:], nudge=None) if keep else None
