"""The rules of a word level, beside the board or under it."""

from __future__ import annotations

from collections.abc import Iterator

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.tiles import TILE_SETS, largest_fit
from rodents_tui.core import Game, Level
from rodents_tui.play.text.guide import RuleSection, rule_sections
from rodents_tui.play.text.spans import Span, TextStyle, width_of
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.widgets.painted import Background, into_rows, joined, paint, wrap

_WIDEST, _NARROWEST = 24, 16  # columns, beside the board
_ROWS, _ROWS_IF_NARROW = 2, 4  # under it
_ALWAYS_BESIDE = 120  # columns
_LETTERS = ("text", "ascii")
_MORE = Span("… ", TextStyle.DIM)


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
        self._rows: list[list[Span]] | None = None

    def place(self, level: Level, room: Size, wanted: str) -> None:
        """Take what the board leaves free: beside it, or else under it.

        If it leaves nothing, hide: the board spells out its sentences. Text tiles do not, so with
        those the panel always shows.
        """
        cells = level.width, level.height
        tiles = TILE_SETS.get(wanted) or largest_fit(cells, room_for_board(level, room))
        columns = min(room.width - level.width * tiles.width, _WIDEST)
        tallest = _ROWS_IF_NARROW if is_narrow(self) else _ROWS
        rows = min(room.height - tiles.size_of(cells)[1], tallest)
        if room.width >= _ALWAYS_BESIDE:
            columns = _WIDEST
        if tiles.name in _LETTERS:
            rows = max(rows, _ROWS)
        is_beside = columns >= _NARROWEST
        self.display = level.has_words and (is_beside or rows > 0)
        self.styles.dock = "right" if is_beside else "bottom"
        self.styles.width = columns if is_beside else "100%"
        self.styles.height = "100%" if is_beside else max(rows, 1)

    def show(self, game: Game, tiles: str) -> None:
        if game.has_words and (game.rulebook, tiles) != self._shown:
            self._shown = game.rulebook, tiles
            self._sections, self._rows = rule_sections(game, tiles), None
            self.refresh()

    def on_resize(self) -> None:
        self._rows = None

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        if self._rows is None:
            is_beside = self.styles.dock == "right"
            self._rows = list(self._column(width) if is_beside else self._strip(width))
        row = self._rows[y] if y < len(self._rows) else []
        is_cut_short = y == height - 1 and any(self._rows[height:])
        return paint(row, [_MORE] * is_cut_short, width, self.app.theme, Background.BAR)

    def _column(self, width: int) -> Iterator[list[Span]]:
        for title, items, is_packed in self._sections:
            yield [Span(f" {title}", TextStyle.HEADING)]
            if is_packed:
                yield from map(joined, into_rows(([Span(f" {item}")] for item in items), width))
            else:
                for item in items:
                    first, *rest = wrap([Span(f" {item}")], width - 1)
                    yield from (first, *([Span(" "), *row] for row in rest))
            yield []

    def _strip(self, width: int) -> Iterator[list[Span]]:
        """Run the sections on, a wide gap apart. One that is split starts a row of its own."""
        width -= len(_MORE.text)
        row: list[Span] = []
        for title, items, is_packed in self._sections:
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
