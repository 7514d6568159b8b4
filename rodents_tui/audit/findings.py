"""What the audit reports about a level."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from rodents_tui.core import Position

_NAMES = {1: "par", 2: "rules", 3: "pieces", 4: "random play", 5: "padding"}


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Gate:
    """One of the five tests of a good level, and how a level fared."""

    number: int
    verdict: Verdict
    detail: str

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASSED

    def __str__(self) -> str:
        return f"gate {self.number} ({_NAMES[self.number]}) {self.verdict}: {self.detail}"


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
    """The rules without which the level is proven unwinnable."""
    idle: tuple[Position, ...] = ()
    """The pieces proven to leave the par as it is when turned into floor, or into wall."""

    @property
    def par(self) -> int | None:
        return None if self.solution is None else len(self.solution)

    @property
    def passed(self) -> bool:
        """Did every gate pass? One that is unknown did not."""
        return all(gate.passed for gate in self.gates)

    def failures(self) -> list[str]:
        return [str(gate) for gate in self.gates if gate.verdict is Verdict.FAILED]

    def as_dict(self) -> dict[str, object]:
        """Return the audit as plain values, for JSON."""
        return {
            "par": self.par,
            "par_proven": self.par_proven,
            "reachable": self.reachable,
            "random_win_rate": self.random_win_rate,
            "needs": list(self.needs),
            "idle": [list(position) for position in self.idle],
            "gates": [
                {"gate": gate.number, "result": str(gate.verdict), "detail": gate.detail}
                for gate in self.gates
            ],
        }

    def lines(self) -> list[str]:
        """Return the audit as text: the measures, then a line for each gate."""
        par = f"{self.par}{'' if self.par_proven else ' (best known)'}"
        reachable = "unknown" if self.reachable is None else f"{self.reachable:,}"
        rate = "unknown" if self.random_win_rate is None else f"{self.random_win_rate:.1%}"
        measures = (
            f"par {'unknown' if self.par is None else par}; reachable states {reachable}; "
            f"random wins {rate}; needs {', '.join(self.needs) or 'no rule for certain'}"
        )
        return [measures, *map(str, self.gates)]
