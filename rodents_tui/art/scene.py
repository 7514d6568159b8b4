"""A whole board as looks: the ground, which never changes, and what stands on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from rodents_tui.art.ground import ground_at, ground_differences, holes_at
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.marks import Mark, hunt_marks
from rodents_tui.art.pieces import Situation, look_of
from rodents_tui.art.sheets import known_scenery
from rodents_tui.core import Game, Level, Pad, Position, Rodent, Status, TrashCompactor
from rodents_tui.core.foresight import wanderer_reach

AT_RISK = Look((Sprite("floor:risk", Depth.FLOOR_MARK),))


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
        scene = cls(game.level, focus=game.player.position, is_won=game.status is Status.WON)
        scene.shows_holes = marks and game.level.count(Rodent) > 0
        if marks and not game.outcome:
            rodents = {rodent.position for rodent in game.board.find(Rodent)}
            scene.cells = dict.fromkeys(wanderer_reach(game) - rodents, AT_RISK)
        situation = Situation.of(game)
        occupied = {piece.position for piece in game.board.changeable()}
        scene.add((cell, look_of(game.board.at(cell), situation)) for cell in occupied)
        scene.add(hunt_marks(game) if marks else ())
        return scene

    @classmethod
    def of_level(cls, level: Level) -> Scene:
        """Return a level as it starts. It need not be playable."""
        scene = cls(level)
        bare_pads = any(level.legend.get(s) == (Pad,) for s in set("".join(level.rows)))
        situation = Situation(flag_open=not (level.count(Rodent) or bare_pads))
        cooldowns = iter(level.start_cooldowns)
        for cell, symbol in level.cells():
            kinds = level.legend.get(symbol)
            if kinds is None:
                scene.cells[cell] = Look((Sprite("unknown", Depth.PIECE),))
            elif not all(kind.fixed for kind in kinds):
                pieces = [kind() for kind in kinds]
                if isinstance(pieces[0], TrashCompactor):
                    pieces[0].cooldown = next(cooldowns, 0)
                scene.cells[cell] = look_of(pieces, situation)
                scene.focus = cell if pieces[0].is_player else scene.focus
        return scene

    def add(self, marks: Iterable[Mark]) -> None:
        """Lay more looks over those that are there."""
        for cell, look in marks:
            below = self.cells.get(cell)
            self.cells[cell] = below.under(look) if below else look

    def look_at(self, x: int, y: int) -> Look:
        """Return all that a cell shows, from the ground up."""
        ground, standing = ground_at(self.level, x, y), self.cells.get(Position(x, y))
        if self.shows_holes:
            ground = ground.under(holes_at(self.level, x, y))
        return ground.under(standing) if standing else ground

    def differences(self, other: Scene) -> set[Position] | None:
        """Return the cells that may look different in another scene, or None for all."""
        if self._setting != other._setting:
            return None
        cells = {cell for cell, _ in self.cells.items() ^ other.cells.items()}
        if self.level is not other.level:
            cells |= ground_differences(self.level, other.level)
        return cells

    @property
    def _setting(self) -> object:
        return self.level.width, self.level.height, self.scenery, self.shows_holes

    @property
    def scenery(self) -> str:
        return known_scenery(getattr(self.level, "scenery", ""))
