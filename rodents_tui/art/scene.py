"""A whole board as looks: the ground, which never changes, and what stands on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import product

from rodents_tui.art import piece_looks
from rodents_tui.art.intent import add_intent
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.marks import Mark, holes_at
from rodents_tui.art.piece_looks import plain_sprite
from rodents_tui.art.sheets import known_scenery
from rodents_tui.core import Game, Level, Player, Position, Status

_ORNAMENTS = 3
"""How many variants of a wall's face a scenery may draw."""


@dataclass
class Scene:
    """Everything that a board shows at one moment, whatever the tile size and theme."""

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
            piece_looks.in_game(game),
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
        ground = ground_of(level)
        cells = piece_looks.in_level(level, ground.distinct, ground.unfixed)
        return cls(level, cells, _start_of(level))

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

    def piece_sprites(self) -> frozenset[Sprite]:
        """Return the sprites of the pieces on the board, without repeats."""
        # Most cells share their look with many others, and identity is the quick test.
        looks = {id(look): look for look in self.cells.values()}.values()
        standing = {sprite for look in looks for sprite in look.sprites if sprite.is_piece}
        return self.ground.fixed_sprites | standing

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


class Ground:
    """What never changes in a level: its floor, its walls, and the mouse holes between them."""

    def __init__(self, level: Level) -> None:
        self.rows: Sequence[Sequence[str]] = [row.split() for row in level.grid] or level.rows
        """What is written for each cell."""
        self.distinct = {written for row in self.rows for written in set(row)}
        self.unfixed = level.unfixed() if level.has_words else frozenset()
        self._fixed = {
            written: tuple(
                plain_sprite(piece)._replace(depth=Depth.GROUND)
                for piece in level.pieces_of(written)
                if piece.fixed and type(piece) not in self.unfixed
            )
            for written in self.distinct
        }
        self._looks: dict[tuple[int, int, bool], Look] = {}
        self._voids = {each for each in self.distinct if level.tokens(each) == [" "]}
        self._walls = {
            written
            for written, sprites in self._fixed.items()
            if written not in self._voids and any(sprite.name == "wall" for sprite in sprites)
        }

    def look_at(self, x: int, y: int, *, with_holes: bool) -> Look:
        key = x, y, with_holes
        if key not in self._looks:
            look = self._bare_look(x, y)
            self._looks[key] = look.under(holes_at(x, y, self._is_solid)) if with_holes else look
        return self._looks[key]

    @cached_property
    def fixed_sprites(self) -> frozenset[Sprite]:
        """The sprite of each kind of piece that is part of the ground."""
        return frozenset(
            sprite
            for written, sprites in self._fixed.items()
            if written not in self._voids
            for sprite in sprites
        )

    def differences(self, other: Ground) -> set[Position]:
        """Return where a ground of the same size may look different: at a change, or beside one."""
        return {
            Position(x + dx, y + dy)
            for y, (ours, theirs) in enumerate(zip(self.rows, other.rows, strict=True))
            if ours != theirs
            for x in range(len(ours))
            if ours[x] != theirs[x]
            for dx, dy in product((-1, 0, 1), repeat=2)
        }

    def _bare_look(self, x: int, y: int) -> Look:
        written = self.rows[y][x]
        if written in self._voids:
            return _drawn("void")
        if written not in self._walls:
            floor = _drawn("floor:odd" if (x + y) % 2 else "floor")
            return floor.under(Look(self._fixed[written]))
        if self._is_wall(x, y + 1):
            return _drawn("wall")
        # On a lone wall, an ornament could be taken for a piece.
        if (x + y) % 2 and self._is_wall(x - 1, y) and self._is_wall(x + 1, y):
            return _drawn(f"wall:face:{(x + y) // 2 % _ORNAMENTS + 1}")
        return _drawn("wall:face")

    def _written(self, x: int, y: int) -> str | None:
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else None

    def _is_wall(self, x: int, y: int) -> bool:
        return self._written(x, y) in self._walls

    def _is_solid(self, x: int, y: int) -> bool:
        written = self._written(x, y)
        return written is None or written in self._walls or written in self._voids


def ground_of(level: Level) -> Ground:
    # Levels that differ only in their legends are equal, and so the legend is part of the key.
    return _ground_of(level, id(level.legend))


@lru_cache(maxsize=4)
def _ground_of(level: Level, legend: int) -> Ground:
    return Ground(level)


@cache
def _drawn(name: str) -> Look:
    return Look((Sprite(name, Depth.GROUND),))
