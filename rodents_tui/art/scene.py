"""A whole board as looks: the ground, which never changes, and what stands on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from rodents_tui.art.look import Look, Sprite
from rodents_tui.art.marks import Mark, hunt_marks
from rodents_tui.art.pieces import Situation, look_of
from rodents_tui.core import Game, Level, Pad, Position, Rodent, TrashCompactor, Void, Wall
from rodents_tui.core.foresight import wanderer_reach

AT_RISK = Look((Sprite("floor:risk", behind=True),))
_VOID, _WALL, _WALL_FACE, *_FLOORS = (
    Look((Sprite(name),)) for name in ("void", "wall", "wall:face", "floor", "floor:odd")
)


@dataclass
class Scene:
    level: Level
    cells: dict[Position, Look] = field(default_factory=dict)
    """What stands on the ground, where anything does."""
    focus: Position = Position(0, 0)  # noqa: RUF009 - a tuple, so safe to share
    """The cell to keep in view."""

    @classmethod
    def of_game(cls, game: Game, *, marks: bool = False) -> Scene:
        scene = cls(game.level, focus=game.player.position)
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
                scene.cells[cell] = Look((Sprite("unknown"),))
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

    def ground(self, x: int, y: int) -> Look:
        rows, legend = self.level.rows, self.level.legend
        kinds = legend.get(rows[y][x], ())
        if Void in kinds:
            return _VOID
        if Wall in kinds:
            is_face = y + 1 == len(rows) or Wall not in legend.get(rows[y + 1][x], ())
            return _WALL_FACE if is_face else _WALL
        floor = _FLOORS[(x + y) % 2]
        fixed = [kind() for kind in kinds if kind.fixed]
        return floor.under(look_of(fixed, Situation())) if fixed else floor
