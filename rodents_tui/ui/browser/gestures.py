"""What fingers mean: a tap, a swipe, a drag that scrolls or paints, or a pinch."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist, inf
from typing import Any

from textual.errors import NoWidget
from textual.widget import Widget

from rodents_tui.ui.browser.board import PixelBoard, PixelCanvas, board_on
from rodents_tui.ui.browser.buttons import HeldButton, has_arrows
from rodents_tui.ui.browser.driver import PageDriver
from rodents_tui.ui.browser.page import CharacterGrid, Point
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.widgets.choices import Choices

_DRIFT_OF_A_TAP = 10  # pixels
_SWIPE = 24  # pixels
_LEFT_BUTTON = 1
_COAST_EVERY = 0.04  # seconds
_FRICTION = 0.9  # the share of its speed that a flung list keeps at each of those
_SLOWEST_COAST = 8  # rows a second
_LONGEST_PAUSE_IN_A_FLING = 0.1  # seconds


class Gesture:
    """What some fingers are doing, from when they land until they lift. This one does nothing."""

    async def move(self, points: Sequence[Point], time: float) -> None:
        """Follow the fingers."""

    def end(self, time: float) -> None:
        """Finish, since the fingers have lifted or another gesture takes over."""


class Swipe(Gesture):
    """An arrow key, which is held for as long as the finger stays down."""

    def __init__(self, start: Point, button: HeldButton) -> None:
        self._start = start
        self._button = button
        self._has_swiped = False

    async def move(self, points: Sequence[Point], time: float) -> None:
        right, down = points[0].x - self._start.x, points[0].y - self._start.y
        if self._has_swiped or dist(points[0], self._start) < _SWIPE:
            return
        self._has_swiped = True
        if abs(right) > abs(down):
            await self._button.press("right" if right > 0 else "left")
        else:
            await self._button.press("down" if down > 0 else "up")

    def end(self, time: float) -> None:
        self._button.let_go()


class FingerScroll(Gesture):
    """A list or a text that follows the finger, and coasts on if it is flung."""

    def __init__(self, widget: Widget, start: Point, time: float, row_height: float) -> None:
        self._widget = widget
        self._row_height = row_height
        self._finger, self._time = start.y, time
        self._row = float(widget.scroll_offset.y)
        self._speed = 0.0  # rows a second
        self.coasting = Metronome(widget, _COAST_EVERY, self._coast)

    async def move(self, points: Sequence[Point], time: float) -> None:
        rows = (self._finger - points[0].y) / self._row_height
        self._speed = (self._speed + rows / max(time - self._time, 0.01)) / 2
        self._finger, self._time = points[0].y, time
        self._scroll_by(rows)

    def end(self, time: float) -> None:
        if time - self._time < _LONGEST_PAUSE_IN_A_FLING:
            self.coasting.start()

    def _coast(self) -> None:
        self._speed *= _FRICTION
        if abs(self._speed) < _SLOWEST_COAST or not 0 < self._row < self._widget.max_scroll_y:
            self.coasting.stop()
        else:
            self._scroll_by(self._speed * _COAST_EVERY)

    def _scroll_by(self, rows: float) -> None:
        self._row = min(max(self._row + rows, 0), self._widget.max_scroll_y)
        self._widget.scroll_to(y=round(self._row), animate=False, immediate=True)


class MouseDrag(Gesture):
    """A drag of the mouse, which paints in the editor."""

    def __init__(self, start: Point, driver: PageDriver) -> None:
        self._driver = driver
        self._last = start
        driver.use_mouse("down", start, _LEFT_BUTTON)

    async def move(self, points: Sequence[Point], time: float) -> None:
        self._last = points[0]
        self._driver.use_mouse("move", self._last, _LEFT_BUTTON)

    def end(self, time: float) -> None:
        self._driver.use_mouse("up", self._last, _LEFT_BUTTON)


class Pinch(Gesture):
    """Two fingers that zoom a board and move it."""

    def __init__(self, board: PixelBoard, points: Sequence[Point]) -> None:
        self._board = board
        self._points = points

    async def move(self, points: Sequence[Point], time: float) -> None:
        before, self._points = self._points, points
        if len(before) == len(points) == 2:
            was_at, middle = _middle_of(*before), _middle_of(*points)
            factor = max(dist(*points), 1) / max(dist(*before), 1)
            self._board.pinch(middle, factor, middle.x - was_at.x, middle.y - was_at.y)


class Fingers:
    """Chooses the gesture, by how many fingers there are, whether they move, and what is there."""

    def __init__(self, driver: PageDriver, button: HeldButton) -> None:
        self._driver = driver
        self._button = button
        self._start: Point | None = None
        self._started = 0.0
        self._gesture: Gesture | None = None
        self._last_scroll: FingerScroll | None = None
        self._may_tap = False

    async def are_at(self, screen: BaseScreen[Any], points: Sequence[Point], time: float) -> None:
        """Take the places of all the fingers that are down. With none, they have lifted."""
        if not points:
            if self._start and self._may_tap and not self._gesture:
                self._tap(screen, self._start)
            self.let_go(time)
            return
        if self._start is None:
            self._start, self._started = points[0], time
            self._may_tap = not self._stop_coasting()
        if len(points) > 1 and not isinstance(self._gesture, Pinch):
            if self._gesture:
                self._gesture.end(time)
            board = board_on(screen)
            self._gesture = Pinch(board, points) if board else Gesture()
        elif not self._gesture and dist(points[0], self._start) > _DRIFT_OF_A_TAP:
            self._gesture = self._drag_from(screen, self._start)
        if self._gesture:
            await self._gesture.move(points, time)

    def let_go(self, time: float = inf) -> None:
        """End the gesture, if there is one, without taking it for a tap."""
        if self._gesture:
            self._gesture.end(time)
        self._start = self._gesture = None

    def _tap(self, screen: BaseScreen[Any], point: Point) -> None:
        grid = self._driver.grid
        # A row of a list is two lines, with its words in the first. A finger aims at the words.
        lower = Point(point.x, point.y + grid.row_height / 2)
        under = _widgets_at(screen, lower, grid)
        if screen.app.is_touch and under and isinstance(under[0], Choices):
            point = lower
        self._driver.use_mouse("down", point, _LEFT_BUTTON)
        self._driver.use_mouse("up", point, _LEFT_BUTTON)

    def _drag_from(self, screen: BaseScreen[Any], start: Point) -> Gesture:
        grid = self._driver.grid
        for widget in _widgets_at(screen, start, grid):
            if isinstance(widget, PixelCanvas):
                return MouseDrag(start, self._driver)
            if widget.allow_vertical_scroll and widget.max_scroll_y > 0:
                self._last_scroll = FingerScroll(widget, start, self._started, grid.row_height)
                return self._last_scroll
        return Swipe(start, self._button) if has_arrows(screen) else Gesture()

    def _stop_coasting(self) -> bool:
        """Catch a list that was flung, and return whether there was one."""
        scroll, self._last_scroll = self._last_scroll, None
        was_coasting = scroll is not None and scroll.coasting.is_running
        if scroll:
            scroll.coasting.stop()
        return was_coasting


def _widgets_at(screen: BaseScreen[Any], point: Point, grid: CharacterGrid) -> list[Widget]:
    """Return the widget at a point, and then those that it is in."""
    column, row = grid.in_characters(point)
    try:
        widget, _ = screen.get_widget_at(int(column), int(row))
    except NoWidget:
        return []
    return [each for each in widget.ancestors_with_self if isinstance(each, Widget)]


def _middle_of(first: Point, second: Point) -> Point:
    return Point((first.x + second.x) / 2, (first.y + second.y) / 2)
