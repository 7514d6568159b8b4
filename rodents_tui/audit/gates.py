"""The five gates that a good level passes, measured by search.

>>> audit(Level.from_map("PKDF", solution="rrr", about=("key",))).needs
('push', 'key')
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from rodents_tui.audit.findings import Audit, Gate, Verdict
from rodents_tui.audit.measures import TRIES, longest_lull, random_wins, with_cell
from rodents_tui.core import Coin, Game, Level, Position
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.moves import parse_moves
from rodents_tui.solver import sokoban
from rodents_tui.solver.budget import Budget, GaveUp, Progress
from rodents_tui.solver.packed.breadth_first import count_reachable
from rodents_tui.solver.packed.rules import WON, Rules
from rodents_tui.solver.packed.search import find_any, find_shortest
from rodents_tui.solver.packed.terrain import RULES
from rodents_tui.solver.plain import is_won
from rodents_tui.solver.solution import confirm, search_game

MAX_STATES = 1_000_000
MAX_LULL = 8
TOO_MANY_WINS = TRIES // 100

_EXEMPT = ".# PcF"
_NO_WIN = "no win is known to measure against"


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
    for a level with wanderers or unknown pieces.
    """

    def __init__(
        self, level: Level, max_states: int = MAX_STATES, budget: Budget | None = None
    ) -> None:
        self.level = level
        self._max_states = max_states
        self._whole = budget or Budget()
        self._rules = Rules(level)
        self._start = self._rules.start()
        self._needs: dict[str, bool | None] = {}
        self._stored = self._winning(level.solution)
        self.solution = self._stored
        """The shortest win known."""
        self._doubt = ""
        """Why `solution` may not be the shortest, or not be missing for want of any win."""
        try:
            self.solution = self._better_win() or self._stored
        except GaveUp as stop:
            self._doubt = stop.reason
            with suppress(GaveUp):
                self.solution = self._stored or self._search(shortest=False)

    def report(self) -> Audit:
        """Take every measure and every gate."""
        reachable = None
        with suppress(GaveUp):
            reachable = count_reachable(self._rules, self._start, self._budget())
        wins = random_wins(self._rules)
        gates = self.par_gate(), self.rules_gate(), self.pieces_gate(), self._random_gate(wins)
        return Audit(
            gates=(*gates, self.padding_gate()),
            solution=self.solution,
            par_proven=self.solution is not None and not self._doubt,
            reachable=reachable,
            random_win_rate=wins / TRIES,
            needs=tuple(rule for rule in RULES if self.needs(rule)),
            idle=tuple(dict.fromkeys(at for at, _, idle in self._trials if idle)),
        )

    def par_gate(self) -> Gate:
        """Gate 1: the stored solution wins, and is a shortest one."""
        if self.level.solution and not self._stored:
            return Gate(1, Verdict.FAILED, "the stored solution does not win")
        if self.solution is None and self._doubt:
            return Gate(1, Verdict.UNKNOWN, f"the search for a win {self._doubt}")
        if self.solution is None:
            return Gate(1, Verdict.FAILED, "the level cannot be won")
        par = len(self.solution)
        if self._stored and len(self._stored) > par:
            detail = f"the stored solution has {len(self._stored)} moves, but {par} will do"
            return Gate(1, Verdict.FAILED, f"{detail}: {self.solution}")
        which = "the stored solution" if self._stored else "no solution is stored; the one found"
        if self._doubt:
            detail = f"{which} wins in {par}, but the search for a shorter one {self._doubt}"
            return Gate(1, Verdict.UNKNOWN, detail)
        return Gate(1, Verdict.PASSED, f"{which} wins in {par}, and none is shorter")

    def rules_gate(self) -> Gate:
        """Gate 2: the level cannot be won with any one rule in its `about` switched off."""
        about = self.level.about
        if not about and self.level.lesson:
            return Gate(2, Verdict.PASSED, "a lesson need list no rule")
        if not about:
            return Gate(2, Verdict.FAILED, "'about' lists no rule, and this is not a lesson")
        if strange := [rule for rule in about if rule not in RULES]:
            return Gate(2, Verdict.FAILED, f"{strange[0]!r} is not one of {', '.join(RULES)}")
        if self.solution is None:
            return Gate(2, Verdict.UNKNOWN, _NO_WIN)
        if spare := [rule for rule in about if self.needs(rule) is False]:
            return Gate(2, Verdict.FAILED, f"it can be won without {' and without '.join(spare)}")
        if unsettled := [rule for rule in about if self.needs(rule) is None]:
            return Gate(2, Verdict.UNKNOWN, f"the search gave up on {', '.join(unsettled)}")
        return Gate(2, Verdict.PASSED, f"it cannot be won without {' or without '.join(about)}")

    def pieces_gate(self) -> Gate:
        """Gate 3: every piece matters, and taking every coin costs moves."""
        if self.solution is None:
            return Gate(3, Verdict.UNKNOWN, _NO_WIN)
        verdict, coins = self._coins(len(self.solution))
        faults = [f"{trial} changes nothing" for _, trial, idle in self._trials if idle]
        if faults or verdict is Verdict.FAILED:
            return Gate(
                3, Verdict.FAILED, "; ".join(faults + [coins] * (verdict is Verdict.FAILED))
            )
        if unsettled := [trial for _, trial, idle in self._trials if idle is None]:
            more = f" and {len(unsettled) - 1} more" if len(unsettled) > 1 else ""
            return Gate(3, Verdict.UNKNOWN, f"the search did not settle {unsettled[0]}{more}")
        return Gate(3, verdict, "; ".join(filter(None, ["every piece matters", coins])))

    def random_gate(self) -> Gate:
        """Gate 4: random play wins under 1% of its tries. This stops as soon as it has failed."""
        return self._random_gate(random_wins(self._rules, enough=TOO_MANY_WINS))

    def padding_gate(self) -> Gate:
        """Gate 5: the solution has no more than 8 quiet turns in a row."""
        if not (moves := self._stored or self.solution):
            return Gate(5, Verdict.UNKNOWN, _NO_WIN)
        lull = longest_lull(self.level, moves)
        which = "stored solution" if self._stored else "solution found"
        detail = f"the longest run of quiet turns in the {which} is {lull} ({MAX_LULL} allowed)"
        return Gate(5, Verdict.PASSED if lull <= MAX_LULL else Verdict.FAILED, detail)

    def needs(self, rule: str) -> bool | None:
        """Does switching a rule off make the level unwinnable? None if that is not settled."""
        if rule not in self._needs and self.solution is not None:
            self._needs[rule] = None
            rules = Rules(self.level, [rule])
            with suppress(GaveUp):
                self._needs[rule] = (
                    rules.play(rules.start(), self.solution).world is not WON
                    and find_any(rules, rules.start(), self._budget()) is None
                )
        return self._needs.get(rule)

    def trials(self) -> Iterator[tuple[Position, str, bool | None]]:
        """Turn each piece into floor and into wall. Yield where, what was tried in words, and
        whether the par stayed the same (None if that is not settled)."""
        if self.solution is None:
            return
        for position, symbol in self.level.cells():
            if symbol in _EXEMPT:
                continue
            # The pad under the player can go, but no wall can take its place.
            swaps = {"floor": "P"} if symbol == "p" else {"floor": ".", "wall": "#"}
            name = self.level.legend[symbol][-1 if symbol == "p" else 0].name
            for word, swap in swaps.items():
                idle = self._keeps_par(with_cell(self.level, position, swap), self.solution)
                yield position, f"turning the {name} at {position} into {word}", idle

    @cached_property
    def _trials(self) -> list[tuple[Position, str, bool | None]]:
        return list(self.trials())

    def _keeps_par(self, variant: Level, solution: str) -> bool | None:
        if self._doubt:
            return None
        rules, par = Rules(variant), len(solution)
        start = rules.start()
        # Whether a longer win exists makes no difference, so no search goes beyond the par.
        almost = rules.play(start, solution[:-1])
        if almost.world is WON:
            return False
        still_wins = rules.step(almost, solution[-1]).world is WON
        try:
            found = find_shortest(rules, start, self._budget(), par - still_wins)
        except GaveUp:
            return None
        return still_wins if found is None else len(found) == par

    def _coins(self, par: int) -> tuple[Verdict, str]:
        level = self.level
        if not level.count(Coin):
            return Verdict.PASSED, ""
        if level.solution or level.solution_all_coins:
            name, moves = "solution_all_coins", self._winning(level.solution_all_coins, True)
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
        verdict = Verdict.UNKNOWN if self._doubt else Verdict.FAILED
        return verdict, f"{name} is no longer than par"

    def _random_gate(self, wins: int) -> Gate:
        detail = f"random play won {wins} of {TRIES} tries"
        if self.level.lesson:
            return Gate(4, Verdict.PASSED, f"{detail}, and a lesson is exempt")
        return Gate(4, Verdict.PASSED if wins < TOO_MANY_WINS else Verdict.FAILED, detail)

    def _better_win(self) -> str | None:
        game = Game(self.level)
        if sokoban.applies(game):
            return self._search()
        limit = len(self._stored) - 1 if self._stored else None
        if moves := find_shortest(self._rules, self._start, self._budget(), limit):
            confirm(game, moves)
        return moves

    def _search(self, *, shortest: bool = True, all_coins: bool = False) -> str | None:
        game = Game(self.level)
        moves, _ = search_game(game, self._budget(), shortest=shortest, all_coins=all_coins)
        if moves:
            confirm(game, moves, all_coins=all_coins)
        return moves

    def _winning(self, text: str, all_coins: bool = False) -> str | None:
        """Return a stored move string as plain letters, if it wins on the core."""
        with suppress(FormatError):
            if moves := parse_moves(text):
                game = Game(self.level)
                game.play_all(moves)
                return moves if is_won(game, all_coins=all_coins) else None
        return None

    def _budget(self) -> Budget:
        return self._whole.portion(self._max_states)
