"""The rules of a word level, beside the board or under it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.tiles import TILE_SETS, largest_fit
from rodents_tui.core import Game, Level
from rodents_tui.play.text.guide import RuleSection, rule_sections
from rodents_tui.play.text.spans import Span, TextStyle, width_of
from rodents_tui.ui.widgets.painted import Background, into_rows, joined, paint, wrap

_WIDEST, _NARROWEST = 24, 16  # columns, beside the board
_MOST_ROWS, _ROWS_FOR_LETTERS = 4, 2  # under it, unless the rules in force need more
_ALWAYS_BESIDE = 120  # columns
_LETTERS = ("text", "ascii")


def room_for_board(level: Level, room: Size) -> Size:
    """Return the room by which a board's tiles are chosen. A wide one keeps some for the panel."""
    keeps_some = level.has_words and room.width >= _ALWAYS_BESIDE
    return Size(room.width - _WIDEST * keeps_some, room.height)


class RulesPanel(Widget):
    """Lists the sentences in force. It is hidden in a level without words."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._sections: list[RuleSection] = []
        self._rows: list[list[Span]] = []
        self._is_beside = False
        self._room = Size(0, 0)

    @property
    def columns_beside(self) -> int:
        """How many columns it takes beside the board."""
        return self._room.width if self.display and self._is_beside else 0

    def place(self, level: Level, room: Size, wanted: str) -> None:
        """Take what the board leaves free: beside it, or else under it.

        If it leaves nothing, hide: the board spells out its sentences. Text tiles do not, so with
        those the panel always shows.
        """
        cells = level.width, level.height
        tiles = TILE_SETS.get(wanted) or largest_fit(cells, room_for_board(level, room))
        columns = min(room.width - level.width * tiles.width, _WIDEST)
        rows = min(room.height - tiles.size_of(cells)[1], _MOST_ROWS)
        if room.width >= _ALWAYS_BESIDE:
            columns = _WIDEST
        if tiles.name in _LETTERS:
            rows = max(rows, _ROWS_FOR_LETTERS)
        if columns >= _NARROWEST:
            self._take(level, Size(columns, room.height), is_beside=True)
        else:
            self._take(level, Size(room.width, rows), is_beside=False)

    def _take(self, level: Level, room: Size, *, is_beside: bool) -> None:
        self._room, self._is_beside = room, is_beside
        self.display = level.has_words and self._room.height > 0
        self.styles.dock = "right" if self._is_beside else "bottom"
        self.styles.width = room.width if self._is_beside else "100%"
        self._lay_out()

    def show(self, game: Game, tiles: str) -> None:
        if game.has_words and (game.rulebook, tiles) != self._shown:
            self._shown = game.rulebook, tiles
            self._sections = rule_sections(game, tiles)
            self._lay_out()

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else []
        return paint(row, (), self.size.width, self.app.theme, Background.BAR)

    def _lay_out(self) -> None:
        """Show as many whole sections as fit. The help has them all.

        The first, the rules in force, is never left out or cut. Under the board, the panel grows
        for it, and stays that tall so that the board does not jump about.
        """
        if not (self.display and self._sections):
            return
        width, height = self._room
        arrange = _column if self._is_beside else _strip
        sections = self._sections
        while len(rows := list(arrange(sections, width))) > height and len(sections) > 1:
            sections = sections[:-1]
        if self._is_beside and len(rows) > height:
            rows = list(_strip(sections, width))  # It has no room for a line each.
        self._rows = rows
        self._room = Size(width, max(height, len(rows)))
        self.styles.height = "100%" if self._is_beside else self._room.height
        self.refresh()


def _column(sections: Sequence[RuleSection], width: int) -> Iterator[list[Span]]:
    """Put each section under its title, a blank line apart."""
    for index, (title, items, is_packed) in enumerate(sections):
        if index:
            yield []
        yield [Span(f" {title}", TextStyle.HEADING)]
        if is_packed:
            yield from map(joined, into_rows(([Span(f" {item}")] for item in items), width))
        else:
            for item in items:
                first, *rest = wrap([Span(f" {item}")], width - 1)
                yield from (first, *([Span(" "), *row] for row in rest))


def _strip(sections: Sequence[RuleSection], width: int) -> Iterator[list[Span]]:
    """Run the sections on, a wide gap apart. One that is split starts a row of its own."""
    row: list[Span] = []
    for title, items, is_packed in sections:
        texts = items if is_packed else [*(f"{item}," for item in items[:-1]), items[-1]]
        first, *rest = [Span(f" {text}") for text in texts]
        pieces = [[Span(f" {title}:", TextStyle.HEADING), first], *([span] for span in rest)]
        together = [*row, Span("  "), *joined(pieces)]
        if row and width_of(together) <= width:
            row = together
            continue
        if row:
            yield row
        *full, row = map(joined, into_rows(pieces, width))
        yield from full
    yield row
