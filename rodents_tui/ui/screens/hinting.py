"""Runs the searches and the timer that hints need. What they say is `HintState`'s job.

The searches are imported as they are first used, to keep the solver out of start-up.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from rich.cells import cell_len

from rodents_tui.jobs.runner import JobError
from rodents_tui.play.hints import HintState, NextHint
from rodents_tui.play.session import Session
from rodents_tui.play.text.spans import Span, TextStyle, width_of
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.screens.base import BaseScreen

_PLAY_OUT_PACE = 0.2  # seconds a move
_WARN_AFTER = 0.15  # seconds of rest, so that a held key starts no search
_SEARCH, _WARNING = "hint", "dead end"


class Hinting:
    """Its searches end with `owner`. It changes the game and the screen only by callbacks."""

    def __init__(
        self,
        owner: BaseScreen[None],
        session: Session,
        *,
        redraw: Callable[[], object],
        toast: Callable[[str], object],
        play: Callable[[str], object],
        go_to: Callable[[int], object],
    ) -> None:
        self.state = HintState(session)
        self._owner, self._app = owner, owner.app
        self._history, self._level = session.history, session.stage.level
        self._redraw, self._toast, self._play, self._go_to = redraw, toast, play, go_to
        self._way_on = "Go back, or start again." if session.stage.allows_undo else "Start again."
        self._is_searching = False
        self._playing_out = Metronome(owner, _PLAY_OUT_PACE, self._play_step)

    @property
    def _room(self) -> int:
        """How many columns the message line has, counting its second row if it wraps."""
        return self._owner.size.width * (2 if is_narrow(self._owner) else 1)

    def give_more(self) -> None:
        match NextHint.NOTHING if self._is_searching else self.state.next_hint:
            case NextHint.WRITTEN:
                if cell_len(hint := self.state.read_written()) > self._room - 8:
                    self._toast(hint)
                self._owner.work(self._rescue_if_dead, _WARNING)  # No hint helps in a dead end.
            case NextHint.SAFEST if self._history.game.outcome:
                self.state.say(f"No hint can help now. {self._way_on}", TextStyle.DIM)
            case NextHint.SAFEST:
                self._start(self._find_safest)
            case NextHint.SEARCH:
                self._start(self._find_advice)
            case NextHint.NUDGE:
                self.state.show_nudge()
                self._fit_advice()
            case NextHint.STEP:
                self._play_step()
        self._redraw()

    def offer_solution(self) -> None:
        """With caps lock on, the hint's key gives this command, so it must lead to a hint too."""
        if self.state.offer_solution():
            self._redraw()
        else:
            self.give_more()

    def answer(self, command: str) -> bool:
        """Let a command answer the question or stop what is running; return whether it did."""
        if self.state.question:
            self.state.question = None
            if command == "confirm" and self.state.way_back is not None:
                self._go_to(self.state.way_back)
            elif command == "confirm":
                self._start(partial(self._find_advice, play_out=True))
            elif command == "solve":
                self.give_more()
            self._redraw()
            return command in ("confirm", "solve", "back")
        if command == "back" or (self._playing_out.is_running and command != "quit"):
            return self.interrupt()
        return False

    def interrupt(self) -> bool:
        """Stop any search or playing; return whether there was any."""
        was_busy = self._is_searching or self._playing_out.is_running
        self._cancel_search()
        self._playing_out.stop()
        if was_busy:
            self.state.say("Stopped.", TextStyle.DIM)
            self._redraw()
        return was_busy

    def position_changed(self) -> None:
        if not self.state.follow_position(is_playing_out=self._playing_out.is_running):
            return
        self._cancel_search()
        if not self.state.next_move:
            self._playing_out.stop()
        if self._app.settings.current.dead_warning and not self.state.is_dead_end:
            self._owner.work(self._warn_if_dead, _WARNING)

    def _play_step(self) -> None:
        self._play(self.state.next_move)
        if not (self.state.next_move or self._history.game.outcome):
            self._start(self._find_advice)

    def _start(self, search: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            await search()
            self._is_searching = False
            self._redraw()

        self._is_searching = True
        self._show_progress(0)
        self._owner.work(run, _SEARCH)

    def _cancel_search(self) -> None:
        if self._is_searching:
            self._is_searching = False
            self._owner.workers.cancel_group(self._owner, _SEARCH)

    def _show_progress(self, states: int) -> None:
        if self._is_searching:
            count = f" {states:,} positions so far." if states else ""
            self.state.say(
                f"Searching…{count} {self._app.keymap.label('back')} cancels.", TextStyle.DIM
            )
            self._redraw()

    async def _find_safest(self) -> None:
        from rodents_tui.hints.risk import safest

        try:
            action, chance = await self._app.solver.call(safest, self._history.game)
        except JobError as error:
            self.state.say(f"The search gave up: {error}.", TextStyle.DIM)
        else:
            self.state.take_safest(action, chance)

    async def _find_advice(self, *, play_out: bool = False) -> None:
        from rodents_tui.hints.advice import Advice, advise
        from rodents_tui.solver import Result

        past = [step.state for step in self._history.line[:-1]]
        job = advise, self._history.game, past, self._level.solution
        try:
            advice = await self._app.solver.call(*job, on_progress=self._show_progress)
        except JobError as error:
            advice = Advice(Result.GAVE_UP, reason=str(error))
        self.state.take_advice(advice, play_out=play_out)
        if play_out and self.state.next_move:
            self._playing_out.start()
        elif self.state.next_move:
            self._fit_advice()

    def _fit_advice(self) -> None:
        """Say what the next press gives if there is room. Toast advice that is too long itself."""
        line, key = self.state.line, self._app.keymap.label("hint")
        does = "plays a step" if self.state.next_hint is NextHint.STEP else "says more"
        if width_of(longer := [*line, Span(f"  ({key} {does})", TextStyle.DIM)]) <= self._room:
            self.state.line = longer
        elif width_of(line) > self._room:
            self._toast(line[0].text.strip())

    async def _warn_if_dead(self) -> None:
        await asyncio.sleep(_WARN_AFTER)
        if await self._is_provably_dead():
            self.state.is_dead_end = True
            self._redraw()

    async def _rescue_if_dead(self) -> None:
        if await self._is_provably_dead() and not (self._is_searching or self.state.question):
            self._start(self._find_advice)

    async def _is_provably_dead(self) -> bool:
        from rodents_tui.hints.advice import verdict
        from rodents_tui.solver import Result

        state = self._history.state
        if state.outcome or self.state.is_left_to_chance:
            return False
        try:
            result = await self._app.solver.call(verdict, self._level, state)
        except JobError:
            return False
        return result is Result.UNSOLVABLE and state is self._history.state
