"""Whether a level can be won: what is known so far, and the searches that find out more.

The searches run in the solver's process. A stored win is replayed on the core before it is trusted.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from rodents_tui.audit.findings import Audit, Verdict
from rodents_tui.audit.gates import audit
from rodents_tui.core import Coin, Level, Position, Wanderer
from rodents_tui.formats.checking import unless_a_piece_fails, winning_moves
from rodents_tui.formats.text import counted
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.solver import Result, Solution, solve
from rodents_tui.solver.sentences import (
    Makeable,
    SentenceChange,
    describe_stages,
    makeable_sentences,
    stages_of,
)
from rodents_tui.store.codec import level_id

REST = 0.15  # seconds without a change, so that a drag starts no search
MAX_STATES = 1_000_000
_STATES_FOR_EXTRAS = 200_000  # for the par, the coins and each search of the audit
_SECONDS_FOR_A_WIN = 60
_SECONDS_FOR_A_SURVEY = 1
_REMEMBERED = 500


class Winnability(Enum):
    """Whether a level can be won, as far as is known."""

    INVALID = auto()
    CHANCE = auto()
    SEARCHING = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    GAVE_UP = auto()


@dataclass(frozen=True)
class Finding:
    """What the searches have found out about a level so far."""

    winnability: Winnability = Winnability.SEARCHING
    reason: str = ""
    """What is wrong, why there is no answer, or what the search is doing now."""
    solution: str = ""
    all_coins: str = ""
    is_shortest: bool = False
    audit: Audit | None = None
    stages: tuple[SentenceChange, ...] = ()
    """The moves of the solution that change the sentences."""
    makeable: Makeable | None = None
    """The sentences that play can make, for a word level with no win found."""
    is_final: bool = False

    @classmethod
    def at_a_glance(cls, level: Level) -> Finding:
        """Return what can be said without a search."""
        if errors := level.errors():
            return cls(Winnability.INVALID, errors[0], is_final=True)
        if level.count(Wanderer):
            return cls(Winnability.CHANCE, "wanderers move at random", is_final=True)
        return cls()

    @property
    def has_no_win(self) -> bool:
        """Has the search for a win ended without one?"""
        return self.winnability in (Winnability.UNWINNABLE, Winnability.GAVE_UP)

    @property
    def headline(self) -> str:
        if self.winnability is Winnability.WINNABLE:
            return f"winnable, par {len(self.solution)}{'' if self.is_shortest else ' or less'}"
        return {
            Winnability.INVALID: "not playable",
            Winnability.CHANCE: "left to chance",
            Winnability.SEARCHING: "still searching",
            Winnability.UNWINNABLE: "cannot be won",
            Winnability.GAVE_UP: "unknown: the search gave up",
        }[self.winnability]

    @property
    def idle(self) -> tuple[Position, ...]:
        return self.audit.idle if self.audit else ()

    @property
    def sentences(self) -> str:
        """The win as stages, or with no win the sentences that can be made, in one line."""
        if not self.makeable:
            return describe_stages(self.stages)
        made = ", ".join(self.makeable.moves) or "no new sentence"
        return f"can make {made}" if self.makeable.is_complete else f"can make {made} so far"

    @property
    def remark(self) -> str:
        """The reason, or else the audit in a few words."""
        if not self.audit:
            return self.reason
        idle = len(self.idle)
        faults = {
            3: counted(idle, "idle piece") if idle else "coins need work",
            4: f"random play wins {self.audit.random_win_rate or 0:.0%}",
            5: "a long quiet walk",
            2: "it has a bypass" if self.audit.gates[1].evidence else "see the audit",
            1: "a shorter win exists",
        }
        failed = {gate.number for gate in self.audit.gates if gate.verdict is Verdict.FAILED}
        if failed:
            return "; ".join(words for number, words in faults.items() if number in failed)
        return "passes the audit" if self.audit.passed else "the audit could not settle it all"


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
            if self.finding(level).winnability is Winnability.SEARCHING:
                self._note(level, Finding(reason=f"{states:,} positions so far"))
                on_news()

        if self.finding(level).is_final:
            return
        await asyncio.sleep(REST)
        try:
            async for finding in self._searches(level, show_progress):
                self._note(level, await self._with_stages(level, finding))
                on_news()
        except JobError as error:
            known = self.finding(level)
            winnability = known.winnability
            if winnability is Winnability.SEARCHING:
                winnability = Winnability.GAVE_UP
            self._note(
                level, replace(known, winnability=winnability, reason=str(error), is_final=True)
            )
            on_news()

    async def survey(self, levels: Iterable[Level], on_news: Callable[[], object]) -> None:
        """Find out of each level whether it can be won, if a short search can tell."""
        for level in levels:
            if self.finding(level).winnability is not Winnability.SEARCHING:
                continue
            found = await self._solve(level, timeout=_SECONDS_FOR_A_SURVEY)
            is_still_open = self.finding(level).winnability is Winnability.SEARCHING
            if is_still_open and found.result is not Result.GAVE_UP:
                self._note(level, _finding_from(level, found))
                on_news()

    async def wins_within(self, level: Level, seconds: float) -> tuple[str, str]:
        """Return a solution and one with every coin, searching no longer than that for each."""
        known = self.finding(level)
        solution, all_coins = known.solution, known.all_coins
        if known.is_final or known.has_no_win or seconds <= 0:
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
        if known.winnability is Winnability.SEARCHING:
            moves = await solver.call(stored_win, level) if level.solution else ""
            known = Finding(Winnability.WINNABLE, solution=moves)
            if not moves:
                known = await self._first_win(level, on_progress)
        if known.has_no_win:
            yield known
            if level.has_words:
                makeable = await solver.call(makeable_sentences, level)
                yield replace(known, makeable=makeable, is_final=True)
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

    async def _with_stages(self, level: Level, finding: Finding) -> Finding:
        if not (finding.solution and level.has_words):
            return finding
        return replace(finding, stages=await self._solver.call(stages_of, level, finding.solution))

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
        return Finding(Winnability.WINNABLE, solution=found.moves, is_shortest=found.shortest)
    is_final = not level.has_words  # The sentences that can be made are still to be found.
    if found.result is Result.UNSOLVABLE:
        reason = next(iter(level.warnings()), found.reason)
        return Finding(Winnability.UNWINNABLE, reason, is_final=is_final)
    return Finding(Winnability.GAVE_UP, found.reason, is_final=is_final)


def own_win(level: Level, text: str, *, all_coins: bool = False) -> str | None:
    """Return the moves that count, if a move string wins a level that may have a misspelt key."""
    return winning_moves(replace(level, faults=()), text, all_coins=all_coins) if text else None


def with_best(level: Level, solution: str = "", all_coins: str = "") -> Level:
    """Return a level with the shortest wins among its own and these, and none that fails.

    Where they are equally short, its own stays as it was written. A level that cannot be played
    keeps what it has, since its solutions may well win once it is mended.

    >>> with_best(Level(("P.F",), solution="r"), "rr").solution
    'rr'
    """
    if level.errors():
        return level
    greedy = [level.solution_all_coins, all_coins] if level.count(Coin) else []
    with unless_a_piece_fails():
        return replace(
            level,
            solution=_shortest(level, [level.solution, solution], all_coins=False),
            solution_all_coins=_shortest(level, greedy, all_coins=True),
        )
    return level


def _shortest(level: Level, texts: list[str], *, all_coins: bool) -> str:
    wins = {text: own_win(level, text, all_coins=all_coins) for text in texts}
    lengths = {text: len(moves) for text, moves in wins.items() if moves is not None}
    return min(lengths, key=lengths.__getitem__, default="")
