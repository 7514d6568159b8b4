"""The board: one Line API widget that redraws only the rows that changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.segment import Segment
from textual.events import MouseEvent
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from rodents_tui.art.effects import FRAME_SECONDS, Frames
from rodents_tui.art.look import Look
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, Tile, draw, largest_fit, style
from rodents_tui.core import Level, Position
from rodents_tui.ui.widgets.camera import Axis


class BoardView(Widget):
    """Shows a scene, centred if it fits and following its focus if not."""

    def __init__(self, tiles: str = "auto") -> None:
        super().__init__()
        self.scene = Scene(Level(()))
        self.tiles = TILE_SETS["text"]
        self._wanted = tiles
        self._colours = ""
        self._x, self._y = Axis(), Axis()
        self._tiles: dict[int, list[Tile]] = {}
        self._strips: dict[int, list[Strip]] = {}
        self._playing: dict[Position, Iterator[Look | None]] = {}
        self._frames: dict[Position, Look] = {}
        self._timer: Timer | None = None

    def show(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if scene.level is not before.level:
            self._tiles.clear()
            self._strips.clear()
            self.refresh()
        else:
            self._redraw({cell for cell, _ in before.cells.items() ^ scene.cells.items()})
        self.fit()

    def use_tiles(self, name: str) -> None:
        """Draw in the named tiles, or with "auto" in the largest that fit."""
        self._wanted = name
        self.fit()

    def zoom(self, by: int) -> str:
        """Go to larger or smaller tiles, and return their name: "auto" if they are the best fit."""
        names = list(TILE_SETS)
        name = names[min(max(names.index(self.tiles.name) - by, 0), len(names) - 1)]
        self.use_tiles("auto" if name == self._best_fit() else name)
        return self._wanted

    def flourish(self, effects: Iterable[tuple[Position, Frames]]) -> None:
        """Play effects over the board, which stays free to change beneath them."""
        self._playing |= {cell: iter(frames) for cell, frames in effects}
        if self._playing and not self._timer:
            self._timer = self.set_interval(FRAME_SECONDS, self._next_frame)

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
        x = self._x.following(self.scene.focus.x, level.width, tiles.width, width)
        y = self._y.following(self.scene.focus.y, level.height, tiles.height, height)
        if tiles is not self.tiles:
            self._tiles.clear()
        if tiles is not self.tiles or x != self._x:
            self._strips.clear()
        if (tiles, x, y) != (self.tiles, self._x, self._y):
            self.tiles, self._x, self._y = tiles, x, y
            self.refresh()

    def on_resize(self) -> None:
        self.fit()

    def get_line_filters(self) -> list[LineFilter]:
        # Sprites have no ANSI colours to convert, and looking for them is a third of a redraw.
        return [f for f in super().get_line_filters() if not isinstance(f, ANSIToTruecolor)]

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._colours != self.app.theme:
            self._colours = self.app.theme
            self._tiles.clear()
            self._strips.clear()
        self.fit()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = self._y.cell_at(y)
        if row is None:
            return Strip.blank(self.size.width, style("i", "_", self._colours))
        if row not in self._strips:
            self._strips[row] = self._draw_row(row)
        return self._strips[row][y - self._y.start_of(row)]

    def _best_fit(self) -> str:
        return largest_fit((self.scene.level.width, self.scene.level.height), self.size).name

    def _draw_row(self, y: int) -> list[Strip]:
        if y not in self._tiles:
            self._tiles[y] = [self._draw(Position(x, y)) for x in range(self.scene.level.width)]
        axis, blank = self._x, style("i", "_", self._colours)
        shown = self._tiles[y][axis.first : axis.first + axis.shown]
        used = axis.margin + axis.shown * axis.tile
        before, after = Segment(" " * axis.margin, blank), Segment(" " * (axis.room - used), blank)
        return [
            Strip(
                _joined([before, *(each for tile in shown for each in tile[line]), after]),
                max(used, axis.room),
            ).crop(0, axis.room)
            for line in range(self.tiles.height)
        ]

    def _draw(self, cell: Position) -> Tile:
        look = self.scene.ground(*cell)
        if standing := self.scene.cells.get(cell):
            look = look.under(standing)
        if frame := self._frames.get(cell):
            look = look.under(frame)
        return draw(look, self.tiles, self._colours)

    def _redraw(self, cells: set[Position]) -> None:
        for cell in cells:
            if cell.y in self._tiles and 0 <= cell.x < self.scene.level.width:
                self._tiles[cell.y][cell.x] = self._draw(cell)
        # One region a row: one for each cell would send the terminal several times the bytes.
        for y in {cell.y for cell in cells}:
            self._strips.pop(y, None)
            if self._y.first <= y < self._y.first + self._y.shown:
                xs = [cell.x for cell in cells if cell.y == y]
                left, right = self.columns_of(min(xs)).start, self.columns_of(max(xs)).stop
                row = Region(left, self._y.start_of(y), right - left, self.tiles.height)
                self.refresh(row.intersection(self.size.region))

    def _next_frame(self) -> None:
        before, self._frames = self._frames, {}
        for cell, frames in list(self._playing.items()):
            try:
                if frame := next(frames):
                    self._frames[cell] = frame
            except StopIteration:
                del self._playing[cell]
        self._redraw(before.keys() | self._frames.keys())
        if self._timer and not self._playing:
            self._timer.stop()
            self._timer = None


def _joined(segments: list[Segment]) -> list[Segment]:
    """Merge neighbours of one style. Styles come from a cache, so identity is the quick test."""
    joined = [segments[0]]
    for segment in segments[1:]:
        if segment.style is joined[-1].style:
            joined[-1] = Segment(joined[-1].text + segment.text, segment.style)
        else:
            joined.append(segment)
    return joined
