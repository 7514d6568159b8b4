"""What lies over the board, clear of the player: a toast, and a panel that offers some keys."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from rodents_tui.core import Word
from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import Notice
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.widgets.bars import KeyBar
from rodents_tui.ui.widgets.board import BoardView

_ROWS_NEEDED = 11  # for a panel and a toast together
PANEL_WIDTH, _WIDEST_TOAST, _EDGES = 66, 80, 4  # columns, as in style.tcss
_PANEL_BORDERS, _MOST_ROWS_OF_KEYS = 2, 3  # rows, as in style.tcss
_LONGEST_TOAST = 600  # characters


class Overlay(Widget):
    """A layer over the board, which holds the panel and the toast."""

    def __init__(self, board: BoardView, keys: KeyBar) -> None:
        super().__init__()
        self._board = board
        self._keys = keys
        self._toast = Static(id="toast")
        self._words = Static()
        self._panel = Vertical(self._words, keys, id="panel")
        self._timer: Timer | None = None
        self.notice: Notice | None = None
        self.toast_text = ""

    def compose(self) -> ComposeResult:
        yield self._panel
        yield self._toast

    def show(self, notice: Notice | None) -> None:
        """Show a panel, or with None take it away."""
        if notice != self.notice:
            self.notice = notice
            self._panel.display = notice is not None
            if notice:
                self._panel.border_title = Content(clean(notice.title))
                self._panel.set_classes(notice.mood)
                self._words.update(_plain(notice.lines))
                self._keys.show_key_hints(notice.key_hints)
        self.keep_clear()

    def toast(self, *lines: str, mood: str = "bad") -> None:
        """Show some lines for as long as they take to read. With none, take the toast away."""
        if self._timer:
            self._timer.stop()
        self.toast_text = "\n".join(lines)
        self._toast.display = bool(lines)
        if lines:
            self._toast.set_classes(mood)
            self._toast.update(_plain(lines))
            self._timer = self.set_timer(4 + len(self.toast_text) / 20, self.toast)
            self.keep_clear()

    def keep_clear(self) -> None:
        """Move below the board, or else to a side that is clear of the player."""
        if not ((self.notice or self.toast_text) and self._board.size):
            return
        board, height = self._board, self._board.size.height
        player = board.rows_of(board.scene.focus.y)
        end = board.rows_of(board.scene.level.height).start
        above, below = player.start, height - player.stop
        if height - end >= _ROWS_NEEDED * (2 if is_narrow(self) else 1):
            side, padding = "top", (end + 1, 0, 0, 0)
        elif clearest := self._clearest_side(player):
            side, padding = clearest, (0, 0, 0, 0)
        elif is_narrow(self):  # The words take so many rows that the player may have to be covered.
            side, padding = "bottom" if below >= above else "top", (0, 0, 0, 0)
        elif below >= above:
            side, padding = "bottom", (player.stop, 0, 0, 0)
        else:
            side, padding = "top", (0, 0, height - above, 0)
        # The padding covers the player's rows, so what is too tall is cut, and covers nothing.
        if (side, padding) != (self.styles.align_vertical, self.styles.padding):
            self.styles.align_vertical = "top" if side == "top" else "bottom"
            self.styles.padding = padding

    def _clearest_side(self, player: range) -> str:
        """Return the side where the least is hidden, or "" if both would hide the player."""
        width, height = self.query_ancestor("#stage", Widget).size  # Its own is 0: it is hidden.
        rows = self._rows_needed(width)
        sides = {"bottom": range(height - rows, height), "top": range(rows)}
        clear = [side for side, covered in sides.items() if not _overlap(covered, player)]
        return min(clear, key=lambda side: self._hidden_by(sides[side]), default="")

    def _rows_needed(self, width: int) -> int:
        """Return how high the toast and the panel are together, before they are laid out."""
        rows = 0
        if self.toast_text:
            rows += _wrapped_height(self.toast_text, min(width, _WIDEST_TOAST) - _EDGES)
        if self.notice:
            rows += _wrapped_height("\n".join(self.notice.lines), min(width, PANEL_WIDTH) - _EDGES)
            rows += _PANEL_BORDERS + (_MOST_ROWS_OF_KEYS if is_narrow(self) else 1)
        return rows

    def _hidden_by(self, rows: range) -> tuple[int, bool, int]:
        """Return how many words some rows show, whether the rules, and how many pieces."""
        board = self._board
        ys = {y for y in range(board.scene.level.height) if _overlap(rows, board.rows_of(y))}
        looks = (look for cell, look in board.scene.cells.items() if cell.y in ys)
        kinds = [sprite.kind for look in looks for sprite in look.sprites if sprite.is_piece]
        return kinds.count(Word), rows.stop > board.size.height, len(kinds)


@lru_cache(maxsize=2)
def _wrapped_height(text: str, width: int) -> int:
    return _plain(text.splitlines()).get_height({}, max(width, 1))


def _overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop


def _plain(lines: Sequence[str]) -> Content:
    return Content("\n".join(clean(line[:_LONGEST_TOAST]) for line in lines))
