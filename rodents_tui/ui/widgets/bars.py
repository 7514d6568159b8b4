"""The status bar, the message line and the key bar: one row each, or a few where they wrap."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence

from textual.events import Click
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.play.text.spans import KeyHint, Span, TextStyle, width_of
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.widgets.painted import Background, Chunk, into_rows, joined, paint, wrap

Sides = tuple[Sequence[Span], Sequence[Span]]
"""What a row has at its left and at its right."""
RunCommand = Callable[[str], Awaitable[object]]

_WIDE = 100  # columns


class Line(Widget):
    """One line of spans, at its left and its right. It wraps if the style gives it more rows."""

    def __init__(self, background: Background = Background.SCREEN, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._background = background
        self.is_centred = False
        """Should it lie under the middle of a board, in a wide terminal?"""
        self._spans: Sides = (), ()
        self._rows_wanted = 1

    @property
    def text(self) -> str:
        return "".join(span.text for side in self._spans for span in side).strip()

    def show(self, left: Sequence[Span], right: Sequence[Span] = ()) -> None:
        if (left, right) != self._spans:
            self._spans = left, right
            may_wrap = self.is_mounted and self.styles.is_auto_height
            self.refresh(layout=may_wrap and len(self.rows(self.size.width)) != self._rows_wanted)

    def say(self, text: str, style: TextStyle = TextStyle.PLAIN) -> None:
        self.show([Span(f" {text}", style)])

    def rows(self, width: int) -> list[Sides]:
        """Return the line in as many rows as it needs."""
        left, right = self._spans
        *above, last = wrap(left, width)
        full: list[Sides] = [(row, ()) for row in above]
        if width_of(last) + width_of(right) <= width:
            return [*full, (last, right)]
        return [*full, *((row, ()) for row in (last, *wrap(right, width)))]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._rows_wanted = len(self.rows(width))
        return self._rows_wanted

    def render_line(self, y: int) -> Strip:
        left, right = self._row_at(y)
        width = self.size.width
        if self.is_centred and width > _WIDE:
            left = [Span(" " * ((width - width_of(left)) // 2)), *left]
        return paint(left, right, width, self.app.theme, self._background)

    def _row_at(self, y: int) -> Sides:
        """The last row takes all that is left over, and so shows where it is cut short."""
        width, height = self.size
        if height == 1:
            return self._spans
        rows = self.rows(width)[y : y + 1 if y < height - 1 else None]
        return joined(list(left) for left, _ in rows), rows[-1][1] if rows else ()


class ButtonBar(Line):
    """Commands that can be clicked. None is split, and the last ones give way first."""

    def __init__(self, run_command: RunCommand, background: Background = Background.SCREEN) -> None:
        super().__init__(background)
        self._run_command = run_command
        self._buttons: Sequence[tuple[str, Chunk]] = ()

    def show_buttons(self, buttons: Sequence[tuple[str, Chunk]]) -> None:
        """Show each command's spans. With no command, they do nothing when clicked."""
        self._buttons = buttons
        self.show(joined(chunk for _, chunk in buttons))

    def rows(self, width: int) -> list[Sides]:
        return [(joined(row), ()) for row in self._chunks_in_rows(width)]

    async def on_click(self, event: Click) -> None:
        event.stop()
        rows = self._chunks_in_rows(self.size.width)
        index, end = sum(map(len, rows[: event.y])), 0
        for chunk in rows[event.y] if event.y < len(rows) else ():
            end += width_of(chunk)
            if event.x < end:
                if (command := self._buttons[index][0]) and self.screen.is_active:
                    await self._run_command(command)
                return
            index += 1

    def _chunks_in_rows(self, width: int) -> list[list[Chunk]]:
        return into_rows((chunk for _, chunk in self._buttons), width)

    def _row_at(self, y: int) -> Sides:
        rows = self.rows(self.size.width)
        return rows[y] if y < len(rows) else ((), ())


class KeyBar(ButtonBar):
    """Commands with their keys."""

    def __init__(self, keymap: Callable[[], Keymap], run_command: RunCommand) -> None:
        super().__init__(run_command, Background.BAR)
        self._keymap = keymap
        self._shown: object = None

    def show_key_hints(self, key_hints: Sequence[KeyHint]) -> None:
        """Show these commands. Several joined by spaces share one label, and cannot be clicked."""
        wanted = key_hints, self._keymap().commands
        if wanted != self._shown:
            self._shown = wanted
            self.show_buttons([self._button(*hint) for hint in key_hints])

    def _button(self, commands: str, label: str) -> tuple[str, Chunk]:
        keys = list(map(self._keymap().label, commands.split()))
        key = ("" if all(len(key) < 2 for key in keys) else "/").join(keys)
        return "" if " " in commands else commands, [
            Span(f" {key}", TextStyle.KEY),
            Span(f" {label} ", TextStyle.DIM),
        ]
