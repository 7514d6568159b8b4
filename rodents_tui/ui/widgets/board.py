"""The board: one Line API widget that redraws only the rows that changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.segment import Segment
from textual.events import MouseEvent
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.motion import SLIDE_STEPS, frames_of
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, Tile, draw, largest_fit
from rodents_tui.core import Event, Level, Position
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.widgets.animator import Animator
from rodents_tui.ui.widgets.camera import Axis
from rodents_tui.ui.widgets.painted import rich_style

_WHEEL_STEP = 3  # cells


class BoardView(Widget):
    """Shows a scene, centred if it fits and following its focus if not."""

    def __init__(self, tiles: str = "auto") -> None:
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
        self._tiles: defaultdict[int, dict[int, Tile]] = defaultdict(dict)
        self._strips: dict[int, list[Strip]] = {}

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
        self._is_looking_around &= scene.focus == self._before.focus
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
        level, (width, height) = self.scene.level, self.size
        tiles = TILE_SETS.get(self._wanted) or TILE_SETS[self._best_fit()]
        if tiles is not self.tiles:
            self.tiles = tiles
            self._forget_all()
        x = self._x.fitted(level.width, tiles.width, width)
        y = self._y.fitted(level.height, tiles.height, height)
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
            self._tiles.clear()
            self._strips.clear()
        self.fit()
        self._put_cursor_on_focus()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = self._y.cell_at(y)
        if row is None:
            return self._margin_line(y)
        if row not in self._strips:
            self._strips[row] = self._draw_row(row)
        return self._strips[row][y - self._y.start_of(row)]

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
        if x != self._x:
            self._strips.clear()
        if (x, y) != (self._x, self._y):
            self._x, self._y = x, y
            self.refresh()

    def _put_cursor_on_focus(self) -> None:
        """In ASCII, leave the terminal's cursor on the player, where a screen reader finds it."""
        x, y = self.scene.focus
        if self.tiles.name == "ascii" and self._x.has_in_view(x) and self._y.has_in_view(y):
            within = Offset(self._x.start_of(x), self._y.start_of(y))
            self.app.cursor_position = self.content_region.offset + within

    def _arrows(self) -> tuple[str, ...]:
        """Return the signs that the board goes on: up, down, left and right."""
        return tuple("^v<>" if self.tiles.name == "ascii" else "▲▼◄►")

    def _margin_line(self, y: int) -> Strip:
        axis, (up, down, _, _) = self._y, self._arrows()
        text = ""
        if axis.first and y == axis.margin - 1:
            text = f"{up} {axis.first} more {up}"
        elif axis.beyond and y == axis.start_of(axis.first + axis.shown):
            text = f"{down} {axis.beyond} more {down}"
        return Strip(
            [Segment(text.center(self.size.width), rich_style(TextStyle.ACCENT, self._theme))]
        )

    def _draw_row(self, y: int) -> list[Strip]:
        axis, known, scene = self._x, self._tiles[y], self._drawn
        columns = range(axis.first, axis.first + axis.shown)
        scenery = scene.scenery
        for x in columns:
            if x not in known:
                known[x] = draw(scene.look_at(x, y), self.tiles, self._theme, scenery)
        shown = [known[x] for x in columns]
        used = axis.margin + axis.shown * axis.tile
        _, _, left, right = self._arrows()
        margin = rich_style(TextStyle.ACCENT, self._theme)
        before = Segment((left if axis.first and axis.margin else "").rjust(axis.margin), margin)
        after = Segment((right if axis.beyond else "").ljust(axis.room - used), margin)
        return [
            Strip(
                _joined([before, *(each for tile in shown for each in tile[line]), after]),
                used + len(after.text),
            ).crop(0, axis.room)
            for line in range(self.tiles.height)
        ]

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
        self._strips.clear()
        self.refresh()

    def _forget(self, cells: Iterable[Position]) -> None:
        rows = defaultdict(list)
        for x, y in cells:
            self._tiles[y].pop(x, None)
            rows[y].append(x)
        # One region a row: one for each cell would send the terminal several times the bytes.
        for y, xs in rows.items():
            self._strips.pop(y, None)
            if self._y.has_in_view(y):
                left, right = self.columns_of(min(xs)).start, self.columns_of(max(xs)).stop
                row = Region(left, self._y.start_of(y), right - left, self.tiles.height)
                self.refresh(row.intersection(self.size.region))


def _joined(segments: list[Segment]) -> list[Segment]:
    """Merge neighbours of one style. Styles come from a cache, so identity is the quick test."""
    joined = [segments[0]]
    for segment in segments[1:]:
        if segment.style is joined[-1].style:
            joined[-1] = Segment(joined[-1].text + segment.text, segment.style)
        else:
            joined.append(segment)
    return joined
