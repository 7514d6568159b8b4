"""The five gates that a good level passes, measured by search.

>>> audit(Level.from_map("PKDF", solution="rrr", about=("key",))).needs
('push', 'key')
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from rodents_tui.audit.findings import Audit, Evidence, Gate, Verdict
from rodents_tui.audit.measures import TRIES, Trial, longest_quiet_run, random_wins, trials_of
from rodents_tui.core import Coin, Game, GameState, Level, LevelError, Status
from rodents_tui.core.words.sentences import is_sentence
from rodents_tui.formats.checking import winning_moves
from rodents_tui.formats.moves import parse_moves
from rodents_tui.solver.budget import Budget, GaveUp, Progress
from rodents_tui.solver.sentences import makeable_sentences, stages_of
from rodents_tui.solver.solution import confirm, search_game, space_of
from rodents_tui.solver.space import Space

MAX_STATES = 1_000_000
MAX_QUIET_RUN = 8
MAX_DECOYS = 3
TOO_MANY_WINS = TRIES // 100

_EVIDENCE_STATES = 20_000
_NO_WIN = "no win is known to measure against"

_Pair = tuple[Any, Any]


def audit(level: Level, max_states: int = MAX_STATES, on_progress: Progress | None = None) -> Audit:
    """Measure a level. Each search stops at `max_states`. Raises `LevelError` if unplayable."""
    try:
        exam = Examination(level, max_states, Budget(on_progress=on_progress))
    except GaveUp as stop:
        return Audit(tuple(Gate(number, Verdict.UNKNOWN, stop.reason) for number in range(1, 6)))
    return exam.report()


class Examination:
    """One level's audit, a gate at a time, for a caller that can stop at the first failure.

    Making one settles the par. All spending also counts against `budget`. Raises `GaveUp`
    for a level with wanderers.
    """

    def __init__(
        self, level: Level, max_states: int = MAX_STATES, budget: Budget | None = None
    ) -> None:
        if errors := level.errors():
            raise LevelError("; ".join(errors))
        self.level = level
        self._max_states = max_states
        self._whole = budget or Budget()
        self._space = space_of(level)
        self._space.start()
        self._wins_without: dict[str, str | None] = {}
        """For each rule that is settled, a win with it off; None if there is none."""
        self._unsettled: set[str] = set()
        self._stored = self._winning(level.solution)
        self.solution = self._stored
        """The shortest win known."""
        self._why_unproven = ""
        """Why `solution` may not be the shortest, or not be missing for want of any win."""
        try:
            self.solution = self._better_win() or self._stored
        except GaveUp as stop:
            self._why_unproven = stop.reason
            with suppress(GaveUp):
                self.solution = self._stored or self._search(shortest=False)

    def report(self) -> Audit:
        """Take every measure and every gate."""
        reachable = None
        with suppress(GaveUp):
            reachable = self._space.count_reachable(self._budget())
        wins = list(random_wins(self.level, self._space))
        gates = self.par_gate(), self.rules_gate(), self.pieces_gate(), self._random_gate(wins)
        makeable = None
        if self.solution is None and self.level.words():
            makeable = makeable_sentences(self.level, self._budget())
        sentences = dict.fromkeys(filter(is_sentence, self.level.about))
        return Audit(
            gates=(*gates, self.padding_gate()),
            solution=self.solution,
            par_proven=self.solution is not None and not self._why_unproven,
            reachable=reachable,
            random_win_rate=len(wins) / TRIES,
            needs=tuple(rule for rule in [*self.level.rules(), *sentences] if self.needs(rule)),
            idle=tuple(dict.fromkeys(trial.position for trial in self._idle)),
            stages=stages_of(self.level, self.solution or ""),
            makeable=makeable,
        )

    def par_gate(self) -> Gate:
        """Gate 1: the stored solution wins, and is a shortest one."""
        if self.level.solution and not self._stored:
            return Gate(1, Verdict.FAILED, "the stored solution does not win")
        if self.solution is None and self._why_unproven:
            return Gate(1, Verdict.UNKNOWN, f"the search for a win {self._why_unproven}")
        if self.solution is None:
            return Gate(1, Verdict.FAILED, "the level cannot be won")
        par = len(self.solution)
        if self._stored and len(self._stored) > par:
            detail = f"the stored solution has {len(self._stored)} moves, but {par} will do"
            return Gate(1, Verdict.FAILED, f"{detail}: {self.solution}", Evidence(self.solution))
        which = "the stored solution" if self._stored else "no solution is stored; the one found"
        if self._why_unproven:
            detail = f"{which} wins in {par}, but the search for a shorter one {self._why_unproven}"
            return Gate(1, Verdict.UNKNOWN, detail)
        return Gate(1, Verdict.PASSED, f"{which} wins in {par}, and none is shorter")

    def rules_gate(self) -> Gate:
        """Gate 2: the level cannot be won with any one rule or sentence in its `about` off."""
        about, rules = self.level.about, self.level.rules()
        if not about and self.level.lesson:
            return Gate(2, Verdict.PASSED, "a lesson need list no rule")
        if not about:
            return Gate(2, Verdict.FAILED, "'about' lists no rule, and this is not a lesson")
        if strange := [rule for rule in about if rule not in rules and not is_sentence(rule)]:
            detail = f"{strange[0]!r} is not one of {', '.join(rules)}, nor a sentence"
            return Gate(2, Verdict.FAILED, detail)
        if self.solution is None:
            return Gate(2, Verdict.UNKNOWN, _NO_WIN)
        if spare := [rule for rule in about if self.needs(rule) is False]:
            detail = f"it can be won without {' and without '.join(spare)}"
            return Gate(2, Verdict.FAILED, detail, self._bypass(spare[0]))
        if unsettled := [rule for rule in about if self.needs(rule) is None]:
            return Gate(2, Verdict.UNKNOWN, f"the search gave up on {', '.join(unsettled)}")
        return Gate(2, Verdict.PASSED, f"it cannot be won without {' or without '.join(about)}")

    def pieces_gate(self) -> Gate:
        """Gate 3: every piece matters, and taking every coin costs moves."""
        if self.solution is None:
            return Gate(3, Verdict.UNKNOWN, _NO_WIN)
        verdict, coins = self._coins(len(self.solution))
        if self._idle or verdict is Verdict.FAILED:
            faults = [f"{trial.description} changes nothing" for trial in self._idle]
            if verdict is Verdict.FAILED:
                faults.append(coins)
            evidence = None
            if self._idle:
                first = self._idle[0]
                evidence = Evidence(self._trials[first] or "", change=(first.position, first.cell))
            return Gate(3, Verdict.FAILED, "; ".join(faults), evidence)
        if unsettled := [trial.description for trial, win in self._trials.items() if win is None]:
            more = f" and {len(unsettled) - 1} more" if len(unsettled) > 1 else ""
            return Gate(3, Verdict.UNKNOWN, f"the search did not settle {unsettled[0]}{more}")
        return Gate(3, verdict, "; ".join(filter(None, [self._what_matters(), coins])))

    def random_gate(self) -> Gate:
        """Gate 4: random play wins under 1% of its tries. This stops as soon as it has failed."""
        return self._random_gate(list(islice(random_wins(self.level, self._space), TOO_MANY_WINS)))

    def padding_gate(self) -> Gate:
        """Gate 5: the solution has no more than 8 quiet turns in a row."""
        if not (moves := self._stored or self.solution):
            return Gate(5, Verdict.UNKNOWN, _NO_WIN)
        quiet_run, end = longest_quiet_run(self.level, moves)
        which = "stored solution" if self._stored else "solution found"
        detail = f"the longest run of quiet turns in the {which} is {quiet_run}"
        detail += f" ({MAX_QUIET_RUN} allowed)"
        if quiet_run <= MAX_QUIET_RUN:
            return Gate(5, Verdict.PASSED, detail)
        return Gate(5, Verdict.FAILED, detail, Evidence(moves[:end]))

    def needs(self, rule: str) -> bool | None:
        """Does switching a rule off make the level unwinnable? None if that is not settled."""
        if self.solution is None or rule in self._unsettled:
            return None
        if rule not in self._wins_without:
            space = space_of(self.level, [rule])
            try:
                still_wins = space.status(space.play(space.start(), self.solution)) is Status.WON
                win = self.solution if still_wins else space.any_win(None, self._budget())
            except GaveUp:
                self._unsettled.add(rule)
                return None
            self._wins_without[rule] = win
        return self._wins_without[rule] is None

    def _bypass(self, rule: str) -> Evidence:
        """Return a win without a rule: if one can be found, one that also wins with it on."""
        moves = self._wins_without[rule] or ""
        if counted := winning_moves(self.level, moves):
            return Evidence(counted)
        with suppress(GaveUp):
            both = _BothAtOnce(self._space, space_of(self.level, [rule]))
            if playable := both.shortest_win(None, self._whole.portion(_EVIDENCE_STATES)):
                return Evidence(playable)
        return Evidence(moves, rule_off=rule)

    @cached_property
    def _trials(self) -> dict[Trial, str | None]:
        """For each trial: a win, if the par is the same; "" if it is not; None if unsettled."""
        return {trial: self._win_at_par(trial) for trial in trials_of(self.level)}

    @property
    def _idle(self) -> list[Trial]:
        """The trials that change nothing. A word level is allowed a few idle words, as decoys."""
        idle = [trial for trial, win in self._trials.items() if win]
        return [] if len(idle) <= MAX_DECOYS and self.level.words() else idle

    def _what_matters(self) -> str:
        """Return what the trials have shown, if none of them fails gate 3."""
        if not self.level.words():
            return "every piece matters"
        text = "every word outside the opening sentences matters"
        decoys = [str(trial.position) for trial, win in self._trials.items() if win]
        if not decoys:
            return text
        which = "a decoy" if len(decoys) == 1 else "decoys"
        return f"{text}, but for {which} at {' and '.join(decoys)}"

    def _win_at_par(self, trial: Trial) -> str | None:
        if self._why_unproven or not self.solution:
            return None
        space, par = space_of(self.level.with_cell(trial.position, trial.cell)), len(self.solution)
        almost = space.play(space.start(), self.solution[:-1])
        if space.status(almost) is Status.WON:
            return ""
        still_wins = space.status(space.step(almost, self.solution[-1])) is Status.WON
        # Whether a longer win exists makes no difference, so no search goes beyond the par.
        limit = par - 1 if still_wins else par
        try:
            found = space.shortest_win(None, self._budget(), limit)
        except GaveUp:
            return None
        if found is None:
            return self.solution if still_wins else ""
        return found if len(found) == par else ""

    def _coins(self, par: int) -> tuple[Verdict, str]:
        level = self.level
        if not level.count(Coin) or Coin in level.taken_over():
            return Verdict.PASSED, ""
        if level.solution or level.solution_all_coins:
            name = "solution_all_coins"
            moves = self._winning(level.solution_all_coins, all_coins=True)
            if moves is None:
                fault = "does not win with every coin" if level.solution_all_coins else "is missing"
                return Verdict.FAILED, f"{name} {fault}"
        else:
            try:
                name, moves = "the win found with every coin", self._search(all_coins=True)
            except GaveUp as stop:
                return Verdict.UNKNOWN, f"the search for a win with every coin {stop.reason}"
            if moves is None:
                return Verdict.FAILED, "no win takes every coin"
        if len(moves) > par or level.lesson:
            return Verdict.PASSED, f"{name} has {len(moves)} moves"
        verdict = Verdict.UNKNOWN if self._why_unproven else Verdict.FAILED
        return verdict, f"{name} is no longer than par"

    def _random_gate(self, wins: list[str]) -> Gate:
        detail = f"random play won {len(wins)} of {TRIES} tries"
        if self.level.lesson:
            return Gate(4, Verdict.PASSED, f"{detail}, and a lesson is exempt")
        if len(wins) < TOO_MANY_WINS:
            return Gate(4, Verdict.PASSED, detail)
        shortest = min((winning_moves(self.level, win) or win for win in wins), key=len)
        return Gate(4, Verdict.FAILED, detail, Evidence(shortest))

    def _better_win(self) -> str | None:
        limit = len(self._stored) - 1 if self._stored else None
        if moves := self._space.shortest_win(None, self._budget(), limit):
            confirm(Game(self.level), moves)
        return moves

    def _search(self, *, shortest: bool = True, all_coins: bool = False) -> str | None:
        game = Game(self.level)
        moves, _ = search_game(game, self._budget(), shortest=shortest, all_coins=all_coins)
        if moves:
            confirm(game, moves, all_coins=all_coins)
        return moves

    def _winning(self, text: str, *, all_coins: bool = False) -> str | None:
        """Return a stored move string as plain letters, wasted ones included, if it wins."""
        is_win = winning_moves(self.level, text, all_coins=all_coins)
        return parse_moves(text) if is_win else None

    def _budget(self) -> Budget:
        return self._whole.portion(self._max_states)


class _BothAtOnce(Space[_Pair]):
    """Two spaces played with the same moves. Only a win in both at once is a win."""

    def __init__(self, one: Space[Any], other: Space[Any]) -> None:
        self._one, self._other = one, other

    def start(self, state: GameState | None = None) -> _Pair:
        return self._one.start(state), self._other.start(state)

    def step(self, point: _Pair, action: str) -> _Pair:
        return self._one.step(point[0], action), self._other.step(point[1], action)

    def status(self, point: _Pair) -> Status:
        status = self._one.status(point[0])
        return status if status is self._other.status(point[1]) else Status.LOST
