"""What lies over the board, clear of the player: a toast, and a panel that offers some keys."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from rodents_tui.formats.text import clean
from rodents_tui.play.messages import Notice
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.widgets.bars import KeyBar
from rodents_tui.ui.widgets.board import BoardView

_ROWS_NEEDED = 11  # for a panel and a toast together
_ROWS_FOR_A_TOAST = 3
_LONGEST_TOAST = 600  # characters


class Overlay(Widget):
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
                self._keys.offer(notice.offers)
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

    def on_resize(self) -> None:
        self.call_after_refresh(self.keep_clear)

    def keep_clear(self) -> None:
        """Move below the board or its pieces, or else to the side that the player is not on."""
        if not (self.notice or self.toast_text):
            return
        board, height = self._board, self._board.size.height
        player = board.rows_of(board.scene.focus.y)
        end = board.rows_of(board.scene.level.height).start
        above, below = player.start, height - player.stop
        if height - end >= _ROWS_NEEDED * (2 if is_narrow(self) else 1):
            side, padding = "top", (end + 1, 0, 0, 0)
        elif not self.notice and self._rows_below_the_pieces() >= _ROWS_FOR_A_TOAST:
            side, padding = "bottom", (0 if is_narrow(self) else player.stop, 0, 0, 0)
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

    def _rows_below_the_pieces(self) -> int:
        lowest = max((cell.y for cell in self._board.scene.cells), default=0)
        return self.outer_size.height - self._board.rows_of(lowest).stop


def _plain(lines: Sequence[str]) -> Content:
    return Content("\n".join(clean(line[:_LONGEST_TOAST]) for line in lines))
