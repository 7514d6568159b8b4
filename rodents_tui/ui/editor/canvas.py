"""The board of the editor: the level with its cursor and marks, and what the mouse does there."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from textual.events import MouseDown, MouseMove

from rodents_tui.art.look import PIXEL_TILES, TEXT_TILES, Anchor, Badge, Look, Sprite
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, largest_fit
from rodents_tui.core import Level, Position
from rodents_tui.core.board import FLOOR
from rodents_tui.core.level import MAX_SIDE
from rodents_tui.editor.drawing import rectangle, rows_of
from rodents_tui.editor.tools import Tool, Tools
from rodents_tui.ui.widgets.board import BoardView

IDLE = Look(
    badges=(
        Badge("idle", Anchor.TOP, "k", "y", widths=PIXEL_TILES),
        Badge("?", Anchor.TOP_RIGHT, "k", "y", ascii="?", widths=TEXT_TILES),
    )
)
_RIGHT_BUTTON = 3


def cursor_look(tiles: str, *, is_drawing: bool = False) -> Look:
    # In the smallest sprites a frame would hide the piece.
    shape = "corners" if tiles in ("5x4", "4x4", "4x3") else "frame"
    return Look((Sprite(shape, tint="t" if is_drawing else "i"),))


def _scene_of(level: Level) -> Scene:
    """Return as much of a level as a playable one could have, and at least one cell."""
    if not level.width or max(level.width, level.height) > MAX_SIDE:
        rows = tuple(row[:MAX_SIDE] for row in rows_of(level)[:MAX_SIDE])
        level = replace(level, rows=rows, grid=())
    return Scene.of_level(level)


class Canvas(BoardView):
    """A board with a cursor. A click or a drag uses the tool."""

    def __init__(self, tools: Tools, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._tools = tools
        self._on_change = on_change
        self._level: Level | None = None
        self._plain = self.scene
        self._is_dragging = False
        self._pointed_at: Position | None = None

    def draw(self, level: Level, idle: Iterable[Position]) -> None:
        if level is not self._level:
            self._level, self._plain = level, _scene_of(level)
        cursor, rows = self._tools.cursor, self._plain.level.rows
        # The view follows the keys only: under the mouse it would slide away from a drag.
        focus = self.scene.focus if cursor == self._pointed_at else cursor
        scene = Scene(self._plain.level, dict(self._plain.cells), focus)
        scene.add((cell, IDLE) for cell in idle)
        tiles = TILE_SETS.get(self._wanted) or largest_fit((len(rows[0]), len(rows)), self.size)
        if area := self._tools.selection:
            corners = Position(area.left, area.top), Position(area.right, area.bottom)
            selected = cursor_look(tiles.name, is_drawing=True)
            scene.add((cell, selected) for cell in rectangle(*corners, filled=False))
        is_drawing = self._tools.stroke is not None and area is None
        scene.add([(cursor, cursor_look(tiles.name, is_drawing=is_drawing))])
        self.show(scene)

    def on_resize(self) -> None:
        self._on_change()

    def on_mouse_down(self, event: MouseDown) -> None:
        tools, cell = self._tools, self.cell_at(event)
        if cell is None:
            return
        erases = event.button == _RIGHT_BUTTON
        if tools.held and (erases or cell not in tools.held.place):
            tools.release()
        if tools.held:  # It is taken hold of here, and goes on from there with the drag.
            tools.point_at(cell)
        self._point_at(cell)
        if not (tools.stroke or tools.held):  # A click can finish what the keys began.
            paints = tools.tool not in (Tool.MOVE, Tool.SELECT)
            tools.press(Tool.PEN if erases and not paints else None, FLOOR if erases else None)
        self._is_dragging = True
        self.capture_mouse()
        self._on_change()

    def on_mouse_move(self, event: MouseMove) -> None:
        if not event.button:  # It was let go outside the terminal.
            self.on_mouse_up()
        elif self._is_dragging and (cell := self.cell_at(event)) and cell != self._tools.cursor:
            self._point_at(cell)
            self._on_change()

    def on_mouse_up(self) -> None:
        if self._is_dragging:
            self._is_dragging = False
            self.release_mouse()
            if self._tools.stroke:  # A block stays held, so that it can still be copied.
                self._tools.finish()
            self._on_change()

    def _point_at(self, cell: Position) -> None:
        self._pointed_at = cell
        self._tools.go_to(cell)
