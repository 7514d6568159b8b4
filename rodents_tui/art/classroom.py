"""The walls of the classroom in which Rodents' Revenge is played.

They stand in the space around the board, so nothing of theirs is on a cell. The front wall
faces the viewer and has the blackboard. The side walls lean outward and have the windows.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from rodents_tui.art.tiles import Char, Poster

SCENERY = "classroom"
"""The scenery that has these walls."""
LOWEST_FRONT_WALL, HIGHEST_FRONT_WALL = 3, 6  # rows
WIDEST_SIDE_WALL = 8  # columns

# On the blackboard, the first of these that fits.
_CHALK = "NO FOOD IN MBCC CLASSROOMS!", "NO FOOD IN CLASS!", "NO FOOD!"
_CLOCK = ".SwwwS.", "SwwkwwS", "SwwkkwS", "SwwwwwS", ".SwwwS."
_NOTICE_BOARD = "BBBBBBBBB", "B3ww3yy3B", "B3ww3yy3B", "B33333p3B", "BBBBBBBBB"
_WINDOW_HEIGHT, _WINDOW_SPACING = 4, 6  # rows


class BoardArea(NamedTuple):
    """Where the board is, in columns and rows. Its height may end in a half."""

    left: int
    top: int
    width: int
    height: float


@lru_cache(maxsize=2)
def wall_rows(floor: BoardArea, width: int, height: int, theme: str) -> list[list[Char]]:
    """Return the walls around a floor as rows of characters, in a theme's colours."""
    poster = walls_around(floor, width, height)
    return [poster.row(y, theme, SCENERY) for y in range(height)]


def walls_around(floor: BoardArea, width: int, height: int) -> Poster:
    """Return a poster of that size with as much of the walls as there is room for."""
    poster = Poster(width, height)
    side = min(floor.left, WIDEST_SIDE_WALL)
    front = min(floor.top, HIGHEST_FRONT_WALL)
    left, top = floor.left - side, floor.top - front
    outer_width = floor.width + 2 * side
    poster.fill(left, top, outer_width, front + floor.height + 1, "m")
    if front:
        _draw_front_wall(poster, floor, front)
    if side >= 3:
        _draw_side_walls(poster, floor, side, front)
    return poster


def _draw_front_wall(poster: Poster, floor: BoardArea, rows: int) -> None:
    top = floor.top - rows
    poster.fill(floor.left, top, floor.width, rows, "l")
    poster.fill(floor.left, floor.top - 0.5, floor.width, 0.5, "N")
    chalk = next((text for text in _CHALK if len(text) + 6 <= floor.width), None)
    if rows < LOWEST_FRONT_WALL or not chalk:
        return
    width = max(len(chalk) + 6, floor.width // 2)
    left = floor.left + (floor.width - width) // 2
    # A high wall has a row to spare above the blackboard, and another below it.
    board_top = top + 1 if rows > LOWEST_FRONT_WALL + 1 else top
    board_rows = min(rows - 0.5, 3.5) if board_top == top else rows - 2
    poster.fill(left, board_top, width, board_rows, "B")
    poster.fill(left + 1, board_top + 0.5, width - 2, board_rows - 1, "T")
    poster.fill(left + width - 6, board_top + board_rows - 0.5, 2, 0.5, "w")
    poster.write(left + (width - len(chalk)) // 2, board_top + 1, chalk, "w")
    beside = left - floor.left
    if beside >= len(_NOTICE_BOARD[0]) + 2:
        poster.stamp(floor.left + (beside - len(_NOTICE_BOARD[0])) // 2, board_top, _NOTICE_BOARD)
    if beside >= len(_CLOCK[0]) + 2:
        poster.stamp(left + width + (beside - len(_CLOCK[0])) // 2, board_top, _CLOCK)


def _draw_side_walls(poster: Poster, floor: BoardArea, columns: int, front_rows: int) -> None:
    """Draw both side walls, a column at a time from the floor outward, under the wall's top."""
    face = columns - 1
    windows = int(floor.height + 1) // _WINDOW_SPACING if face >= 5 else 0
    first_window = floor.top + (int(floor.height) + 2 - windows * _WINDOW_SPACING) // 2
    for distance in range(face):
        rise = round(2 * front_rows * (distance + 1) / face) / 2  # The corner slopes up and out.
        for x in floor.left - 1 - distance, floor.left + floor.width + distance:
            poster.fill(x, floor.top - front_rows, 1, front_rows - rise, "l")
            poster.fill(x, floor.top - rise, 1, floor.height + rise, "n" if distance else "N")
            if 2 <= distance < face - 1:
                for window in range(windows):
                    _draw_window_column(poster, x, first_window + window * _WINDOW_SPACING)


def _draw_window_column(poster: Poster, x: int, top: int) -> None:
    """Draw one column of a window: two panes of glass, between three white bars."""
    poster.fill(x, top, 1, _WINDOW_HEIGHT + 0.5, "2")
    for bar in 0, _WINDOW_HEIGHT / 2, _WINDOW_HEIGHT:
        poster.fill(x, top + bar, 1, 0.5, "1")
