"""The live verdict: searches in the solver's process, each of which says a little more."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import replace
from typing import Any

from rodents_tui.audit.gates import audit
from rodents_tui.core import Coin, Level
from rodents_tui.editor.solutions import own_win
from rodents_tui.editor.verdict import Finding, Standing
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.solver import Result, Solution, solve
from rodents_tui.store.codec import level_id

REST = 0.15  # seconds without a change, so that a drag starts no search
MAX_STATES = 1_000_000
_STATES_FOR_EXTRAS = 200_000  # for the par, the coins and each search of the audit
_SECONDS_FOR_A_WIN = 60
_SECONDS_FOR_A_SURVEY = 1
_REMEMBERED = 500


def question_of(level: Level) -> object:
    """Return all that a finding depends on."""
    return level_id(level), level.faults, level.about, level.lesson


def stored_win(level: Level) -> str:
    """Return a level's own solution as plain counted moves, if it still wins."""
    return own_win(level, level.solution) or ""


class Judge:
    """Searches levels, and remembers what it finds, so that an undo costs no new search."""

    def __init__(self, solver: JobRunner) -> None:
        self._solver = solver
        self._findings: dict[object, Finding] = {}

    def finding(self, level: Level) -> Finding:
        """Return what is known now."""
        key = question_of(level)
        return self._findings.get(key) or self._note(level, Finding.at_a_glance(level))

    def forget(self, level: Level) -> None:
        self._findings.pop(question_of(level), None)

    async def examine(self, level: Level, on_news: Callable[[], object]) -> None:
        """Find out all there is to know. Cancel the task to stop."""

        def show_progress(states: int) -> None:
            if self.finding(level).standing is Standing.SEARCHING:
                self._note(level, Finding(reason=f"{states:,} positions so far"))
                on_news()

        if self.finding(level).is_final:
            return
        await asyncio.sleep(REST)
        try:
            async for finding in self._searches(level, show_progress):
                self._note(level, finding)
                on_news()
        except JobError as error:
            known = self.finding(level)
            standing = Standing.WINNABLE if known.solution else Standing.GAVE_UP
            self._note(level, replace(known, standing=standing, reason=str(error), is_final=True))
            on_news()

    async def survey(self, levels: Iterable[Level], on_news: Callable[[], object]) -> None:
        """Find out of each level whether it can be won, if a short search can tell."""
        for level in levels:
            if self.finding(level).standing is not Standing.SEARCHING:
                continue
            found = await self._solve(level, timeout=_SECONDS_FOR_A_SURVEY)
            is_still_open = self.finding(level).standing is Standing.SEARCHING
            if is_still_open and found.result is not Result.GAVE_UP:
                self._note(level, _finding_from(level, found))
                on_news()

    async def wins_within(self, level: Level, seconds: float) -> tuple[str, str]:
        """Return a solution and one with every coin, searching no longer than that for each."""
        known = self.finding(level)
        solution, all_coins = known.solution, known.all_coins
        if known.is_final or seconds <= 0:
            return solution, all_coins
        if not known.is_shortest:
            found = await self._solve(level, shortest=True, timeout=seconds / 2)
            if found.result is Result.GAVE_UP and not solution:
                found = await self._solve(level, timeout=seconds / 2)
            solution = found.moves or solution
        if solution and not all_coins and level.count(Coin):
            found = await self._solve(level, all_coins=True, timeout=seconds)
            all_coins = found.moves or ""
        return solution, all_coins

    async def _searches(
        self, level: Level, on_progress: Callable[[int], None]
    ) -> AsyncIterator[Finding]:
        solver, known = self._solver, self.finding(level)
        if not known.solution:
            moves = await solver.call(stored_win, level) if level.solution else ""
            known = Finding(Standing.WINNABLE, solution=moves)
        if not known.solution:
            known = await self._first_win(level, on_progress)
        if known.is_final:
            yield known
            return
        if not known.is_shortest:
            yield replace(known, reason="looking for a shorter win")
            best = await self._solve(level, shortest=True, max_states=_STATES_FOR_EXTRAS)
            known = replace(known, solution=best.moves or known.solution, is_shortest=best.shortest)
        yield (known := replace(known, reason="auditing"))
        solved = replace(level, solution=known.solution, solution_all_coins="")
        if level.count(Coin):
            greedy = await self._solve(level, all_coins=True, max_states=_STATES_FOR_EXTRAS)
            yield (known := replace(known, all_coins=greedy.moves or ""))
            # With no solution stored the audit says why there is none, not just that it is missing.
            solved = replace(solved, solution_all_coins=known.all_coins)
            solved = solved if known.all_coins else replace(solved, solution="")
        audited = await solver.call(audit, solved, _STATES_FOR_EXTRAS)
        if audited.solution and audited.par_proven and not known.is_shortest:
            known = replace(known, solution=audited.solution, is_shortest=True)
        yield replace(known, reason="", audit=audited, is_final=True)

    async def _first_win(self, level: Level, on_progress: Callable[[int], None]) -> Finding:
        found = await self._solve(
            level, max_states=MAX_STATES, timeout=_SECONDS_FOR_A_WIN, on_progress=on_progress
        )
        return _finding_from(level, found)

    async def _solve(self, level: Level, **options: Any) -> Solution:
        try:
            return await self._solver.call(solve, level, **options)
        except JobError as error:
            return Solution(Result.GAVE_UP, reason=str(error))

    def _note(self, level: Level, finding: Finding) -> Finding:
        key = question_of(level)
        self._findings.pop(key, None)
        self._findings[key] = finding
        if len(self._findings) > _REMEMBERED:
            del self._findings[next(iter(self._findings))]
        return finding


def _finding_from(level: Level, found: Solution) -> Finding:
    if found.moves:
        return Finding(Standing.WINNABLE, solution=found.moves, is_shortest=found.shortest)
    if found.result is Result.UNSOLVABLE:
        reason = next(iter(level.warnings()), found.reason)
        return Finding(Standing.UNWINNABLE, reason, is_final=True)
    return Finding(Standing.GAVE_UP, found.reason, is_final=True)
