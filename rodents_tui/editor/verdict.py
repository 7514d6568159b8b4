"""What is known about a level so far, and how to say it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from rodents_tui.audit.findings import Audit, Verdict
from rodents_tui.core import Level, Position, Wanderer
from rodents_tui.formats.text import counted


class Standing(Enum):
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

    standing: Standing = Standing.SEARCHING
    reason: str = ""
    """What is wrong, why there is no answer, or what the search is doing now."""
    solution: str = ""
    all_coins: str = ""
    is_shortest: bool = False
    audit: Audit | None = None
    is_final: bool = False

    @classmethod
    def at_a_glance(cls, level: Level) -> Finding:
        """Return what can be said without a search."""
        if errors := level.errors():
            return cls(Standing.INVALID, errors[0], is_final=True)
        if level.count(Wanderer):
            return cls(Standing.CHANCE, "wanderers move at random", is_final=True)
        return cls()

    @property
    def headline(self) -> str:
        if self.standing is Standing.WINNABLE:
            return f"winnable, par {len(self.solution)}{'' if self.is_shortest else ' or less'}"
        return {
            Standing.INVALID: "not playable",
            Standing.CHANCE: "left to chance",
            Standing.SEARCHING: "still searching",
            Standing.UNWINNABLE: "cannot be won",
            Standing.GAVE_UP: "unknown: the search gave up",
        }[self.standing]

    @property
    def idle(self) -> tuple[Position, ...]:
        return self.audit.idle if self.audit else ()

    @property
    def remark(self) -> str:
        """The reason, or else the audit in a few words."""
        if not self.audit:
            return self.reason
        idle = len(self.idle)
        faults = {
            3: f"{counted(idle, 'idle piece')} (zz)" if idle else "coins need work",
            4: f"random play wins {self.audit.random_win_rate or 0:.0%}",
            5: "a long quiet walk",
            2: "it has a bypass" if self.audit.gates[1].evidence else "see the audit",
            1: "a shorter win exists",
        }
        failed = {gate.number for gate in self.audit.gates if gate.verdict is Verdict.FAILED}
        if failed:
            return "; ".join(words for number, words in faults.items() if number in failed)
        return "passes the audit" if self.audit.passed else "the audit could not settle it all"
