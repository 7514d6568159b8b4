"""A whole board as looks: the ground, which never changes, and what stands on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from rodents_tui.art import standing
from rodents_tui.art.ground import Ground, ground_of
from rodents_tui.art.intent import add_intent
from rodents_tui.art.look import Look
from rodents_tui.art.marks import Mark
from rodents_tui.art.sheets import known_scenery
from rodents_tui.core import Game, Level, Player, Position, Status


@dataclass
class Scene:
    level: Level
    cells: dict[Position, Look] = field(default_factory=dict)
    """What stands on the ground, where anything does."""
    focus: Position = Position(0, 0)  # noqa: RUF009 - a tuple, so safe to share
    """The cell to keep in view."""
    shows_holes: bool = False
    is_won: bool = False

    @classmethod
    def of_game(cls, game: Game, *, marks: bool = False) -> Scene:
        """Return a game as it stands."""
        scene = cls(
            game.level,
            standing.in_game(game),
            focus=game.player.position,
            shows_holes=marks and (game.goal.had_rodents or game.rodents_left > 0),
            is_won=game.status is Status.WON,
        )
        if marks and not game.outcome:
            add_intent(scene.cells, game)
        return scene

    @classmethod
    def of_level(cls, level: Level) -> Scene:
        """Return a level as it starts. It need not be playable."""
        return cls(level, standing.in_level(level), _start_of(level))

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.level)

    @property
    def scenery(self) -> str:
        return known_scenery(self.level.scenery)

    def add(self, marks: Iterable[Mark]) -> None:
        """Lay more looks over those that are there."""
        for cell, look in marks:
            below = self.cells.get(cell)
            self.cells[cell] = below.under(look) if below else look

    def look_at(self, x: int, y: int) -> Look:
        """Return all that a cell shows, from the ground up."""
        look = self.ground.look_at(x, y, with_holes=self.shows_holes)
        above = self.cells.get(Position(x, y))
        return look.under(above) if above else look

    def differences(self, other: Scene) -> set[Position] | None:
        """Return the cells that may look different in another scene, or None for all."""
        if self._setting != other._setting:
            return None
        cells = {cell for cell, _ in self.cells.items() ^ other.cells.items()}
        if self.level is not other.level:
            cells |= self.ground.differences(other.ground)
        return cells

    @property
    def _setting(self) -> object:
        """What the look of every cell depends on."""
        level = self.level
        return level.width, level.height, self.scenery, self.shows_holes, self.ground.unfixed


def _start_of(level: Level) -> Position:
    """Return where the player starts, or else the top left."""
    for y, row in enumerate(level.rows):
        for symbol in Player.symbol, Player.symbol_on_pad:
            if symbol in row:
                return Position(row.index(symbol), y)
    return Position(0, 0)
