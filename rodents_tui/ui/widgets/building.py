"""The campaign's building, with a room that the keys or the mouse can pick."""

from __future__ import annotations

from collections.abc import Callable, Collection

from textual.events import Click, MouseEvent, MouseMove
from textual.geometry import Offset, Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.cross_section import Block, CrossSection, RoomLook, Writing
from rodents_tui.art.tiles import Poster, segments
from rodents_tui.core import Level, Vole
from rodents_tui.play.campaign import Area, Building
from rodents_tui.play.medals import medals
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Win
from rodents_tui.ui.breakpoints import is_narrow

_ROOM_WIDTHS = ((4, 54), (3, 54), (2, 29), (1, 0))
"""How wide a room may be, and the columns that must then be left beside the building."""


class BuildingView(Widget):
    """A cross-section of the building, with a cursor on one room."""

    def __init__(
        self,
        on_point: Callable[[int], object] = lambda number: None,
        on_choose: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._on_point = on_point
        self._on_choose = on_choose
        self._blocks: list[Block] = []
        self._writing = Writing()
        self._cursor = 0
        self._section: CrossSection | None = None
        self._poster: Poster | None = None

    def show(self, building: Building, unfinished: Collection[str] = ()) -> None:
        self._blocks = [_block(building, area, unfinished) for area in building.areas]
        self._writing = _writing(building)
        self._section = self._poster = None
        self.refresh(layout=True)

    def point_at(self, number: int) -> None:
        self._cursor, self._poster = number, None
        self.refresh()

    def neighbour(self, dx: int, dy: int) -> int:
        """Return the room that lies next to the chosen one in a direction, or else that one."""
        places = self.section.places
        here = places[self._cursor]
        if dx:  # Along the storey.
            ahead = [n for n, at in places.items() if at.y == here.y and (at.x - here.x) * dx > 0]
        else:
            ahead = [n for n, at in places.items() if (at.y - here.y) * dy > 0]
        return min(
            ahead,
            key=lambda n: (abs(places[n].y - here.y), abs(places[n].x - here.x)),
            default=self._cursor,
        )

    @property
    def section(self) -> CrossSection:
        if self._section is None:
            self._section = CrossSection(self._blocks, self._room_width(), *self.size)
        return self._section

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return CrossSection.width_for(self._blocks, self._room_width())

    def on_resize(self) -> None:
        self._section = self._poster = None

    def on_mouse_move(self, event: MouseMove) -> None:
        # Where the view follows the cursor, pointing would move the rooms from under the mouse.
        if (self.section.width, self.section.height) == self.size:
            self._point(event)

    def on_click(self, event: Click) -> None:
        # Rooms are small, so with no hover, as on a phone, the first tap only picks one.
        before = self._cursor
        if self.screen.is_active and self._point(event) == before:
            self._on_choose()

    def render_line(self, y: int) -> Strip:
        self._poster = self._poster or self.section.draw(self._cursor, self._writing)
        left, top = self._corner()
        row = self._poster.row(top + y, self.app.theme)
        return Strip(segments(row[left : left + self.size.width]))

    def _room_width(self) -> int:
        beside = 0 if is_narrow(self) else 1
        for room_width, columns in _ROOM_WIDTHS:
            needed = CrossSection.width_for(self._blocks, room_width) + columns * beside
            if needed <= self.app.size.width:
                return room_width
        return 1

    def _corner(self) -> Offset:
        """Return the top left of the part in view: in a small terminal, around the cursor."""
        section, (width, height) = self.section, self.size
        x, y, *_ = section.places.get(self._cursor, (section.width // 2, section.height // 2))
        return Offset(
            max(min(x - width // 2, section.width - width), 0),
            max(min(y - height // 2, section.height - height), 0),
        )

    def _point(self, event: MouseEvent) -> int | None:
        """Pick the room under the mouse, counting the beam above it and the wall to its right."""
        x, y = self._corner() + event.offset
        for number, at in self.section.places.items():
            if at.x <= x <= at.x + at.width and at.y - 1 <= y < at.y + at.height:
                if number != self._cursor:
                    self._on_point(number)
                return number
        return None


def _block(building: Building, area: Area, unfinished: Collection[str]) -> Block:
    rooms = [
        RoomLook(
            number,
            number in area.wins,
            _marks(level, area.wins.get(number)) or ("…" if level_id(level) in unfinished else '"'),
            "vole" if level.count(Vole) else "hunter",
        )
        for number, level in zip(area.numbers, area.chapter.levels, strict=True)
    ]
    name = area.chapter.short_title
    return Block(name, area.site.storey, area.site.side, building.is_open(area), rooms)


def _writing(building: Building) -> Writing:
    """Return what the finale has left on the building: its loose words, and then its last word."""
    if building.has_last_word:
        return Writing(sign=("RAT", "LOVES", "ME"))
    if building.are_rules_loose:
        words = {word for level in building.finale.chapter.levels for _, word in level.words()}
        return Writing(sign=("MBCC", "IS", "OPEN"), loose=sorted(words))
    return Writing()


def _marks(level: Level, win: Win | None) -> str:
    """Return a room's medals. A star stands for the tick too."""
    earned = "".join(medal.symbol for medal in medals(level, win) if medal.earned) if win else ""
    return earned.replace("✓★", "★")
