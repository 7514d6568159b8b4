"""Hints in the game: a little more at each press, with the search in another process."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len

from rodents_tui.art.marks import Mark, hint_mark
from rodents_tui.core import Action, Status, Wanderer
from rodents_tui.formats.text import counted
from rodents_tui.jobs.runner import JobError
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.widgets.overlay import Notice
from rodents_tui.ui.widgets.painted import Span

if TYPE_CHECKING:
    from rodents_tui.hints.advice import Advice
    from rodents_tui.ui.screens.game import GamePage

_PLAY_OUT_PACE = 0.2  # seconds a move
_WARN_AFTER = 0.15  # seconds of rest, so that a held key starts no search
_SEARCH, _WARNING = "hint", "dead end"


class Hinting:
    """The written hint; then the next thing to do; then a step played for the player."""

    def __init__(self, page: GamePage) -> None:
        self._page = page
        self._history = page.session.history
        self._state = self._history.state
        self._written = page.stage.level.hint
        self._advice: Advice | None = None
        self._line: list[Span] = []
        self._has_just_read = False
        self._is_searching = False
        self._on_yes: Callable[[], object] = lambda: None
        self._player = Metronome(page, _PLAY_OUT_PACE, self._play_step)
        self.question: Notice | None = None
        self.is_dead_end = False

    @property
    def next_press(self) -> str:
        """What the hint key would do now, in a word or two."""
        if self._advice:
            return "do it"
        return "more" if self._has_just_read else "hint"

    def line(self) -> list[Span]:
        return self._line

    def marks(self) -> list[Mark]:
        nudge = self._advice.nudge if self._advice else None
        return [hint_mark(nudge.position, nudge.direction)] if nudge else []

    def give_more(self) -> None:
        game = self._page.game
        if game.status is Status.WON or self._is_searching:
            return
        if self._written and not (game.outcome or self.is_dead_end):
            self._give_written()
        elif game.board.count(Wanderer):
            self._give_safest()
        elif self._advice and self._advice.moves:
            self._play_step()
        else:
            self._search(self._show_nudge)

    def offer_solution(self) -> None:
        if self._page.game.board.count(Wanderer):
            self._say("Wanderers move at random, so there is no solution to play.")
        elif not self._page.game.outcome:
            lines = ["The rest is played for you, and the win is marked as assisted."]
            self._ask(
                "Play the whole solution?", lines, "play it", partial(self._search, self._play_out)
            )

    def answer(self, command: str) -> bool:
        """Let a command answer the question or stop what is running; return whether it did."""
        if self.question:
            self.question = None
            self._on_yes() if command == "confirm" else self._page.redraw()
            return command in ("confirm", "back")
        if command == "back" or (self._player.is_running and command != "quit"):
            return self.interrupt()
        return False

    def interrupt(self) -> bool:
        """Stop any search or playing; return whether there was any."""
        was_busy = self._is_searching or self._player.is_running
        self._cancel_search()
        self._player.stop()
        if was_busy:
            self._say("Stopped.", "o")
        return was_busy

    def position_changed(self) -> None:
        """Drop what was for the last position, unless the player is following it."""
        before, self._state = self._state, self._history.state
        if self._state is before:
            return
        self._cancel_search()
        self.question = None
        self._has_just_read = False
        step, advice = self._history.steps[self._history.cursor], self._advice
        is_onward = bool(step.moves) and before.moves + len(step.moves) == self._state.moves
        self._advice = None
        if is_onward and advice and advice.moves.startswith(step.moves):
            self._advice = _after(advice, len(step.moves), keep=self._player.is_running)
        if not self._advice or self._state.outcome:
            self._line = []
            self._player.stop()
        self.is_dead_end &= is_onward
        if self._page.rodents.settings.current.dead_warning and not self.is_dead_end:
            self._page.work(self._warn_if_dead, _WARNING)

    def _give_written(self) -> None:
        hint, self._written = self._written, ""
        if cell_len(hint) > self._page.size.width - 8:
            self._page.overlay.toast(hint, mood="plain")
        self._has_just_read = True
        self._say(f"Hint: {hint}")
        self._page.work(self._rescue_if_dead, _WARNING)  # No hint is of use in a dead end.

    def _give_safest(self) -> None:
        if self._page.game.outcome:
            self._say("No hint can help now. Go back, or start again.", "o")
        else:
            self._start(self._await_safest)

    async def _await_safest(self) -> None:
        from rodents_tui.hints.risk import safest

        try:
            action, chance = await self._page.rodents.solver.call(safest, self._page.game)
        except JobError as error:
            self._is_searching = False
            self._say(f"The search gave up: {error}.", "o")
            return
        self._is_searching = False
        words = {Action.DROP: "drop a pellet", Action.WAIT: "wait"}
        odds = f"{chance} ({float(chance):.1%})" if chance else "0%"
        deed = words.get(action, f"step {action.name.lower()}")
        self._say(f"Least risky: {deed}. Chance of death this turn: {odds}.")

    def _search(self, then: Callable[[], object]) -> None:
        self._start(partial(self._await_advice, then))

    def _start(self, search: Callable[[], Awaitable[None]]) -> None:
        self._is_searching = True
        self._show_progress(0)
        self._page.work(search, _SEARCH)

    async def _await_advice(self, then: Callable[[], object]) -> None:
        from rodents_tui.hints.advice import Advice, advise
        from rodents_tui.solver import Result

        game, (*past, now) = self._page.game, self._history.line
        job = advise, game, [step.state for step in past], game.level.solution
        try:
            advice = await self._page.rodents.solver.call(*job, on_progress=self._show_progress)
        except JobError as error:
            advice = Advice(Result.GAVE_UP, reason=str(error))
        self._is_searching = False
        if advice.verdict is Result.SOLVED:
            self._advice = advice
            then()
        elif advice.verdict is Result.GAVE_UP:
            self._say(f"Gave up, but it may be winnable: {advice.reason}.", "o")
        elif advice.go_back:
            self.is_dead_end = True
            index = self._history.cursor - advice.go_back
            moves = counted(now.state.moves - self._history.steps[index].state.moves, "move")
            lines = [f"No way out from here. Go back {moves}?"]
            self._line = []
            self._ask("Dead end", lines, "go back", partial(self._page.go_to, index))
        else:
            self.is_dead_end = True
            self._say(f"No way out: {advice.reason}.", "X")

    async def _warn_if_dead(self) -> None:
        await asyncio.sleep(_WARN_AFTER)
        if await self._is_provably_dead():
            self.is_dead_end = True
            self._page.show_status()

    async def _rescue_if_dead(self) -> None:
        if await self._is_provably_dead() and not (self._is_searching or self.question):
            self._search(self._show_nudge)

    async def _is_provably_dead(self) -> bool:
        from rodents_tui.hints.advice import verdict
        from rodents_tui.solver import Result

        state = self._state
        if state.outcome or self._page.game.board.count(Wanderer):
            return False
        try:
            result = await self._page.rodents.solver.call(verdict, self._page.stage.level, state)
        except JobError:
            return False
        return result is Result.UNSOLVABLE and state is self._state

    def _cancel_search(self) -> None:
        if self._is_searching:
            self._is_searching = False
            self._page.workers.cancel_group(self._page, _SEARCH)

    def _show_progress(self, states: int) -> None:
        if self._is_searching:
            cancel = self._page.rodents.keymap.label("back")
            self._say(
                f"Searching…{f' {states:,} positions so far.' if states else ''} {cancel} cancels.",
                "o",
            )

    def _show_nudge(self) -> None:
        if self._advice and self._advice.nudge:
            self._say(self._advice.nudge.text)
            key = self._page.rodents.keymap.label("hint")
            if len(self._advice.nudge.text) + 20 < self._page.size.width:
                self._line = [*self._line, Span(f"  ({key} plays a step)", "o")]
                self._page.redraw()

    def _play_out(self) -> None:
        if self._advice:
            self._advice = replace(self._advice, nudge=None)
            self._player.start()
            self._say("Playing the solution. Any command stops it.")

    def _play_step(self) -> None:
        if self._advice and self._advice.moves:
            self._page.play(self._advice.moves[0], assisted=True)
        if not (self._advice or self._page.game.outcome):
            self._search(self._show_nudge)

    def _ask(self, title: str, lines: list[str], yes: str, on_yes: Callable[[], object]) -> None:
        self.question = Notice(title, lines, [("confirm", yes), ("back", "no")])
        self._on_yes = on_yes
        self._page.redraw()

    def _say(self, text: str, ink: str = "A") -> None:
        self._line = [Span(f" {text}", ink)]
        self._page.redraw()


def _after(advice: Advice, steps: int, *, keep: bool) -> Advice | None:
    """Return what is left of some advice after its first steps. It ends with its nudge."""
    nudge = advice.nudge
    if nudge and nudge.steps > steps:
        return replace(
            advice, moves=advice.moves[steps:], nudge=replace(nudge, steps=nudge.steps - steps)
        )
    return replace(advice, moves=advice.moves[steps:], nudge=None) if keep else None
