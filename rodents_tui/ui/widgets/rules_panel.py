"""The rules of a word level, beside the board or under it."""

from __future__ import annotations

from collections.abc import Iterator

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.art.tiles import TILE_SETS, largest_fit
from rodents_tui.core import Game, Level
from rodents_tui.play.messages import Span
from rodents_tui.play.rules_text import RuleSection, rule_sections
from rodents_tui.ui.widgets.painted import paint
from rodents_tui.ui.widgets.wrapping import into_rows, joined

_WIDTH = 24  # columns, beside the board
_HEIGHT = 2  # rows, under it
_ALWAYS_BESIDE = 120  # columns
_LEAST_FOR_THE_BOARD = 40  # columns
_LETTERS = ("text", "ascii")


class RulesPanel(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._sections: list[RuleSection] = []
        self._rows: list[list[Span]] | None = None

    def place(self, level: Level, room: Size, tiles: str) -> None:
        """Go beside the board, or else under it, wherever that leaves its tiles as large.

        If neither does, hide: the board spells out its sentences. Text tiles do not, so with
        those the panel always shows.
        """

        def tiles_in(width: int, height: int) -> str:
            fitting = largest_fit((level.width, level.height), (width, height))
            return TILE_SETS.get(tiles, fitting).name

        best = tiles_in(*room)
        is_free = tiles_in(room.width - _WIDTH, room.height) == best
        has_width = room.width - _WIDTH >= _LEAST_FOR_THE_BOARD
        is_beside = room.width >= _ALWAYS_BESIDE or (is_free and has_width)
        is_under = best in _LETTERS or tiles_in(room.width, room.height - _HEIGHT) == best
        self.display = level.has_words and (is_beside or is_under)
        self.styles.dock = "right" if is_beside else "bottom"
        self.styles.width = _WIDTH if is_beside else "100%"
        self.styles.height = "100%" if is_beside else _HEIGHT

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
        is_cut_short = y == height - 1 and len(self._rows) > height
        return paint(row, [Span("… ", "o")] * is_cut_short, width, self.app.theme, "j")

    def _column(self, width: int) -> Iterator[list[Span]]:
        for title, items, is_packed in self._sections:
            pieces = [[Span(f" {item}")] for item in items]
            yield []
            yield [Span(f" {title}", "A")]
            yield from map(joined, into_rows(pieces, width - 1)) if is_packed else pieces

    def _strip(self, width: int) -> Iterator[list[Span]]:
        pieces = []
        for title, items, is_packed in self._sections:
            first, *rest = [Span(f" {item}{'' if is_packed else ' ·'}") for item in items]
            pieces += [[Span(f" {title}:", "A"), first], *([span] for span in rest)]
        return map(joined, into_rows(pieces, width - 2))
