"""What lies around a board: signs that it goes on, the classroom's walls, and the legend."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from rodents_tui.art import classroom
from rodents_tui.art.tiles import Char, segments
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.widgets.camera import Axis
from rodents_tui.ui.widgets.legend import SideLegend
from rodents_tui.ui.widgets.painted import rich_style

_GAP_BEFORE_LEGEND = 2  # columns, if there are that many to spare
_WIDEST_SIGN = len("▼ 100 more ▼")


@dataclass(frozen=True)
class Margins:
    """Makes whole lines of the board's widget, for one view of the board."""

    across: Axis
    down: Axis
    theme: str
    legend: SideLegend | None
    has_walls: bool
    is_ascii: bool
    _wall_parts: dict[tuple[int, int, int], tuple[Segment, ...]] = field(
        default_factory=dict, init=False
    )

    def line_without_board(self, y: int) -> Strip:
        """Return a line above or below the board."""
        view = self.down
        up, down = "^v" if self.is_ascii else "▲▼"
        if view.first and y == view.margin - 1:
            text = f"{up} {view.first} more {up}"
        elif view.beyond and y == view.margin + view.length:
            text = f"{down} {view.beyond} more {down}"
        else:
            return self._with_legend(y, self._background(y, 0, self._legend_column))
        sign = text.center(self.across.room)[: self._legend_column]
        return self._with_legend(y, [Segment(sign, self._style)])

    def line_with_board(self, y: int, board: Sequence[Segment]) -> Strip:
        """Return a line, given the board's part of it."""
        view = self.across
        left, right = "<>" if self.is_ascii else "◄►"
        start = view.margin
        stop = start + view.length
        if view.first and start:
            before = [Segment(left.rjust(start), self._style)]
        else:
            before = self._background(y, 0, start)
        if view.beyond:
            after = [Segment(right.ljust(self._legend_column - stop), self._style)]
        else:
            after = self._background(y, stop, self._legend_column)
        end = stop + len(right) if view.beyond else stop
        overhang = max(end - self._legend_column, 0)
        return self._with_legend(y, [*before, *board, *after], overhang)

    @cached_property
    def _style(self) -> Style:
        return rich_style(TextStyle.ACCENT, self.theme)

    @cached_property
    def _legend_column(self) -> int:
        """Where the legend starts: close to the board, unless walls need the space."""
        view = self.across
        if self.legend and not self.has_walls:
            end = max(view.margin + view.length, (view.room + _WIDEST_SIGN) // 2)
            return min(end + _GAP_BEFORE_LEGEND, view.room)
        return view.room

    @cached_property
    def _walls(self) -> list[list[Char]]:
        across, down = self.across, self.down
        area = classroom.BoardArea(
            across.margin, down.margin, across.length, down.shown * down.tile
        )
        return classroom.wall_rows(area, across.room, down.room, self.theme)

    def _background(self, y: int, start: int, stop: int) -> list[Segment]:
        """Return some columns of a line that are not the board's: wall, or else blank."""
        if not self.has_walls:
            return [Segment(" " * (stop - start), self._style)]
        if (y, start, stop) not in self._wall_parts:
            self._wall_parts[y, start, stop] = segments(self._walls[y][start:stop])
        return list(self._wall_parts[y, start, stop])

    def _with_legend(self, y: int, line: list[Segment], overhang: int = 0) -> Strip:
        """Finish a line that reaches the legend's column, or passes it by `overhang`.

        The strip is told its length, since measuring every segment would slow each key.
        """
        length, width = self._legend_column + overhang, self.across.room
        if self.legend:
            width += self.legend.width
            if names := self.legend.line(y, self.theme):
                line += names
                length += self.legend.width
        return Strip(_joined(line), length).adjust_cell_length(width, self._style)


def _joined(line: list[Segment]) -> list[Segment]:
    """Merge neighbours of one style. Styles come from a cache, so identity is the quick test."""
    joined = line[:1]
    for segment in line[1:]:
        if segment.style is joined[-1].style:
            joined[-1] = Segment(joined[-1].text + segment.text, segment.style)
        else:
            joined.append(segment)
    return joined
