"""The board: one Line API widget that redraws only the rows that changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from textual.events import MouseEvent
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art import classroom
from rodents_tui.art.look import Depth, Look, Sprite
from rodents_tui.art.motion import SLIDE_STEPS, frames_of
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import (
    SHORT_TILE_SETS,
    TILE_SETS,
    Tile,
    draw_band,
    largest_fit,
)
from rodents_tui.core import Event, Level, Position
from rodents_tui.ui.widgets.animator import Animator
from rodents_tui.ui.widgets.camera import Axis
from rodents_tui.ui.widgets.legend import SideLegend, side_legend
from rodents_tui.ui.widgets.margins import Margins

_WHEEL_STEP = 3  # cells
_VOID = Look((Sprite("void", Depth.GROUND),))
_WALL = Look((Sprite("wall", Depth.GROUND),))


class BoardView(Widget):
    """Shows a scene, centred if it fits and following its focus if not."""

    def __init__(self, tiles: str = "auto", *, with_legend: bool = False) -> None:
        """`with_legend` names the pieces beside the board, if its tiles are small."""
        super().__init__()
        self.scene = Scene(Level(()))
        """How things stand. While they are being animated, the screen is a little behind."""
        self.tiles = TILE_SETS["text"]
        self._wanted = tiles
        self._theme = ""
        self._x, self._y = Axis(), Axis()
        self._is_looking_around = False
        self._has_scrolled = False
        self._before = self._drawn = self.scene
        self._animator = Animator(self, self._draw_frame)
        self._with_legend = with_legend
        self.legend: SideLegend | None = None
        """The legend on show, if there is one."""
        self._has_walls = False
        self._margins: Margins | None = None
        # Both caches are by band: a row of cells, or two that share a row of the terminal.
        self._tiles: defaultdict[int, dict[int, Tile]] = defaultdict(dict)
        self._strips: dict[int, list[Strip]] = {}
        self._fitted_for: object = None
        """The size and the wanted tiles for which the tiles and the legend were chosen."""

    @property
    def is_animating(self) -> bool:
        return self._animator.is_running

    @property
    def is_cut_off(self) -> bool:
        """Is there more of the board than is in view?"""
        return any(axis.shown < axis.cells for axis in (self._x, self._y))

    def show(self, scene: Scene) -> None:
        """Show a scene at once. If it is a new one, that ends any animation."""
        self._before = self.scene
        if scene == self.scene:
            return
        self.scene = scene
        if scene.focus != self._before.focus:
            self._is_looking_around = False
        if self.legend or scene.level is not self._before.level:  # A legend follows the pieces.
            self._fitted_for = None
        self._animator.stop()
        self._draw_frame(scene)
        view = self._x, self._y
        self.fit()
        self._has_scrolled = view != (self._x, self._y)

    def animate_turn(self, events: Sequence[Event]) -> None:
        """Show how the scene before led to this one."""
        steps = SLIDE_STEPS if self.tiles.height > 1 else 1
        # The view jumps by whole cells, so a slide across it would seem to jerk backward.
        if self._has_scrolled or self._before.level is not self.scene.level:
            steps = 0
        self._animator.play(frames_of(self._before, self.scene, events, steps))

    def end_animation(self) -> None:
        self._animator.stop()

    def look_around(self, right: int, down: int) -> None:
        """Move the view by some cells. It follows the focus again when that moves."""
        self._is_looking_around = True
        self._set_view(self._x.moved(right), self._y.moved(down))

    def look_a_page(self, right: int, down: int) -> None:
        """Move the view by half of what it shows, each way that is 1 or -1."""
        self.look_around(right * max(self._x.shown // 2, 1), down * max(self._y.shown // 2, 1))

    def look_back(self) -> None:
        """Bring the focus back into view."""
        if self._is_looking_around:
            self._is_looking_around = False
            self.fit()

    def use_tiles(self, name: str) -> None:
        """Draw in the named tiles, or with "auto" in the largest that fit."""
        self._wanted = name
        self._is_looking_around = False
        self.fit()

    def zoom(self, by: int, room: Size | None = None) -> str:
        """Go to larger or smaller tiles, and return their name: "auto" if they are the best fit.

        Give the `room` if a neighbour takes more of it as the tiles get smaller.
        """
        names = list(TILE_SETS)
        name = names[min(max(names.index(self.tiles.name) - by, 0), len(names) - 1)]
        self.use_tiles("auto" if name == self._best_fit(room) else name)
        return self._wanted

    def cell_at(self, event: MouseEvent) -> Position | None:
        """Return the cell under the mouse."""
        x = self._x.cell_at(event.screen_x - self.content_region.x)
        y = self._y.cell_at(event.screen_y - self.content_region.y)
        return None if x is None or y is None else Position(x, y)

    def columns_of(self, x: int) -> range:
        """Return the widget's columns that show one column of cells."""
        return range(self._x.start_of(x), self._x.start_of(x + 1))

    def rows_of(self, y: int) -> range:
        """Return the widget's rows that show one row of cells."""
        return range(self._y.start_of(y), self._y.start_of(y + 1))

    def fit(self) -> None:
        """Choose the tiles and the part of the board to show, for the present size and focus."""
        level, room = self.scene.level, self.size  # Textual works out `size` anew each time.
        if self._fitted_for != (room, self._wanted):
            self._fitted_for = room, self._wanted
            self._choose_tiles(room)
            self._choose_legend(room)
        width, height = room
        if self.legend:
            width -= self.legend.width
        headroom = classroom.HIGHEST_FRONT_WALL if self._has_walls else 0
        x = self._x.fitted(level.width, self.tiles.width, width)
        y = self._y.fitted(level.height, self.tiles.pitch, height, headroom)
        if not self._is_looking_around:
            x, y = x.following(self.scene.focus.x), y.following(self.scene.focus.y)
        self._set_view(x, y)

    def on_resize(self) -> None:
        self.fit()

    def on_mouse_scroll_up(self, event: MouseEvent) -> None:
        self._turn_wheel(-_WHEEL_STEP, event)

    def on_mouse_scroll_down(self, event: MouseEvent) -> None:
        self._turn_wheel(_WHEEL_STEP, event)

    def on_mouse_scroll_left(self) -> None:
        self.look_around(-_WHEEL_STEP, 0)

    def on_mouse_scroll_right(self) -> None:
        self.look_around(_WHEEL_STEP, 0)

    def get_line_filters(self) -> list[LineFilter]:
        # Sprites have no ANSI colours to convert, and looking for them is a third of a redraw.
        return [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._theme != self.app.theme:
            self._theme = self.app.theme
            self._margins = None
            self._tiles.clear()
            self._strips.clear()
        self.fit()
        self._put_cursor_on_focus()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = self._y.cell_at(y)
        if row is None:
            return self._current_margins().line_without_board(y)
        band = self._band_of(row)
        if band not in self._strips:
            self._strips[band] = self._draw_band(band)
        return self._strips[band][y - self._y.start_of(band)]

    def _choose_tiles(self, room: Size) -> None:
        """Take the wanted tiles, or shorter ones if the classroom's wall needs the room."""
        level = self.scene.level
        tiles = TILE_SETS.get(self._wanted) or TILE_SETS[self._best_fit(room)]
        columns, rows = tiles.size_of((level.width, level.height))
        fits = columns <= room.width and rows <= room.height
        has_walls = self.scene.scenery == classroom.SCENERY and tiles.height > 1 and fits
        if has_walls and room.height - rows < classroom.LOWEST_FRONT_WALL:
            tiles = SHORT_TILE_SETS.get(tiles.name, tiles)
        if (tiles, has_walls) != (self.tiles, self._has_walls):
            self.tiles, self._has_walls = tiles, has_walls
            self._forget_all()

    def _choose_legend(self, room: Size) -> None:
        legend = side_legend(self.scene, self.tiles, room) if self._with_legend else None
        if legend != self.legend:
            self.legend = legend
            self._forget_lines()

    def _best_fit(self, room: Size | None = None) -> str:
        level = self.scene.level
        return largest_fit((level.width, level.height), room or self.size).name

    def _turn_wheel(self, by: int, event: MouseEvent) -> None:
        """Look down or up; or sideways, with a modifier key or if only the width is cut off."""
        if event.shift or event.ctrl or event.meta or self._y.shown == self._y.cells:
            self.look_around(by, 0)
        else:
            self.look_around(0, by)

    def _set_view(self, x: Axis, y: Axis) -> None:
        if (x, y) == (self._x, self._y):
            return
        if y != self._y and self.tiles.cells_in_a_band > 1:
            self._tiles.clear()  # Other rows of cells may now share a band.
        self._x, self._y = x, y
        self._forget_lines()

    def _put_cursor_on_focus(self) -> None:
        """In ASCII, leave the terminal's cursor on the player, where a screen reader finds it."""
        x, y = self.scene.focus
        if self.tiles.name == "ascii" and self._x.has_in_view(x) and self._y.has_in_view(y):
            within = Offset(self._x.start_of(x), self._y.start_of(y))
            self.app.cursor_position = self.content_region.offset + within

    def _current_margins(self) -> Margins:
        if self._margins is None:
            self._margins = Margins(
                self._x,
                self._y,
                self._theme,
                self.legend,
                has_walls=self._has_walls,
                is_ascii=self.tiles.name == "ascii",
            )
        return self._margins

    def _band_of(self, row: int) -> int:
        """Return the first row of cells in the band that a row is in."""
        return row - (row - self._y.first) % self.tiles.cells_in_a_band

    def _lines_of(self, band: int) -> range:
        end = min(band + self.tiles.cells_in_a_band, self._y.first + self._y.shown)
        return range(self._y.start_of(band), self._y.start_of(end))

    def _draw_band(self, band: int) -> list[Strip]:
        known, scenery = self._tiles[band], self._drawn.scenery
        rows = range(band, band + self.tiles.cells_in_a_band)
        columns = range(self._x.first, self._x.first + self._x.shown)
        for x in columns:
            if x not in known:
                looks = tuple(self._look_at(x, y) for y in rows)
                known[x] = draw_band(looks, self.tiles, self._theme, scenery)
        shown = [known[x] for x in columns]
        margins = self._current_margins()
        return [
            margins.line_with_board(y, [each for tile in shown for each in tile[index]])
            for index, y in enumerate(self._lines_of(band))
        ]

    def _look_at(self, x: int, y: int) -> Look:
        """Return a cell's look. The last band may reach a row past the view."""
        if self._y.has_in_view(y):
            return self._drawn.look_at(x, y)
        return _WALL if self._has_walls else _VOID

    def _draw_frame(self, scene: Scene | None) -> None:
        """Put a scene on the screen: a frame of an animation, or with None the real one."""
        old, self._drawn = self._drawn, scene or self.scene
        cells = self._drawn.differences(old)
        if cells is None:
            self._forget_all()
        else:
            self._forget(cells)

    def _forget_all(self) -> None:
        self._tiles.clear()
        self._forget_lines()

    def _forget_lines(self) -> None:
        self._margins = None
        self._strips.clear()
        self.refresh()

    def _forget(self, cells: Iterable[Position]) -> None:
        bands = defaultdict(list)
        for x, y in cells:
            band = self._band_of(y)
            self._tiles[band].pop(x, None)
            bands[band].append(x)
        whole = self.size.region
        # One region a band: one for each cell would send the terminal several times the bytes.
        for band, xs in bands.items():
            self._strips.pop(band, None)
            if self._y.has_in_view(band):
                left, right = self.columns_of(min(xs)).start, self.columns_of(max(xs)).stop
                lines = self._lines_of(band)
                changed = Region(left, lines.start, right - left, len(lines))
                self.refresh(changed.intersection(whole))
