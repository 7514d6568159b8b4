"""An updatable piece that the package knows nothing about."""

from dataclasses import dataclass

from rodents_tui.core import LEGEND, Entity, IllegalValueError, Level, Updatable


@dataclass(eq=False)
class Fuse(Entity, Updatable):
    """Overheats on the first turn."""

    symbol = "Z"
    name = "fuse"

    heat: int = 99

    def update(self, game):
        if self.heat > 10:
            raise IllegalValueError("heat", self.heat)
        self.heat += 1

    def value_correction(self):
        self.heat = 0


FUSED = Level(("P.ZTF",), start_cooldowns=(5,), legend={**LEGEND, "Z": (Fuse,)})
