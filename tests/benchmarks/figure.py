"""One measured number, and the bound it is held to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self):
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_high or too_low)

    def __str__(self):
        bounds = {"at most": self.at_most, "at least": self.at_least}
        wanted = ", ".join(f"{word} {n:g}" for word, n in bounds.items() if n is not None)
        verdict = f"  [{wanted}: {'ok' if self.holds else 'MISSED'}]" if wanted else ""
        return f"{self.name}: {self.value:.4g} {self.unit}".rstrip() + verdict
