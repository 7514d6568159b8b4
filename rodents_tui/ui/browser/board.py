"""The board in real pixels. The far side is assets/web/board.js."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from math import ceil, floor
from typing import Any

from textual import on
from textual.events import Click, MouseEvent, MouseUp
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from rodents_tui.art import classroom
from rodents_tui.art.look import Look
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, segments
from rodents_tui.core import Position
from rodents_tui.ui.browser.camera import Camera
from rodents_tui.ui.browser.page import Page, Point
from rodents_tui.ui.browser.pictures import Pictures, spaces_for, tile_of
from rodents_tui.ui.editor.canvas import Canvas
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.lists import Preview
from rodents_tui.ui.widgets.board import BoardView

_ZOOM_STEP = 1.5
_LETTERS = ("text", "ascii")


class PixelBoard(BoardView):
    """A board that the page paints. It chooses the view, and sends the cells that change.

    Scenes and their animation are those of `BoardView`. Only the drawing and the camera differ.
    """

    def paint_in(self, page: Page, pictures: Pictures) -> None:
        """Take a picture of the page's to draw in. The app calls this as it makes the board."""
        self._page = page
        self._pictures = pictures
        self._number = 0
        self.camera = Camera()
        self._chosen_side: float | None = None
        """The size of cell that the player has zoomed to, if any."""
        self._sent_cells: set[tuple[int, int]] | None = None
        """The cells that the page has as they are now, or None if it must start afresh."""
        self._sent_camera = self.camera
        self._is_sending = False
        self._floor: classroom.BoardArea | None = None
        """Where the board is, if the classroom's walls stand around it."""
        self._released_at: dict[Offset, tuple[float, float]] = {}
        """Exactly where in each character the mouse was last let go."""

    @property
    def is_preview(self) -> bool:
        return isinstance(self.parent, Preview)

    @property
    def is_cut_off(self) -> bool:
        return self.camera.is_cut_off

    def on_mount(self) -> None:
        self._number = self._pictures.new_number()
        self._send_soon()

    def on_unmount(self) -> None:
        if self._number:
            self._pictures.forget(self._number)
            self._number = 0

    @on(MouseUp)
    def _note_release(self, event: MouseUp) -> None:
        """Note the fractions of a character, which Textual leaves out of the click that follows."""
        self._released_at[event.screen_offset] = event.pointer_screen_x, event.pointer_screen_y

    async def on_click(self, event: Click) -> None:
        """A preview stands for the chosen row, and is much easier to hit."""
        screen = self.screen
        is_on_a_preview = self.is_preview and self.cell_at(event) is not None
        if is_on_a_preview and isinstance(screen, BaseScreen) and screen.is_active:
            await screen.run_command("confirm")

    def fit(self) -> None:
        tiles = TILE_SETS[self._wanted if self._wanted in _LETTERS else "16x16"]
        if (tiles, self.app.theme) != (self.tiles, self._theme):
            self.tiles, self._theme = tiles, self.app.theme
            self._sent_cells = None
            self._send_soon()
        level, grid = self.scene.level, self._page.grid
        box = grid.box_of(self.content_region)
        camera = replace(
            self.camera,
            columns=level.width,
            rows=level.height,
            box=box,
            pixel_ratio=grid.pixel_ratio,
        )
        has_walls = False
        if self.scene.scenery == classroom.SCENERY and not self._chosen_side:
            in_the_room = self._below_the_front_wall(camera)
            if in_the_room.side_to_play == in_the_room.side_that_fits:
                camera, has_walls = in_the_room, True
        if camera != self.camera:
            usual = camera.side_that_fits if self.is_preview else camera.side_to_play
            camera = camera.zoomed(self._chosen_side or usual, Point(box.left, box.top))
        if not self._is_looking_around:
            camera = camera.following(self.scene.focus)
        self._use(camera)
        area = self._area_covered() if has_walls else None
        if area != self._floor:
            self._floor = area
            self.refresh()

    def pinch(self, about: Point, factor: float, right: float = 0, down: float = 0) -> None:
        """Move the board by some pixels, and then zoom it about a point."""
        if self.is_preview:
            return
        # The exact size is kept, since a slow pinch changes it by less than a pixel at a time.
        self._chosen_side = self.camera.allowed((self._chosen_side or self.camera.side) * factor)
        self._is_looking_around = True
        self._use(self.camera.moved(right, down).zoomed(self._chosen_side, about))
        if factor <= 1 and self._chosen_side == self.camera.side_to_play:
            self._chosen_side = None  # It is back at the usual view, which may have walls.
        self.fit()

    def zoom(self, by: int, room: Size | None = None) -> str:
        """Zoom about the focus. The tiles stay the same, so this returns the name that they had."""
        x, y = self.scene.focus
        self.pinch(self.camera.corner_of(x + 0.5, y + 0.5), _ZOOM_STEP**by)
        self.look_back()
        return self._wanted

    def look_around(self, right: int, down: int) -> None:
        self._is_looking_around = True
        self._use(self.camera.moved(-right * self.camera.side, -down * self.camera.side))

    def look_a_page(self, right: int, down: int) -> None:
        across, downward = (max(len(cells) // 2, 1) for cells in self.camera.cells_in_view())
        self.look_around(right * across, down * downward)

    def cell_at(self, event: MouseEvent) -> Position | None:
        exact = event.pointer_screen_x, event.pointer_screen_y
        if isinstance(event, Click):
            exact = self._released_at.get(event.screen_offset, exact)
        point = self._page.grid.in_pixels(*exact)
        is_inside = self.content_region.contains_point(event.screen_offset)
        return self.camera.cell_at(point) if is_inside else None

    def columns_of(self, x: int) -> range:
        start, stop = self._offset_of(x, 0)[0], self._offset_of(x + 1, 0)[0]
        return range(floor(start), ceil(stop))

    def rows_of(self, y: int) -> range:
        start, stop = self._offset_of(0, y)[1], self._offset_of(0, y + 1)[1]
        return range(floor(start), ceil(stop))

    def render_lines(self, crop: Region) -> list[Strip]:
        self.fit()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        area = self._floor
        if area is None:
            return Strip([spaces_for(self._number, self.size.width)])
        wall = classroom.wall_rows(area, *self.size, self.app.theme)[y]
        if not area.top <= y < area.top + area.height:
            return Strip(segments(wall))
        left, right = wall[: area.left], wall[area.left + area.width :]
        return Strip([*segments(left), spaces_for(self._number, area.width), *segments(right)])

    def _below_the_front_wall(self, camera: Camera) -> Camera:
        """Return a view that leaves room for the classroom's front wall, which is made of text.

        The board starts exactly at a row of text, so that no gap shows between it and the wall.
        """
        box, row_height = camera.box, self._page.grid.row_height
        left_over = box._replace(height=box.height - classroom.LOWEST_FRONT_WALL * row_height)
        height = camera.rows * replace(camera, box=left_over).side_that_fits
        spare_rows = floor((left_over.height - height) / row_height)
        top = box.top + (classroom.LOWEST_FRONT_WALL + max(spare_rows, 0) // 2) * row_height
        return replace(camera, box=box._replace(top=top, height=min(height, left_over.height)))

    def _area_covered(self) -> classroom.BoardArea:
        """Return the characters that the board covers, even in part."""
        level = self.scene.level
        left, right = self.columns_of(0).start, self.columns_of(level.width - 1).stop
        top, bottom = round(self._offset_of(0, 0)[1]), self.rows_of(level.height - 1).stop
        left, right = max(left, 0), min(right, self.size.width)
        return classroom.BoardArea(left, top, right - left, bottom - top)

    def _offset_of(self, x: int, y: int) -> tuple[float, float]:
        """Return the column and row of this widget at which a cell starts."""
        corner, box = self.camera.corner_of(x, y), self._page.grid.box_of(self.content_region)
        return self._page.grid.in_characters(Point(corner.x - box.left, corner.y - box.top))

    def _turn_wheel(self, by: int, event: MouseEvent) -> None:
        fits_down = self.camera.rows * self.camera.side <= self.camera.box.height
        if event.shift or fits_down:
            self.look_around(by, 0)
        else:
            self.look_around(0, by)

    def _draw_frame(self, scene: Scene | None) -> None:
        old, self._drawn = self._drawn, scene or self.scene
        changed = self._drawn.differences(old)
        if changed is None or self._sent_cells is None:
            self._sent_cells = None
        else:
            self._sent_cells -= changed
        self._send_soon()

    def _use(self, camera: Camera) -> None:
        if camera != self.camera:
            self.camera = camera
            self._send_soon()

    def _send_soon(self) -> None:
        """Send once for all that one key changes. So a turn's end is not seen before its slide."""
        if self._number and not self._is_sending:
            self._is_sending = True
            self.call_next(self._send)

    def _send(self) -> None:
        self._is_sending = False
        if not (self._number and self.camera.box.width):
            return
        camera, level = self.camera, self._drawn.level
        change: dict[str, object] = {}
        if self._sent_cells is None:
            self._sent_cells = set()
            change["size"] = [level.width, level.height]
        if camera != self._sent_camera:
            change["view"] = {"left": camera.left, "top": camera.top, "side": camera.side}
            change["glides"] = self.is_animating and camera.side == self._sent_camera.side
            self._sent_camera = camera
        wanted = set(product(*camera.cells_in_view())) - self._sent_cells
        self._sent_cells |= wanted
        if change or wanted:
            self._page.post("board", self._number, change | self._cells(wanted))

    def _cells(self, wanted: set[tuple[int, int]]) -> dict[str, object]:
        """Return the different tiles of some cells, and each cell's place with its tile's index."""
        scene = self._drawn
        indexes: dict[Look, int] = {}
        cells = [[x, y, indexes.setdefault(scene.look_at(x, y), len(indexes))] for x, y in wanted]
        tiles = [tile_of(look, self.tiles, self._theme, scene.scenery) for look in indexes]
        return {"tiles": tiles, "cells": cells}


class PixelCanvas(Canvas, PixelBoard):
    """The editor's board, painted by the page."""


def board_on(screen: BaseScreen[Any]) -> PixelBoard | None:
    """Return the board that a screen shows. None has more than one."""
    # To Textual's queries a `PixelCanvas` is a `BoardView`, but not a `PixelBoard`.
    boards = (each for each in screen.query(BoardView) if isinstance(each, PixelBoard))
    return next(boards, None)
