"""What never changes in a level: its floor, its walls, and the mouse holes between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product

from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.pieces import plain_sprite
from rodents_tui.core import Level, Position

_ORNAMENTS = 3
"""How many variants of a wall's face a scenery may draw."""


class Ground:
    def __init__(self, level: Level) -> None:
        self.rows: Sequence[Sequence[str]] = [row.split() for row in level.grid] or level.rows
        """What is written for each cell."""
        self.distinct = set[str]().union(*self.rows)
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


def holes_at(x: int, y: int, is_wall: Callable[[int, int], bool]) -> Look:
    """Return a cell's quarter of each mouse hole at its corners.

    A hole is where two walls touch only at a corner, and the other two cells there are floor.
    """
    here = is_wall(x, y)
    hole = Sprite("hole:wall", Depth.MARK) if here else Sprite("hole", Depth.FLOOR_MARK)
    holes = [
        hole._replace(shift=(dx / 2, dy / 2))
        for dx in (-1, 1)
        if is_wall(x + dx, y) != here
        for dy in (-1, 1)
        if is_wall(x, y + dy) != here and is_wall(x + dx, y + dy) == here
    ]
    return Look(tuple(holes))


def ground_of(level: Level) -> Ground:
    # Levels that differ only in their legends are equal, and so the legend is part of the key.
    return _ground_of(level, id(level.legend))


@lru_cache(maxsize=4)
def _ground_of(level: Level, legend: int) -> Ground:
    return Ground(level)


@cache
def _drawn(name: str) -> Look:
    return Look((Sprite(name, Depth.GROUND),))
