"""What the audit reports about a level."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from rodents_tui.core import Game, Level, Position
from rodents_tui.solver.sentences import Makeable, SentenceChange, describe_stages

_NAMES = {1: "par", 2: "rules", 3: "pieces", 4: "random play", 5: "padding"}


class Verdict(StrEnum):
    """How a level fared at one gate. Unknown means that a search ran out."""

    PASSED = "passed"
    FAILED = "failed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Evidence:
    """Moves that show why a gate failed, and how the level was changed for them."""

    moves: str
    rule_off: str = ""
    """A rule to switch off, if these moves do not win while it is on."""
    change: tuple[Position, str] | None = None
    """A cell, and what to write there instead."""

    def game(self, level: Level) -> Game:
        """Return the game to play the moves on."""
        changed = level.with_cell(*self.change) if self.change else level
        return Game(changed, rules_off=[self.rule_off] if self.rule_off else [])

    def __str__(self) -> str:
        if self.change:
            return f"{self.moves} (with {self.change[1]} at {self.change[0]})"
        return f"{self.moves} (with {self.rule_off} off)" if self.rule_off else self.moves


@dataclass(frozen=True)
class Gate:
    """One of the five tests of a good level, and how a level fared."""

    number: int
    verdict: Verdict
    detail: str
    evidence: Evidence | None = None

    @property
    def name(self) -> str:
        return _NAMES[self.number]

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASSED

    def __str__(self) -> str:
        text = f"gate {self.number} ({self.name}) {self.verdict}: {self.detail}"
        is_said = not self.evidence or self.detail.endswith(f": {self.evidence}")
        return text if is_said else f"{text}; moves: {self.evidence}"

    def as_dict(self) -> dict[str, object]:
        shown = self.evidence or Evidence("")
        cell, becomes = shown.change or (None, None)
        return {
            "gate": self.number,
            "result": str(self.verdict),
            "detail": self.detail,
            "moves": shown.moves or None,
            "rule_off": shown.rule_off or None,
            "change": {"cell": list(cell), "becomes": becomes} if cell else None,
        }


@dataclass(frozen=True)
class Audit:
    """A level's measures, each None if it could not be taken, and gates 1 to 5 in order."""

    gates: tuple[Gate, ...]
    solution: str | None = None
    """The shortest win known, stored or found."""
    par_proven: bool = False
    reachable: int | None = None
    """How many positions play can reach, not telling them apart by coins or idle pellets."""
    random_win_rate: float | None = None
    needs: tuple[str, ...] = ()
    """The rules, and the sentences in `about`, without which the level is proven unwinnable."""
    idle: tuple[Position, ...] = ()
    """The pieces proven to leave the par as it is when turned into floor, or into wall."""
    stages: tuple[SentenceChange, ...] = ()
    """The moves of `solution` that change the sentences."""
    makeable: Makeable | None = None
    """The sentences that can be made, for a word level with no win found."""

    @property
    def par(self) -> int | None:
        return None if self.solution is None else len(self.solution)

    @property
    def passed(self) -> bool:
        """Did every gate pass? One that is unknown did not."""
        return all(gate.passed for gate in self.gates)

    @property
    def evidence(self) -> Evidence | None:
        """The moves that show the first failure which has any."""
        return next((gate.evidence for gate in self.gates if gate.evidence), None)

    def failures(self) -> list[str]:
        return [str(gate) for gate in self.gates if gate.verdict is Verdict.FAILED]

    def as_dict(self) -> dict[str, object]:
        """Return the audit as plain values, for JSON."""
        values: dict[str, object] = {
            "par": self.par,
            "par_proven": self.par_proven,
            "reachable": self.reachable,
            "random_win_rate": self.random_win_rate,
            "needs": list(self.needs),
            "idle": [list(position) for position in self.idle],
            "solution": self.solution,
            "stages": [stage.as_dict() for stage in self.stages],
            "gates": [gate.as_dict() for gate in self.gates],
        }
        if self.makeable is not None:
            values["makeable"] = dict(self.makeable.moves)
            values["makeable_complete"] = self.makeable.is_complete
        return values

    def lines(self) -> list[str]:
        """Return the audit as text: the measures, the sentences, then a line for each gate."""
        par = f"{self.par}{'' if self.par_proven else ' (best known)'}"
        reachable = "unknown" if self.reachable is None else f"{self.reachable:,}"
        rate = "unknown" if self.random_win_rate is None else f"{self.random_win_rate:.1%}"
        measures = (
            f"par {'unknown' if self.par is None else par}; reachable states {reachable}; "
            f"random wins {rate}; needs {', '.join(self.needs) or 'no rule for certain'}"
        )
        lines = [measures]
        if self.stages:
            lines.append(f"stages: {describe_stages(self.stages)}")
        if self.makeable is not None:
            lines += _makeable_lines(self.makeable)
        return [*lines, *map(str, self.gates)]


def _makeable_lines(makeable: Makeable) -> list[str]:
    lines = [f"can make {sentence}: {moves}" for sentence, moves in makeable.moves.items()]
    if makeable.is_complete:
        return [*lines, f"no {'other' if lines else 'new'} sentence can be made"]
    return [*lines, "the search for sentences was cut short, so there may be more"]
