"""The page, as the app sees it: how large its characters are, and a way to tell it things."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from textual.geometry import Region

from rodents_tui.jobs.web_worker import StartWorker


class Tab(Protocol):
    """What assets/web/game-worker.js gives the app."""

    start_worker: StartWorker

    def post(self, kind: str, *values: object) -> None:
        """Call the handler of that name in assets/web/page.js."""


class Point(NamedTuple):
    """A place in the page's pixels, from the corner of the terminal."""

    x: float
    y: float


class PageBox(NamedTuple):
    """A rectangle in the page's pixels."""

    left: float
    top: float
    width: float
    height: float


class CharacterGrid(NamedTuple):
    """The terminal's size in characters, and a character's size in the page's pixels."""

    columns: int
    rows: int
    column_width: float
    row_height: float
    pixel_ratio: float
    """How many of the screen's own pixels make one of the page's."""

    def box_of(self, region: Region) -> PageBox:
        return PageBox(
            region.x * self.column_width,
            region.y * self.row_height,
            region.width * self.column_width,
            region.height * self.row_height,
        )

    def in_characters(self, point: Point) -> tuple[float, float]:
        """Return a point's column and row, with their fractions."""
        return point.x / self.column_width, point.y / self.row_height

    def in_pixels(self, column: float, row: float) -> Point:
        return Point(column * self.column_width, row * self.row_height)


class Page:
    """Posts messages to the page, and remembers what it has been told."""

    def __init__(self, tab: Tab, grid: CharacterGrid) -> None:
        self.post = tab.post
        self.grid = grid
        self._told: dict[str, object] = {}

    def keep_told(self, kind: str, value: object) -> None:
        """Post a value, unless it is the one last posted under that name."""
        if kind not in self._told or self._told[kind] != value:
            self._told[kind] = value
            self.post(kind, value)

    def tell_again(self, kind: str) -> None:
        """Have the next value of that name posted, even if it is the same."""
        self._told.pop(kind, None)
